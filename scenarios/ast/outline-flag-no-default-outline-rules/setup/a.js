app.get("/", () => send(200));
app.post("/x", admin, () => send(403));
function f() { return 1; }
