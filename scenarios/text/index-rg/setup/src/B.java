class B {
    int n = size(1);
}
