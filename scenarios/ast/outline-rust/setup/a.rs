use std::io;
use std::{a, b::c};
pub use x::y as z;
pub(crate) use q::*;
extern crate foo;
mod m;
pub mod pm;
pub mod inl { pub fn f() {} fn g() {} pub struct S { a: i32 } use a::b; const C: i32 = 1; enum E { A } mod n { fn d() {} } trait T {} impl S { fn im() {} } type A = i32; static S: i32 = 1; }
const C: i32 = 1;
pub const PC: i32 = 1;
static S: i32 = 1;
pub static mut PS: i32 = 1;
type A = i32;
pub type PA<T> = Vec<T>;
#[derive(Debug)]
pub struct St<T> { pub a: i32, b: T, pub(crate) c: i32 }
struct Tu(pub i32, i32);
struct Un;
pub(crate) enum E { A, B(i32), C { x: i32 } }
union U { a: i32 }
pub trait T { const K: i32; type A; fn req(&self); fn prov(&self) {} }
impl<T> St<T> { pub fn new() -> Self { fn inner() {} } fn p(&self) {} pub const K: i32 = 1; }
impl T for Un { type A = i32; fn req(&self) {} }
impl<'a> fmt::Display for &'a a::B<i32> {}
fn main() { struct L; }
pub async unsafe fn pf<T>(a: T,
    b: T) where T: X {}
macro_rules! mac { () => {} }
extern "C" { fn ext(); pub static X: i32; }
mac! { fn hidden() {} }
