pub static A: i32 = 1;
pub static mut B: i32 = 1;
static mut C: i32 = 1;
static ref D: i32 = 1;
pub(crate) const E: &str = "a = b";
const F: [u8; 2] =
  [1, 2];
const _: () = { fn inconst() {} };
static G: i32;
const H: i32;
use a::{
   b,
   c
};
pub  use  a;
pub(in crate::a) fn vis() {}
pub struct Tu<T>(pub T) where T: X;
struct W<T>
where T: X
{
   a: T,
   pub b:
      Vec<T>,
}
enum E2<T>
{
   A = 1,
   B {
     x: i32 },
   C(
     i32),
}
trait Tr: A + B
where X: Y
{
    fn a(&self) -> [u8; { 1 }];
    fn b(
       &self) { }
    fn c(&self) { x }
}
unsafe impl<T>
  Send for X<T> where T: Y {
    pub(crate) fn a(&self) -> u8 { 1 }
    fn b(
       &self) {
    }
    const K: u8 = { fn ink() {} };
}
impl X;
fn
  nl() {}
fn brace() -> [u8; { 1 }] { }
const fn cf() {}
extern "C" fn ec() {}
mod m {
    pub fn f(a: u8) { }
    pub struct S { a: u8 }
    struct T(u8);
    pub enum E { A }
    impl S { pub fn im() {} }
    trait T { fn tm() {} fn sig(); }
    mod n { struct D; enum DE {} }
    extern "C" { fn x(); }
}
extern "C" { static X: i32; }
union U { a: u8 }
/// doc
pub /* c */ struct Cm;
