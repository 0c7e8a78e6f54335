package dev.greph.internal.text.regex.literal;

import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.text.regex.tree.RegexNode;
import java.util.ArrayList;
import java.util.List;

/** Finds all the literals that a regex requires. A prefilter uses only the best of them, but an index can use them all. */
public final class Requirements {
    /** Limits the depth of the analysis, because each level analyses its whole subtree again. */
    private static final int MAX_DEPTH = 6;

    private static final int MAX_SPELLINGS = 16;

    private Requirements() {}

    /** Analyses a tree that needs no backtracking. */
    public static Requirement of(RegexNode node) {
        return of(node, 0);
    }

    /** Returns what a tree requires apart from literals: a character beyond ASCII, or a sequence of classes. */
    public static Requirement ofClasses(RegexNode node) {
        if (Literals.needsNonAscii(node)) {
            return Requirement.Classes.nonAscii();
        }
        ClassSequence classes = ClassSequence.rarestOf(node);
        return classes == null ? Requirement.NONE : classes.requirement();
    }

    private static Requirement of(RegexNode node, int depth) {
        Literals literals = Literals.of(node);
        LiteralSet exact = literals.exact();
        if (exact != null || depth == MAX_DEPTH) {
            return oneOf(exact != null ? exact : literals.rarest());
        } else if (node instanceof RegexNode.Repeat repeat && repeat.min() == 0) {
            return Requirement.NONE;
        }
        List<Requirement> parts = new ArrayList<>();
        if (node instanceof RegexNode.Alternate) {
            for (RegexNode branch : node.children()) {
                parts.add(of(branch, depth + 1));
            }
            return new Requirement.Any(parts);
        }
        LiteralSet run = LiteralSet.ANYWHERE;
        for (RegexNode item : node.children()) {
            LiteralSet spellings = Literals.of(item).exact();
            LiteralSet longer = spellings == null ? null : run.then(spellings);
            if (longer != null && longer.needles().size() <= MAX_SPELLINGS) {
                run = longer;
                continue;
            }
            parts.add(oneOf(run));
            if (spellings == null) {
                parts.add(of(item, depth + 1));
            }
            run = spellings == null ? LiteralSet.ANYWHERE : spellings;
        }
        parts.add(oneOf(run));
        parts.add(oneOf(literals.rarest()));
        return new Requirement.All(parts);
    }

    private static Requirement oneOf(LiteralSet set) {
        return Requirement.oneOf(set.needles());
    }
}
