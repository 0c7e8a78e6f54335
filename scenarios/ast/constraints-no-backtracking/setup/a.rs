use k::{A, Hit, B};
use k::{A, B, Hit, C};
use k::{Hit, B, C};
