package dev.greph.internal.text.regex.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A regex with its flags resolved: case and dialect have become sets and assertions. Build one with {@link RegexNodes}. */
public sealed interface RegexNode {
    int UNBOUNDED = Integer.MAX_VALUE;

    default List<RegexNode> children() {
        return List.of();
    }

    default RegexNode withChildren(List<RegexNode> children) {
        return this;
    }

    /** One code point of the set, in UTF-8. */
    record Chars(CharSet set) implements RegexNode {}

    /** Matches one raw byte from a set that includes bytes above 127. */
    record Bytes(CharSet set) implements RegexNode {}

    record Assertion(Look look, ToolFamily family) implements RegexNode {}

    record Concat(@Override List<RegexNode> children) implements RegexNode {
        @Override
        public RegexNode withChildren(List<RegexNode> children) {
            return RegexNodes.concat(children);
        }
    }

    record Alternate(@Override List<RegexNode> children) implements RegexNode {
        @Override
        public RegexNode withChildren(List<RegexNode> children) {
            return new Alternate(children);
        }
    }

    /** A node that has exactly one child. */
    sealed interface Wrapper extends RegexNode {
        RegexNode body();

        RegexNode withBody(RegexNode body);

        @Override
        default List<RegexNode> children() {
            return List.of(body());
        }

        @Override
        default RegexNode withChildren(List<RegexNode> children) {
            return withBody(children.get(0));
        }
    }

    record Repeat(@Override RegexNode body, int min, int max, boolean greedy) implements Wrapper {
        @Override
        public RegexNode withBody(RegexNode body) {
            return new Repeat(body, min, max, greedy);
        }
    }

    record Group(@Override RegexNode body, int index) implements Wrapper {
        @Override
        public RegexNode withBody(RegexNode body) {
            return new Group(body, index);
        }
    }

    /** A construct that no finite automaton can run. */
    sealed interface Irregular extends RegexNode {}

    /** Matches what the first of these groups that is set has captured, in any case if it has a casing. */
    record BackReference(List<Integer> groups, @Nullable Casing casing) implements Irregular {}

    /** Runs a group again; 0 is the whole pattern. Of what it captures, only the {@code kept} groups outlive the call. */
    record Call(int index, List<Integer> kept) implements Irregular {}

    /** A look-ahead or look-behind. A later failure backtracks into it only if it is not atomic. */
    record Around(@Override RegexNode body, boolean behind, boolean negated, boolean atomic)
            implements Wrapper, Irregular {
        public Around(RegexNode body, boolean behind, boolean negated) {
            this(body, behind, negated, true);
        }

        @Override
        public RegexNode withBody(RegexNode body) {
            return new Around(body, behind, negated, atomic);
        }
    }

    record Atomic(@Override RegexNode body) implements Wrapper, Irregular {
        @Override
        public RegexNode withBody(RegexNode body) {
            return new Atomic(body);
        }
    }

    /** Asserts that the body matches at the start of what the first of these groups that is set has captured. */
    record CaptureScan(@Override RegexNode body, List<Integer> groups) implements Wrapper, Irregular {
        @Override
        public RegexNode withBody(RegexNode body) {
            return new CaptureScan(body, groups);
        }
    }

    /** Matches what its body does, if all of that is in one script. */
    record ScriptRun(@Override RegexNode body) implements Wrapper, Irregular {
        @Override
        public RegexNode withBody(RegexNode body) {
            return new ScriptRun(body);
        }
    }

    /** Takes one of two branches. The test is an {@link Around}, a {@link Captured} or a {@link Called}. */
    record Conditional(RegexNode test, RegexNode yes, RegexNode no) implements Irregular {
        @Override
        public List<RegexNode> children() {
            return List.of(test, yes, no);
        }

        @Override
        public RegexNode withChildren(List<RegexNode> children) {
            return new Conditional(children.get(0), children.get(1), children.get(2));
        }
    }

    /** The test whether any of these groups is set. */
    record Captured(List<Integer> groups) implements Irregular {}

    /** The test whether the innermost call runs one of these groups or, if there are none, any group. */
    record Called(List<Integer> groups) implements Irregular {}

    /** Names a place, as {@code (*MARK:name)}, or goes on from that place after a failure, as {@code (*SKIP:name)}. */
    record Mark(String name, boolean skips) implements Irregular {}

    /** Perl's operators that have no operand. */
    enum Verb implements Irregular {
        /** {@code \K} */
        KEEP,
        /** {@code \G} */
        SEARCH_START,
        /** {@code \X} */
        GRAPHEME,
        ACCEPT,
        COMMIT,
        PRUNE,
        SKIP,
        THEN
    }
}
