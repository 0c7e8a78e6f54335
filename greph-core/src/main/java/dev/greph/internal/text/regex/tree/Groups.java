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
    private static final Length UNKNOWN = new Length(0, Node.UNBOUNDED);

    private final Map<Integer, Node> bodies = new HashMap<>();
    private final Map<Integer, Length> lengths = new HashMap<>();
    private final BitSet sharedNumbers = new BitSet();
    private final BitSet referenced = new BitSet();
    private int depth;

    /** The fewest and the most characters in a match. The most may be {@link Node#UNBOUNDED}. */
    public record Length(int min, int max) {
        static Length of(long min, long max) {
            return new Length((int) Math.min(min, Node.UNBOUNDED), (int) Math.min(max, Node.UNBOUNDED));
        }
    }

    public Groups(Node root) {
        bodies.put(0, root);
        for (Node node : RegexNodes.flatten(root)) {
            if (node instanceof Node.Group group && bodies.putIfAbsent(group.index(), group.body()) != null) {
                sharedNumbers.set(group.index());
            } else if (node instanceof Node.BackReference reference) {
                markReferenced(reference.groups());
            } else if (node instanceof Node.CaptureScan scan) {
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
    public Node body(int index) {
        return Objects.requireNonNull(bodies.get(index));
    }

    /** Whether the text that a group captures can decide what else matches. */
    public boolean isReferenced(int index) {
        return referenced.get(index);
    }

    /** Measures a node as PCRE2 does for a look-behind. */
    public Length length(Node node) {
        depth++;
        Length length = depth > MAX_DEPTH ? UNKNOWN : measure(node);
        depth--;
        return length;
    }

    private Length measure(Node node) {
        if (node instanceof Node.Chars || node instanceof Node.Bytes) {
            return new Length(1, 1);
        } else if (RegexNodes.isLookAround(node)) {
            return EMPTY;
        } else if (node == Node.Verb.GRAPHEME) {
            return UNKNOWN;
        } else if (node instanceof Node.Call call) {
            return call.index() == 0 ? UNKNOWN : ofGroup(call.index());
        } else if (node instanceof Node.BackReference reference) {
            boolean unique = reference.groups().size() == 1 && sharedNumbers.isEmpty();
            return unique ? ofGroup(reference.groups().get(0)) : UNKNOWN;
        } else if (node instanceof Node.Repeat repeat) {
            Length body = length(repeat.body());
            return repeat.max() == Node.UNBOUNDED && !RegexNodes.isLookAround(repeat.body())
                    ? UNKNOWN
                    : Length.of((long) repeat.min() * body.min, (long) repeat.max() * body.max);
        } else if (node instanceof Node.Conditional conditional) {
            return ofEither(List.of(conditional.yes(), conditional.no()));
        }
        return node instanceof Node.Alternate ? ofEither(node.children()) : ofSequence(node.children());
    }

    private Length ofSequence(List<Node> items) {
        long min = 0;
        long max = 0;
        for (Node item : items) {
            if (item == Node.Verb.ACCEPT) {
                break;
            }
            Length length = length(item);
            min += length.min;
            max += length.max;
        }
        return Length.of(min, max);
    }

    private Length ofEither(List<Node> branches) {
        int min = Node.UNBOUNDED;
        int max = 0;
        for (Node branch : branches) {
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
