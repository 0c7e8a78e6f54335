class Excluded {
    boolean known = new fixtures.Pile().size() == 0;
}
