import a from "a";
import { b, c as d } from './b';
import * as ns from "ns";
import type { T } from "t";
import "side";
import fs = require("fs");
const r = require("r");
export { x, y as z };
export { q } from "q";
export * from "all";
export * as w from "w";
export type { TT } from "tt";
export default function () {}
export default function named() {}
export default class {}
export default class DC { m() {} }
export default foo;
export default { a: 1 };
export = thing;
function f(a: number): void { function inner() {} const loc = 1; }
export async function g<T>(a: T,
  b: T) {}
function* gen() {}
export function* egen() {}
function over(a: string): void;
export function eover(a: string): void;
declare function df(): void;
export declare function edf(): void;
const k = 1, k2 = 2;
let l = 1;
var v = 1;
export const ek = 1, ek2 = 3;
export let el: number;
export var ev = 2;
const arrow = () => { const z = 1; };
export const earrow = async (a) => a;
let larrow = () => 1;
const fe = function () {};
export const efe = function () {};
const { da, db } = obj;
export const [ea, eb] = arr;
const obj = { m() {}, p: 1 };
const ce = class { m() {} };
declare const dc: number;
export declare const edc: number;
class C { a = 1; private b: number; protected c; #d = 1; static e = 2; constructor(private p: number) {} m() { class L { n() {} } } private pm() {} #h() {} get g() { return 1; } set g(v) {} arrow = () => 1; ov(): void; [Symbol.iterator]() {} "str"() {} private constructor(); }
@dec
export class EC extends C { @dec m() {} }
abstract class AC { abstract am(): void; abstract f: number; protected abstract pa(): void; m() {} }
export abstract class EAC { abstract am(): void; }
declare class DCl { m(): void; x: number }
export declare class EDCl { m(): void }
interface I { a: number; m(): void; (): void; new (): I; [k: string]: any; o: { n: 1 } }
export interface EI { a?: number }
type Ty = { a: 1; m(): void };
export type ETy = string;
enum E { A, B = 2, "c" = 3 }
export const enum EE { A }
declare enum DE { A }
namespace N { export const a = 1; function f() {} export function ef() {} export class K { m() {} } interface J {} type T = 1; enum E {} namespace M {} let z; }
export namespace EN.X { export const a = 1; }
module Mo { const a = 1; }
declare module "mod" { export function f(): void; const a: 1; }
declare namespace DN { function f(): void; }
export declare namespace EDN { function f(): void; }
declare global { interface Window { a: 1 } }
if (x) { function cond() {} const cc = 1; class CC {} }
(function () { function iife() {} var iv = 1; })();
describe("x", () => { const inCb = 1; function cb() {} });
for (let i = 0; ; ) {}
module.exports = { a };
exports.foo = function () {};
export import al = N.a;
export as namespace Foo;
