for (x of y) {
  await a;
  run(async () => await b);
}
