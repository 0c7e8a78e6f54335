let é = 1-Cart(2) -cart(3);
none
