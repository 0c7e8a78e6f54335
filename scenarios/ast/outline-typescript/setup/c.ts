export const a = 1
export const b = 2
export let c: T = 1;
export let d = 1, e = 2;
export const z = () => {}
export let y = 1
class A { private constructor() {} }
class B { public constructor() {} }
class C { protected constructor(a) {} }
class D { constructor(a) {} constructor(b: 1): void {} async constructor() {} @d m() {} @d
 n() {}
 @d
 f = 1 }
function f() { import("a"); export const inner = 1; export function ie() {} import q from "q"; const l = 1; class In {} interface II {} type T = 1; enum E {} export {x}; export * from "z"; namespace N {} }
declare module "m" { import z from "z"; export const k = 1; export { v }; export class MC {} const nc = 1; }
declare global { namespace G {} const gc: 1; }
export default
class NL {}
export enum X { A = o.p, B }
export function
  ov() {}
export import_ = 1
export type * from "ts";
export type { U } from "u"
export { nosemi }
export { ns2 } from "ns2"
import "nosemi"
export
const nl2 = 1;
