package dev.greph.internal.pattern;

/** A node of a pattern. */
sealed interface Goal {
    /** A metavariable. Its name is empty if it captures nothing. */
    record Hole(String name, boolean isList, boolean onlyNamed) implements Goal {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Token(int kind, boolean named, byte[] text) implements Goal {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Branch(int kind, Goal[] children) implements Goal {}

    static boolean isList(Goal goal) {
        return goal instanceof Hole hole && hole.isList;
    }

    static boolean isPunctuation(Goal goal) {
        return goal instanceof Token token && !token.named;
    }
}
