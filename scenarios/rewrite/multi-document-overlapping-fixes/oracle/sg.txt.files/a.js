O(inner(1));
I(2);
