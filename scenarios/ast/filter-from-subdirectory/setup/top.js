trace(0);
