class User {
    boolean known = new fixtures.Pile().size() == 0;
    boolean unknown = absent.Type.VALUE.size() == 0;
}
