sealed interface S permits P {}
record P(int x) implements S {
  int f(Object o) {
    String t = """
      o instanceof P q
      """;
    return switch (o) {
      case P(int y) when y > 0 -> y;
      default -> o instanceof String s ? 1 : 0;
    };
  }
}
