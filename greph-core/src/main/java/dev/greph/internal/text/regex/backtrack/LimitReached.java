package dev.greph.internal.text.regex.backtrack;

/** An attempt has used up its steps or its stack. It never leaves this package. */
final class LimitReached extends RuntimeException {
    private static final long serialVersionUID = 1;

    LimitReached() {
        super(null, null, false, false);
    }
}
