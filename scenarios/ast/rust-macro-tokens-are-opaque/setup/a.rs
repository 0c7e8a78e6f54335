fn f() {
    a.unwrap();
    println!("{}", b.unwrap());
}
