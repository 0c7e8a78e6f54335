x == null;
