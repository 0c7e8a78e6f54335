package dev.greph.internal.code.parser;

import dev.greph.code.Language;

/**
 * The names of the kinds and fields that a parser uses. A parser numbers them itself, since {@code switch} needs
 * constants, and they are looked up by name in the grammar, so that a new release of the grammar renumbers nothing here.
 * The build generates the constants and this list of names from one file in {@code src/build/vocabularies}.
 */
public final class Vocabulary {
    /** The field of comments while a tree is built. No parser has that many fields. */
    static final int EXTRA_FIELD = 0xFF;

    private final String[] kinds;
    private final String[] fields;

    /**
     * Takes the names in the order of their numbers, which start at 1, separated by spaces. The name of an
     * anonymous kind follows a {@code '}, and {@code ␣} stands for a space in it. The name of a token that never becomes a
     * node follows a {@code #}.
     */
    public Vocabulary(String kinds, String fields) {
        this.kinds = ("#end " + kinds).split(" ");
        this.fields = (" " + fields).split(" ");
    }

    public int kindCount() {
        return kinds.length;
    }

    public String name(int kind) {
        return isAnonymous(kind) || isHidden(kind) ? kinds[kind].substring(1).replace('␣', ' ') : kinds[kind];
    }

    public boolean isAnonymous(int kind) {
        return kinds[kind].charAt(0) == '\'';
    }

    public boolean isHidden(int kind) {
        return kinds[kind].charAt(0) == '#';
    }

    public String fieldName(int field) {
        return fields[field];
    }

    /** Looks every name up in a language's grammar. A name that the grammar lacks gets 0, and must not be used with it. */
    public Numbering in(Language language) {
        SymbolTable symbols = SymbolTable.of(language);
        var numbering = new Numbering(kinds.length);
        for (int kind = 1; kind < kinds.length; kind++) {
            numbering.kinds[kind] = isHidden(kind) ? 0 : symbols.kind(name(kind), !isAnonymous(kind));
            int bracket = kinds[kind].length() == 2 ? "([{)]}".indexOf(name(kind)) : -1;
            numbering.nesting[kind] = bracket < 0 ? 0 : bracket < 3 ? 1 : -1;
        }
        for (int field = 1; field < fields.length; field++) {
            numbering.fields[field] = symbols.field(fields[field]) << NodeArrays.FIELD_SHIFT;
        }
        numbering.fields[EXTRA_FIELD] = NodeArrays.EXTRA;
        return numbering;
    }

    /** For each of a parser's kinds and fields, the bits that it has in a word of {@link NodeArrays}. Threads may share it. */
    public static final class Numbering {
        final int[] kinds;
        final int[] fields = new int[EXTRA_FIELD + 1];

        /** By kind: 1 for an opening bracket, and -1 for a closing one. */
        final int[] nesting;

        private Numbering(int kindCount) {
            kinds = new int[kindCount];
            nesting = new int[kindCount];
        }
    }
}
