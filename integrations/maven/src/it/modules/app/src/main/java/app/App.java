package app;

import lib.Bag;

class App {
    boolean isIdle(Bag bag, Bag.Box box) {
        return bag.size() == 0 && box.size() == 0;
    }
}
