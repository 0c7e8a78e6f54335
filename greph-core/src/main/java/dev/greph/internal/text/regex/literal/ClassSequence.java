package dev.greph.internal.text.regex.literal;

import dev.greph.internal.bytes.AsciiClass;
import dev.greph.internal.bytes.LiteralFinder;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.RegexNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive characters of known classes that every match holds: for {@code \d+\.\d+}, a digit, a dot and a digit. It
 * gives a prefilter to patterns that have no rare literal.
 */
public final class ClassSequence {
    private static final int MAX_LENGTH = 24;

    /** What the scan costs without its hits, in the units of {@link LiteralSet#cost()}. */
    public static final double SCAN_COST = 0.2;

    /**
     * The estimated probability that the next character of source code is in the same class as the last, as within a
     * word.
     */
    private static final double SAME_CLASS_AGAIN = 0.65;

    private final List<AsciiClass> classes = new ArrayList<>();
    private boolean hasWideMembers;
    private double frequency = 1;

    private ClassSequence() {}

    /** Returns the rarest sequence of two classes or more in a tree that needs no backtracking, or null. */
    public static @Nullable ClassSequence rarestOf(RegexNode root) {
        var collector = new Collector();
        collector.visit(root);
        collector.endSequence();
        return collector.rarest;
    }

    /** Returns roughly what scanning costs for each byte, as a fraction of a DFA's cost. */
    public double cost() {
        return SCAN_COST + LiteralSet.HIT_COST * frequency;
    }

    Requirement requirement() {
        return new Requirement.Classes(classes, hasWideMembers);
    }

    public LiteralFinder finder() {
        return LiteralFinder.ofClasses(classes, hasWideMembers);
    }

    private void append(AsciiClass next, boolean wide, double nextFrequency) {
        double chance = classes.isEmpty() ? nextFrequency : Math.pow(nextFrequency, LiteralSet.CORRELATION);
        boolean repeats = !classes.isEmpty() && next.size() > 2 && next.overlaps(classes.get(classes.size() - 1));
        frequency *= repeats ? Math.max(chance, SAME_CLASS_AGAIN) : chance;
        hasWideMembers |= wide;
        classes.add(next);
    }

    /** Goes through a tree from left to right, and starts a new sequence wherever the distance is not fixed. */
    private static final class Collector {
        /**
         * Limits the work on huge patterns. Stopping early is safe, since every match still contains the sequences
         * found so far.
         */
        private static final int MAX_VISITS = 512;

        private ClassSequence current = new ClassSequence();
        private @Nullable ClassSequence rarest;
        private int visits;

        void visit(RegexNode node) {
            CharSet set = oneCharacter(node);
            if (++visits > MAX_VISITS) {
                endSequence();
            } else if (set != null) {
                append(set, 1);
            } else if (node instanceof RegexNode.Repeat repeat) {
                visitRepeat(repeat);
            } else if (node instanceof RegexNode.Concat || node instanceof RegexNode.Group) {
                for (RegexNode child : node.children()) {
                    visit(child);
                }
            } else if (!(node instanceof RegexNode.Assertion)) {
                endSequence();
            }
        }

        private static @Nullable CharSet oneCharacter(RegexNode node) {
            return node instanceof RegexNode.Chars chars
                    ? chars.set()
                    : node instanceof RegexNode.Bytes bytes ? bytes.set() : null;
        }

        /** The required copies follow what stands before the repetition, and as many lead up to what stands after it. */
        private void visitRepeat(RegexNode.Repeat repeat) {
            int copies = Math.min(repeat.min(), MAX_LENGTH);
            visitCopies(repeat.body(), copies);
            if (repeat.max() > copies) {
                endSequence();
                visitCopies(repeat.body(), copies);
            }
        }

        private void visitCopies(RegexNode body, int copies) {
            CharSet set = oneCharacter(body);
            if (set != null) {
                append(set, copies);
            }
            for (int i = 0; set == null && i < copies; i++) {
                visit(body);
            }
        }

        private void append(CharSet set, int copies) {
            AsciiClass members = AsciiClass.EMPTY;
            for (int range = 0; range < set.rangeCount() && set.first(range) < AsciiClass.LIMIT; range++) {
                for (int value = set.first(range); value <= Math.min(set.last(range), AsciiClass.LIMIT - 1); value++) {
                    members = members.with(value);
                }
            }
            double frequency = members.frequency();
            for (int i = 0; i < copies; i++) {
                if (current.classes.size() == MAX_LENGTH) {
                    endSequence();
                }
                current.append(members, !set.isAscii(), frequency);
            }
        }

        void endSequence() {
            if (current.classes.size() > 1 && (rarest == null || current.frequency < rarest.frequency)) {
                rarest = current;
            }
            current = new ClassSequence();
        }
    }
}
