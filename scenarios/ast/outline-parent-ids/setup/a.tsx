import {a} from "a";
export {b} from "b";
export * from "c";
export {a};
export const c = d;
export let e = f;
const g = () => h;
const i = j, i2 = j2;
let k;
let l = m;
let k2, l2 = m2;
export function n(o) {}
function p(q) {}
export const r: T = s;
export let t: T = u;
const v: T = w;
let x: T = y;
let z: T;
const aa: T = () => bb;
export namespace cc {}
namespace dd {}
export type E = typeof ee;
type F = typeof ff;
