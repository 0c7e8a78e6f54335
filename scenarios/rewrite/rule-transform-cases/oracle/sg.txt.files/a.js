const list = [1, two, 3, "xmlhttp_request-id XMLHTTP_REQUEST-ID XMLHttp_request-id xmlHttpRequestId xml_http_request_id xml-http-request-id XMLHttpRequestId xmlhttp_requestId"];
function f(a, b) {
  // why
  return g(a, { k: 1, drop: 2, m: 3 });
}
