  let n = add(1, 2, 3); // t
