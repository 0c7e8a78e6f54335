package dev.greph.internal.code.lenient;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node of one reading of a pattern or a template. */
sealed interface Shape {
    /** Where a shape stands: the field that it has in its parent, or 0, and its bytes in the pattern. */
    record Place(int field, int start, int end) {}

    Place place();

    default boolean hasChoice() {
        return this instanceof ListHole || this instanceof Chain;
    }

    /** Whether this is a token of one character, which is among some. */
    default boolean isToken(String oneOf) {
        return this instanceof Token token && token.text().length == 1 && oneOf.indexOf(token.text()[0]) >= 0;
    }

    static List<Shape> leavesOf(List<Shape> shapes) {
        List<Shape> leaves = new ArrayList<>();
        for (Shape shape : shapes) {
            leaves.addAll(shape instanceof Branch branch ? leavesOf(branch.children()) : List.of(shape));
        }
        return leaves;
    }

    /**
     * A metavariable for one node.
     *
     * @param name empty if it captures nothing
     * @param takesOmissible whether it stands where a modifier or another omissible part without a field does, and so may take one
     * @param repeats whether its name occurs again in the pattern
     */
    record Hole(@Override Place place, String name, boolean onlyNamed, boolean takesOmissible, boolean repeats)
            implements Shape {}

    /** A metavariable for a whole argument of a macro, which is a run of tokens and no node. */
    record Argument(@Override Place place, String name) implements Shape {}

    /**
     * A metavariable for any number of siblings. The commas beside it are no shapes, since an empty list has none.
     *
     * @param isBody whether it stands for a body without braces, and so must not run on into the next clause
     * @param precedesKeys in {@link AnyOrder#others}, whether it stood before all the keyed shapes
     */
    record ListHole(
            @Override Place place,
            String name,
            boolean commaBefore,
            boolean commaAfter,
            boolean isBody,
            boolean precedesKeys)
            implements Shape {}

    /**
     * A token, or a whole string or comment.
     *
     * @param quoted the text as a string whose quotes do not count, if it is one
     * @param unquoted the text without quotes, if it is a key or the like, which may do without any
     * @param loose the text as a number or a name that has other spellings, if it is one
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Token(
            @Override Place place,
            int kind,
            boolean named,
            byte[] text,
            @Nullable QuotedText quoted,
            @Nullable String unquoted,
            @Nullable LooseText loose)
            implements Shape {}

    /** A metavariable between quotes, which stands for the content of any string that interpolates nothing. */
    record AnyString(@Override Place place, String name, boolean isList, QuotedText quoted) implements Shape {}

    /** An expression followed by {@code .$$$}, which stands for any number of calls and member accesses on it. */
    record Chain(@Override Place place, Shape head, String dot, String name) implements Shape {}

    /**
     * A qualified name that the first children of a branch spell. Code may have one imported name in their place.
     *
     * @param last the hole that stands for the last segment, which is then missing from the list
     */
    record NamePrefix(
            int childCount, List<String> segments, @Nullable Hole last) {}

    /**
     * The children of a branch, divided for matching them in another order.
     *
     * @param keyed those that may stand anywhere among their siblings
     * @param others the branch with the rest, which keep their order; null if the code may have any further children
     */
    record AnyOrder(List<Shape> keyed, @Nullable Branch others) {}

    /**
     * A node with children, or a run of siblings.
     *
     * @param kind for a run, the kind of the siblings' parent
     * @param hasChoice whether there may be several ways to match, with different captures
     * @param endsPattern whether nothing of the pattern follows
     */
    record Branch(
            @Override Place place,
            int kind,
            List<Shape> children,
            Sort sort,
            @Override boolean hasChoice,
            boolean endsPattern,
            List<NamePrefix> prefixes,
            @Nullable AnyOrder anyOrder)
            implements Shape {
        /** Returns a branch in the same place that is matched only as it is written. */
        Branch with(List<Shape> others, Sort otherSort) {
            return new Branch(place, kind, others, otherSort, hasChoice, endsPattern, List.of(), null);
        }

        /** Returns the branch that the same text is where the grammar reads it as another kind. */
        Branch as(int otherKind, List<Shape> others) {
            return new Branch(place, otherKind, others, sort, hasChoice, endsPattern, List.of(), null);
        }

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
        /** It is one entry of a declaration, in a group whose keyword stands before the parentheses. */
        GROUPED,
        /** It is a run of statements or members, in whatever holds them. */
        STATEMENTS,
        /** It is a run of children of one kind of node. */
        SIBLINGS
    }
}
