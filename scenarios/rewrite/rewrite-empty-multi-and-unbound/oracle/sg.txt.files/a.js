out(tag, );
out(tag, 1,  2);
