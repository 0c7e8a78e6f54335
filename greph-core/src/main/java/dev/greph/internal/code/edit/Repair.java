package dev.greph.internal.code.edit;

/**
 * What is added around a replacement, or around one of its holes, so that it keeps its shape.
 *
 * @param endsLine whether a line break follows, to end a line comment
 */
record Repair(Wrap wrap, boolean spaceBefore, boolean spaceAfter, boolean endsLine) {
    static final Repair NOTHING = new Repair(Wrap.NONE, false, false, false);

    enum Wrap {
        NONE,
        PARENTHESES,
        BRACES,
        /** Adds nothing, but lets the code be several elements of the list that it stands in. */
        SPREAD
    }

    boolean addsText() {
        return wrap == Wrap.PARENTHESES || wrap == Wrap.BRACES || spaceBefore || spaceAfter || endsLine;
    }

    Repair with(Wrap other) {
        return new Repair(other, spaceBefore, spaceAfter, endsLine);
    }
}
