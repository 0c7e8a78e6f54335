log();
log(1, 2);
