let x = find(1);
