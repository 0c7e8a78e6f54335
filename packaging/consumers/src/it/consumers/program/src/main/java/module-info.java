module example {
    requires dev.greph;
}
