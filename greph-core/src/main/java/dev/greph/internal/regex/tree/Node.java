package dev.greph.internal.regex.tree;

import java.util.List;

/** A regex with its flags resolved: case and dialect have become sets and assertions. Build one with {@link Nodes}. */
public sealed interface Node {
    int UNBOUNDED = Integer.MAX_VALUE;

    default List<Node> children() {
        return List.of();
    }

    default Node withChildren(List<Node> children) {
        return this;
    }

    /** One code point of the set, in UTF-8. */
    record Chars(CharSet set) implements Node {}

    /** One byte of a set that goes beyond ASCII. */
    record Bytes(CharSet set) implements Node {}

    record Assertion(Look look, Family family) implements Node {}

    record Concat(@Override List<Node> children) implements Node {
        @Override
        public Node withChildren(List<Node> children) {
            return Nodes.concat(children);
        }
    }

    record Alternate(@Override List<Node> children) implements Node {
        @Override
        public Node withChildren(List<Node> children) {
            return new Alternate(children);
        }
    }

    /** A node that has exactly one child. */
    sealed interface Wrapper extends Node {
        Node body();

        Node withBody(Node body);

        @Override
        default List<Node> children() {
            return List.of(body());
        }

        @Override
        default Node withChildren(List<Node> children) {
            return withBody(children.get(0));
        }
    }

    record Repeat(@Override Node body, int min, int max, boolean greedy) implements Wrapper {
        @Override
        public Node withBody(Node body) {
            return new Repeat(body, min, max, greedy);
        }
    }

    record Group(@Override Node body, int index) implements Wrapper {
        @Override
        public Node withBody(Node body) {
            return new Group(body, index);
        }
    }

    /** A construct that no finite automaton can run. */
    sealed interface Backtracking extends Node {}

    record BackReference(int index, boolean ignoresCase) implements Backtracking {}

    /** Runs a group again; 0 is the whole pattern. */
    record Call(int index) implements Backtracking {}

    record Around(@Override Node body, boolean behind, boolean negated) implements Wrapper, Backtracking {
        @Override
        public Node withBody(Node body) {
            return new Around(body, behind, negated);
        }
    }

    record Atomic(@Override Node body) implements Wrapper, Backtracking {
        @Override
        public Node withBody(Node body) {
            return new Atomic(body);
        }
    }

    /** Takes one branch if a group has matched, and the other if not. */
    record Conditional(int index, Node yes, Node no) implements Backtracking {
        @Override
        public List<Node> children() {
            return List.of(yes, no);
        }

        @Override
        public Node withChildren(List<Node> children) {
            return new Conditional(index, children.get(0), children.get(1));
        }
    }

    /** Perl's operators that have no operand. */
    enum Verb implements Backtracking {
        /** {@code \K} */
        KEEP,
        /** {@code \G} */
        SEARCH_START,
        /** {@code \X} */
        GRAPHEME,
        /** {@code (*SKIP)(*FAIL)} */
        SKIP_AND_FAIL
    }
}
