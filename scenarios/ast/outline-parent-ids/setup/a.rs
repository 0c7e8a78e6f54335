use a::b;
pub const C: u8 = d;
const E: u8 = f;
pub static G: u8 = h;
static I: u8 = j;
pub(crate) const K: u8 = l;
pub(crate) static M: u8 = n;
fn o(p: u8) {}
