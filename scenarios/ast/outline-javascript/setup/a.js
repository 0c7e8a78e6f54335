import a from "a";
import { b, c as d } from './b';
import "side";
const r = require("r");
export { x, y as z };
export { q } from "q";
export * from "all";
export * as w from "w";
export default function () {}
export default function named() {}
export default class {}
export default class DC { m() {} }
export default foo;
function f(a) { function inner() {} const loc = 1; }
export async function g(a,
  b) {}
function* gen() {}
export function* egen() {}
const k = 1, k2 = 2;
let l = 1;
var v = 1;
export const ek = 1, ek2 = 3;
export let el;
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
class C { a = 1; #d = 1; static e = 2; constructor(p) {} m() { class L { n() {} } } #h() {} get g() { return 1; } arrow = () => 1; [Symbol.iterator]() {} o = { om() {} } }
export class EC extends C { m() {} }
if (x) { function cond() {} const cc = 1; class CC {} }
(function () { function iife() {} var iv = 1; })();
describe("x", () => { const inCb = 1; function cb() {} });
module.exports = { a };
exports.foo = function () {};
