export const a = 1;
export const b = 1, c = 2;
export let d = 1;
export var e = 1;
export const f: T = 1;
export const g: T = () => 1;
export let h = () => 1;
export const { i } = x;
export const nosemi = 1
export const ar = () => { function deep() {} };
export const m1 = 1, m2 = () => { function deep2() {} };
export const ty: T;
const cT: T = 1;
let lu;
const par = (() => 1);
var va = () => 1;
const as = async () => 1;
function fn() {}
export { fn };
export {};
export type { T };
export default async function da() {}
export default abstract class DA {}
export default interface DI { a: 1 }
export enum En { A = B, C = `${D}` }
export declare enum DE { A }
export declare interface DIn { a: 1 }
export declare type DT = 1;
export declare module "x" { }
export module Mo {}
declare module Foo { }
declare module 'single';
declare namespace A.B { }
namespace P.Q {}
export class G<T> extends B<T> implements I { public a; readonly b; private static c; @dec() private d; private constructor() {} static { class X { m() {} } } m(private_: 1) { } e = { private: 1 }; "constructor"() {} }
interface J<T extends { z: 1 }> extends K { get a(): 1; "s": 1; [Symbol.x](): 1; m?(a: { n: 1 }): void }
class H extends mix(class { inner() {} f = 1 }) { }
export abstract class AB { m() { function inAbs() {} const x = 1; } }
export * as ns from './a'
export { default } from "d";
export default { m() { function inObj() {} } };
export const fx = function () {}, y = 1;
export namespace Simple {}
export declare const dd: number;
export const ta = <T>(a: T) => a;
{ const blk = 1; }
label: function lab() {}
import x, { y } from 'z' with { type: "json" };
import {
  multi
} from "multi";
export {
  ml
} from "ml";
export {
  ml2
};
const
  nl = 1;
export function
  nlf() {}
function* gen() { function inGen() {} class InGen {} }
var o = { m() { function inVar() {} } };
export /* c */ const cm = 1;
export const /* c */ cm2 = 1;
export const cm3 = /* c */ 1;
export const cm4 = 1 /* c */;
export { a as "s" };
export const str = "x" as const;
type
 Ty<T> = 1;
