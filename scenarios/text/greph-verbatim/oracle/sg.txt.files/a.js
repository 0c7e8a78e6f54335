// find it
let a = $seek, b = "find";
if ($seek) stop();
