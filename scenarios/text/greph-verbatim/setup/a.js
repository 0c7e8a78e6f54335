// find it
let a = find(1), b = "find";
if (find(2)) stop();
