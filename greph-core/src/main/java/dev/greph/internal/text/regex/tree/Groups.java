package dev.greph.internal.text.regex.tree;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The groups of a tree by their numbers, and the lengths of nodes, which depend on them through calls and references. */
public final class Groups {
    /** Bounds the recursion along a chain of groups that each refer to the next. */
    private static final int MAX_DEPTH = 1000;

    private static final Length EMPTY = new Length(0, 0);
    private static final Length UNKNOWN = new Length(0, RegexNode.UNBOUNDED);

    private final Map<Integer, RegexNode> bodies = new HashMap<>();
    private final Map<Integer, Length> lengths = new HashMap<>();
    private final BitSet sharedNumbers = new BitSet();
    private final BitSet referenced = new BitSet();
    private int depth;

    /** The fewest and the most characters in a match. The most may be {@link RegexNode#UNBOUNDED}. */
    public record Length(int min, int max) {
        static Length of(long min, long max) {
            return new Length((int) Math.min(min, RegexNode.UNBOUNDED), (int) Math.min(max, RegexNode.UNBOUNDED));
        }
    }

    public Groups(RegexNode root) {
        bodies.put(0, root);
        for (RegexNode node : RegexNodes.flatten(root)) {
            if (node instanceof RegexNode.Group group && bodies.putIfAbsent(group.index(), group.body()) != null) {
                sharedNumbers.set(group.index());
            } else if (node instanceof RegexNode.BackReference reference) {
                markReferenced(reference.groups());
            } else if (node instanceof RegexNode.CaptureScan scan) {
                markReferenced(scan.groups());
            }
        }
    }

    private void markReferenced(List<Integer> groups) {
        for (int group : groups) {
            referenced.set(group);
        }
    }

    /** Returns the body of the first group with a number. */
    public RegexNode body(int index) {
        return Objects.requireNonNull(bodies.get(index));
    }

    /** Whether the text that a group captures can decide what else matches. */
    public boolean isReferenced(int index) {
        return referenced.get(index);
    }

    /** Measures a node as PCRE2 does for a look-behind. */
    public Length length(RegexNode node) {
        depth++;
        Length length = depth > MAX_DEPTH ? UNKNOWN : measure(node);
        depth--;
        return length;
    }

    private Length measure(RegexNode node) {
        if (node instanceof RegexNode.Chars || node instanceof RegexNode.Bytes) {
            return new Length(1, 1);
        } else if (RegexNodes.isLookAround(node)) {
            return EMPTY;
        } else if (node == RegexNode.Verb.GRAPHEME) {
            return UNKNOWN;
        } else if (node instanceof RegexNode.Call call) {
            return call.index() == 0 ? UNKNOWN : ofGroup(call.index());
        } else if (node instanceof RegexNode.BackReference reference) {
            boolean unique = reference.groups().size() == 1 && sharedNumbers.isEmpty();
            return unique ? ofGroup(reference.groups().get(0)) : UNKNOWN;
        } else if (node instanceof RegexNode.Repeat repeat) {
            Length body = length(repeat.body());
            return repeat.max() == RegexNode.UNBOUNDED && !RegexNodes.isLookAround(repeat.body())
                    ? UNKNOWN
                    : Length.of((long) repeat.min() * body.min, (long) repeat.max() * body.max);
        } else if (node instanceof RegexNode.Conditional conditional) {
            return ofEither(List.of(conditional.yes(), conditional.no()));
        }
        return node instanceof RegexNode.Alternate ? ofEither(node.children()) : ofSequence(node.children());
    }

    private Length ofSequence(List<RegexNode> items) {
        long min = 0;
        long max = 0;
        for (RegexNode item : items) {
            if (item == RegexNode.Verb.ACCEPT) {
                break;
            }
            Length length = length(item);
            min += length.min;
            max += length.max;
        }
        return Length.of(min, max);
    }

    private Length ofEither(List<RegexNode> branches) {
        int min = RegexNode.UNBOUNDED;
        int max = 0;
        for (RegexNode branch : branches) {
            Length length = length(branch);
            min = Math.min(min, length.min);
            max = Math.max(max, length.max);
        }
        return new Length(min, max);
    }

    private Length ofGroup(int index) {
        // A group that is met again while it is being measured is recursive, and so keeps the unknown length.
        Length length = lengths.putIfAbsent(index, UNKNOWN);
        if (length == null) {
            length = length(body(index));
            lengths.put(index, length);
        }
        return length;
    }
}
