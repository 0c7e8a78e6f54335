const list = [1, two, 3, "XMLHttp_request-id"];
function f(a, b) {
  // why
  return g(a, { k: 1, drop: 2, m: 3 });
}
