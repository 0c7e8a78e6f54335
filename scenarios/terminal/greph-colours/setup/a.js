let x = find(1); // [2J
