fn f() {
    let v = dbg!(a + read(p));
}
