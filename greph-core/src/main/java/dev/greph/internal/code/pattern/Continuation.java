package dev.greph.internal.code.pattern;

/** What remains to be matched once a matcher has succeeded. If that fails, the matcher may try another way. */
@FunctionalInterface
public interface Continuation {
    /** Nothing remains. */
    Continuation DONE = new Continuation() {
        @Override
        public boolean succeeds() {
            return true;
        }
    };

    /** A failure leaves the bindings as they were. */
    boolean succeeds();
}
