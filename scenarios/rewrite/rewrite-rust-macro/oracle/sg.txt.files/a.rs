fn f() {
    let v = (a + read(p));
}
