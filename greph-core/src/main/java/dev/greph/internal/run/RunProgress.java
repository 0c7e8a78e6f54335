package dev.greph.internal.run;

import java.util.concurrent.atomic.LongAdder;

/** How far a run has come. The run writes it, and any other thread may read it. */
public final class RunProgress {
    private final LongAdder files = new LongAdder();
    private volatile String stage = "starting";

    void begin(String next) {
        files.reset();
        stage = next;
    }

    void countFile() {
        files.increment();
    }

    /** Returns a phrase such as {@code searching, 120 files}. */
    public String describe() {
        long count = files.sum();
        return count > 1 ? stage + ", " + count + " files" : stage;
    }
}
