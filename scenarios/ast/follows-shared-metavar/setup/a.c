void f(void) {
  free(a);
  free(b);
  free(a);
}
