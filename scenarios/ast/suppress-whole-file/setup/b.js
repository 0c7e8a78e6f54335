trace(2);
