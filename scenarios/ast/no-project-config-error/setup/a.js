trace(1);
