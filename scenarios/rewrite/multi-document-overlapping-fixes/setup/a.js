outer(inner(1));
inner(2);
