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

    /** Matches the remainder. On failure, the bindings are left unchanged. */
    boolean succeeds();
}
