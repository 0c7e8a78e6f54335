log(ctx);
log(ctx, 1, 2);
