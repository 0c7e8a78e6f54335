package dev.greph.internal.code.pattern;

/** A node of a pattern. */
sealed interface PatternNode {
    /**
     * {@code $A}, {@code $$A} or {@code $$$A}.
     *
     * @param name empty if it captures nothing
     * @param onlyNamed whether it takes no punctuation or keyword, as {@code $A} does not
     */
    record Hole(String name, boolean isList, boolean onlyNamed) implements PatternNode {}

    /** A leaf. An unnamed one is punctuation or a keyword, whose kind already fixes its text. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Token(int kind, boolean named, byte[] text) implements PatternNode {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Branch(int kind, PatternNode[] children) implements PatternNode {}

    static boolean isList(PatternNode part) {
        return part instanceof Hole variable && variable.isList;
    }

    static boolean isPunctuation(PatternNode part) {
        return part instanceof Token token && !token.named;
    }
}
