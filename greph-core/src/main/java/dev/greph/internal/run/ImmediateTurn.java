package dev.greph.internal.run;

import dev.greph.files.Turn;
import java.io.IOException;

/** A {@link Turn} for single-threaded work outside a walk, which never has to wait. */
enum ImmediateTurn implements Turn {
    INSTANCE;

    @Override
    public void deliver(int bytes, Action action) throws IOException {
        action.run();
    }

    @Override
    public void await() {}
}
