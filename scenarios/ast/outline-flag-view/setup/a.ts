import a from "a";
export { q } from "q";
export class C {
  private b: number;
  a = 1;
  private pm() {}
  constructor() {}
  m() {}
}
function f() {}
enum E { A }
export const k = 1;
interface I { a: 1 }
class D {}
