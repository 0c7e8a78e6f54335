package shop;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

public class Cart {
    private final List<String> items = new ArrayList<>();
    private final BitSet gifts = new BitSet();

    public void add(String item) {
        item.trim();
        items.add(item);
        System.out.println("added " + item);
    }

    public String describe() {
        // TODO: name the gifts
        if (items.size() == 0) {
            return "nothing";
        }
        return gifts.size() == 0 ? "items" : "items and gifts";
    }
}
