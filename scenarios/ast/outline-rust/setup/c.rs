pub(crate) static A: i32 = 1;
pub(crate) const fn x() {}
fn f() { use a; const C: i32 = 1; static S: i32 = 1; fn g() {} enum E {} mod m {} trait T {} impl X {} pub struct P; pub use z; }
pub fn r() -> Foo<{ 1 }> { }
fn two(a: u8,
   b: u8) -> u8 { 1 }
struct Wh<T> where T: A { a: T }
pub mod
  nl { }
const X: u8 = { 1 };
const Y: Foo<A = B> = 1;
static Z: Foo<A = B> = 1;
fn arr(a: [u8; 1]) -> [u8; 2] { }
struct Ar([u8; 1]);
impl<const N: usize> A for [u8; N] { fn m(a: [u8; 1]) { } }
trait Q { fn m(a: [u8; 1]); fn n(a: [u8; 1]) {} fn o(
  a: u8); }
enum E { #[a] A = 1, B(u8) }
struct S { #[a] pub a: [u8; 1], }
fn   sp  ()   {}
mod m { fn a(
 b: u8) {} pub mod n; fn br() -> A<{1}> {} struct W<T>
 where T: A {} }
impl Foo
{
}
impl A { fn br() -> A<{1}> {} }
