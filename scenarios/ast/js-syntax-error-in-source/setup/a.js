ok(1);
let = = {;
ok(2);
