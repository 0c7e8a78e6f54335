package shop;

import java.util.Set;

public class Checkout {
    public String receipt(Cart cart, Set<String> coupons) {
        if (coupons.size() == 0) {
            cart.add("TODO list, free of charge");
        }
        return cart.describe();
    }
}
