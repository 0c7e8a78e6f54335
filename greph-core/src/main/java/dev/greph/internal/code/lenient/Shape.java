package dev.greph.internal.code.lenient;

import dev.greph.internal.lang.java.imports.QualifiedName;
import java.util.List;

/** A node of one reading of a pattern or a template. */
sealed interface Shape {
    /** Where a shape stands: the field that it has in its parent, or 0, and its bytes in the pattern. */
    record Place(int field, int start, int end) {}

    Place place();

    /**
     * A metavariable for one node.
     *
     * @param name empty if it captures nothing
     * @param takesOmissible whether it stands where a modifier or another omissible part does, and so may take one
     */
    record Hole(@Override Place place, String name, boolean onlyNamed, boolean takesOmissible) implements Shape {}

    /** A metavariable for a whole argument of a macro, which is a run of tokens and no node. */
    record Argument(@Override Place place, String name) implements Shape {}

    /**
     * A metavariable for any number of siblings. The commas beside it are no shapes, since an empty list has none.
     *
     * @param isBody whether it stands for a body without braces, and so must not run on into the next clause
     */
    record ListHole(@Override Place place, String name, boolean commaBefore, boolean commaAfter, boolean isBody)
            implements Shape {}

    /**
     * A token, or a whole string or comment.
     *
     * @param anyQuotes whether the text starts and ends with a quote that may as well be the other kind
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Token(@Override Place place, int kind, boolean named, byte[] text, boolean anyQuotes) implements Shape {}

    /** A qualified name in Java, which matches however the file spells it. */
    record Name(@Override Place place, QualifiedName name) implements Shape {}

    /**
     * A node with children, or a run of siblings.
     *
     * @param kind for a run, the kind of the siblings' parent
     * @param hasChoice whether a list hole lies within, so that there may be several ways to match
     * @param endsPattern whether nothing of the pattern follows
     */
    record Branch(
            @Override Place place, int kind, List<Shape> children, Sort sort, boolean hasChoice, boolean endsPattern)
            implements Shape {
        boolean isRun() {
            return sort == Sort.STATEMENTS || sort == Sort.SIBLINGS;
        }
    }

    /** How much of a node a branch spells out. */
    enum Sort {
        WHOLE,
        /** It stops before the node's semicolon. */
        UNTERMINATED,
        /** It stops before the node's body. */
        HEADER,
        /** It is one entry of a Go declaration, in a group whose keyword stands before the parentheses. */
        GROUPED,
        /** It is a run of statements or members, in whatever holds them. */
        STATEMENTS,
        /** It is a run of children of one kind of node. */
        SIBLINGS
    }
}
