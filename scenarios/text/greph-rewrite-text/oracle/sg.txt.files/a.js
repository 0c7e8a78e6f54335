// find it
let a = seek(1), b = "find";
if (seek(2)) stop();
