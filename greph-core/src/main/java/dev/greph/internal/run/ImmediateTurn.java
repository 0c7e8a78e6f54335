package dev.greph.internal.run;

import dev.greph.files.Turn;
import java.io.IOException;

/** The turn of work that only one thread does, outside a walk. It never has to wait. */
enum ImmediateTurn implements Turn {
    INSTANCE;

    @Override
    public void deliver(int bytes, Action action) throws IOException {
        action.run();
    }

    @Override
    public void await() {}
}
