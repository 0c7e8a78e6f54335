package dev.greph.internal.text.regex.literal;

import dev.greph.internal.bytes.Needle;
import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.RegexNode;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is known about the literals in the matches of a tree. Assertions are treated as always matching the empty string. */
public final class Literals {
    private static final int MAX_CLASS_SIZE = 10;
    private static final int MAX_UNROLLED = 16;
    private static final Literals NOTHING_KNOWN = new Literals(null);

    /** Every string that the tree can match, or null if there are too many. */
    private final @Nullable LiteralSet exact;

    private LiteralSet prefixes = LiteralSet.ANYWHERE;
    private LiteralSet suffixes = LiteralSet.ANYWHERE;

    // Two sets of which every match contains a literal: the cheapest to scan for, and the rarest. The rarest is better
    // as part of a union, since the cost of scanning for a union does not depend on the choice.
    private LiteralSet cheapest = LiteralSet.ANYWHERE;
    private LiteralSet rarest = LiteralSet.ANYWHERE;

    private Literals(@Nullable LiteralSet exact) {
        this.exact = exact;
        if (exact != null) {
            prefixes = exact;
            suffixes = exact;
            cheapest = exact;
            rarest = exact;
        }
    }

    public @Nullable LiteralSet exact() {
        return exact;
    }

    /** Returns literals one of which starts every match. */
    public LiteralSet prefixes() {
        return prefixes;
    }

    /** Returns literals one of which is in every match, chosen to be quick to scan for. */
    public LiteralSet cheapest() {
        return cheapest;
    }

    /** Returns literals one of which is in every match, chosen to be seldom found. */
    public LiteralSet rarest() {
        return rarest;
    }

    /** Analyses a tree that needs no backtracking. */
    public static Literals of(RegexNode node) {
        if (node instanceof RegexNode.Chars chars) {
            return ofSet(chars.set(), false);
        } else if (node instanceof RegexNode.Bytes bytes) {
            return ofSet(bytes.set(), true);
        } else if (node instanceof RegexNode.Alternate) {
            return ofAlternatives(node.children());
        } else if (node instanceof RegexNode.Repeat repeat) {
            return ofRepeat(repeat);
        }
        return ofSequence(partsOf(node.children()));
    }

    /** Whether every match holds a byte above 127. */
    public static boolean needsNonAscii(RegexNode node) {
        if (node instanceof RegexNode.Chars chars) {
            return chars.set().isEmpty() || chars.set().first(0) >= 0x80;
        } else if (node instanceof RegexNode.Repeat repeat && repeat.min() == 0) {
            return false;
        }
        boolean anyWillDo = !(node instanceof RegexNode.Alternate);
        for (RegexNode child : node.children()) {
            if (needsNonAscii(child) == anyWillDo) {
                return anyWillDo;
            }
        }
        return !anyWillDo;
    }

    /** Takes each run of plain ASCII characters as one part, which keeps long lists of words cheap. */
    private static List<Literals> partsOf(List<RegexNode> items) {
        List<Literals> parts = new ArrayList<>();
        var bytes = new byte[items.size()];
        var folds = new byte[items.size()];
        int runStart = 0;
        for (int i = 0; i <= items.size(); i++) {
            if (i < items.size() && items.get(i) instanceof RegexNode.Chars chars && isOneLetter(chars.set())) {
                int ranges = chars.set().rangeCount();
                bytes[i] = (byte) chars.set().first(ranges - 1);
                folds[i] = ranges == 2 ? Needle.CASE_BIT : 0;
                continue;
            }
            if (i > runStart) {
                parts.add(new Literals(
                        new LiteralSet(List.of(Needle.of(bytes, folds).slice(runStart, i)))));
            }
            if (i < items.size()) {
                parts.add(of(items.get(i)));
            }
            runStart = i + 1;
        }
        return parts;
    }

    private static boolean isOneLetter(CharSet set) {
        return set.isAscii() && (set.size() == 1 || (set.size() == 2 && hasBothCases(set, set.first(0))));
    }

    private static boolean hasBothCases(CharSet set, int member) {
        return member < 0x80 && Character.isLetter(member) && set.contains(member ^ Needle.CASE_BIT);
    }

    private static Literals ofSet(CharSet set, boolean ofBytes) {
        if (set.size() > MAX_CLASS_SIZE) {
            return NOTHING_KNOWN;
        }
        List<Needle> needles = new ArrayList<>();
        for (int range = 0; range < set.rangeCount(); range++) {
            for (int c = set.first(range); c <= set.last(range); c++) {
                if (!hasBothCases(set, c)) {
                    needles.add(Needle.of(
                            ofBytes
                                    ? new byte[] {(byte) c}
                                    : Character.toString(c).getBytes(StandardCharsets.UTF_8)));
                } else if (c >= 'a') {
                    needles.add(Needle.of(new byte[] {(byte) c}, new byte[] {Needle.CASE_BIT}));
                }
            }
        }
        return new Literals(new LiteralSet(needles));
    }

    private static Literals ofSequence(List<Literals> parts) {
        if (parts.size() == 1) {
            return parts.get(0);
        }
        var found = new Literals(null);
        // Two runs end at the current part: the longest that is still a short list, and the longest single literal.
        LiteralSet run = LiteralSet.ANYWHERE;
        LiteralSet single = LiteralSet.ANYWHERE;
        boolean fromStart = true;
        for (Literals part : parts) {
            found.offer(part.cheapest);
            found.offer(part.rarest);
            LiteralSet longer = run.then(part.prefixes);
            found.offer(longer);
            if (fromStart && longer != null) {
                found.prefixes = longer;
            }
            boolean continues = part.exact != null && longer != null;
            fromStart &= continues;
            run = continues && longer != null ? longer : part.suffixes;
            LiteralSet longerSingle = single.then(part.prefixes);
            found.offer(longerSingle);
            single = part.exact != null && longerSingle != null ? longerSingle : part.suffixes;
            single = single.needles().size() == 1 ? single : LiteralSet.ANYWHERE;
        }
        var whole = new Literals(fromStart ? run : null);
        whole.prefixes = found.prefixes;
        whole.suffixes = run;
        whole.offer(found.cheapest);
        whole.offer(found.rarest);
        return whole;
    }

    private void offer(@Nullable LiteralSet required) {
        if (required != null && required.rulesOutText()) {
            cheapest = !cheapest.rulesOutText() || required.cost() < cheapest.cost() ? required : cheapest;
            rarest = !rarest.rulesOutText() || required.frequency() < rarest.frequency() ? required : rarest;
        }
    }

    private static Literals ofAlternatives(List<RegexNode> branches) {
        List<LiteralSet> exacts = new ArrayList<>();
        List<LiteralSet> prefixes = new ArrayList<>();
        List<LiteralSet> suffixes = new ArrayList<>();
        List<LiteralSet> cheapest = new ArrayList<>();
        List<LiteralSet> rarest = new ArrayList<>();
        for (RegexNode branch : branches) {
            Literals literals = of(branch);
            if (literals.exact != null) {
                exacts.add(literals.exact);
            }
            prefixes.add(literals.prefixes);
            suffixes.add(literals.suffixes);
            cheapest.add(literals.cheapest);
            rarest.add(literals.rarest);
        }
        var any = new Literals(exacts.size() == branches.size() ? LiteralSet.union(exacts) : null);
        if (any.exact == null) {
            any.prefixes = LiteralSet.union(prefixes);
            any.suffixes = LiteralSet.union(suffixes);
        }
        for (List<LiteralSet> required : List.of(cheapest, rarest)) {
            any.offer(any.exact != null && required.equals(exacts) ? null : LiteralSet.union(required));
        }
        return any;
    }

    private static Literals ofRepeat(RegexNode.Repeat repeat) {
        Literals body = of(repeat.body());
        if (repeat.min() == 0) {
            return repeat.max() == 1 && body.exact != null
                    ? new Literals(LiteralSet.union(List.of(body.exact, LiteralSet.ANYWHERE)))
                    : NOTHING_KNOWN;
        }
        List<Literals> copies = new ArrayList<>();
        while (copies.size() < Math.min(repeat.min(), MAX_UNROLLED)) {
            copies.add(body);
        }
        Literals unrolled = ofSequence(copies);
        if (repeat.max() == copies.size()) {
            return unrolled;
        }
        var open = new Literals(null);
        open.prefixes = unrolled.prefixes;
        open.suffixes = unrolled.suffixes;
        open.cheapest = unrolled.cheapest;
        open.rarest = unrolled.rarest;
        return open;
    }
}
