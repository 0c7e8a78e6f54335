class A {
  async Task M() {
    await Get().ConfigureAwait(false);
  }
}
