void f(void) {
  free(a->b);
  if (x) free(c);
}
