export const a = 1;
export const b = 1, c = 2;
export let d = 1;
export var e = 1;
export let h = () => 1;
export const { i } = x;
export const nosemi = 1
export const ar = () => { function deep() {} };
export const m1 = 1, m2 = () => { function deep2() {} };
let lu;
const par = (() => 1);
var va = () => 1;
const as = async () => 1;
function fn() {}
export { fn };
export {};
export default async function da() {}
class H extends mix(class { inner() {} f = 1 }) { }
export * as ns from './a'
export { default } from "d";
export default { m() { function inObj() {} } };
export const fx = function () {}, y = 1;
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
class P { static #a; #m() {} static constructor() {} "x" = 1; static { function z() {} } }
