package dev.greph.internal.text.regex.backtrack;

import dev.greph.internal.text.regex.literal.LiteralSet;
import dev.greph.internal.text.regex.literal.Literals;
import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.Groups;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.RegexNodes;
import dev.greph.internal.text.regex.tree.RegexTraits;
import dev.greph.internal.text.regex.tree.SearchRules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Finds a tree that an automaton can run, and that matches in every text in which a backtracking one does. */
public final class Relaxation implements UnaryOperator<RegexNode> {
    /** The most assertions to weigh. Each costs an analysis of its literals. */
    private static final int MAX_WEIGHED = 16;

    private static final int MAX_CHARACTER_BYTES = 4;

    private final boolean inBytes;
    private final RegexNode anything;
    private final boolean dropsAssertions;

    private Relaxation(boolean inBytes, boolean dropsAssertions) {
        RegexNode any = inBytes ? RegexNodes.bytes(CharSet.BYTES) : new RegexNode.Chars(CharSet.SCALARS);
        anything = new RegexNode.Repeat(any, 0, RegexNode.UNBOUNDED, true);
        this.inBytes = inBytes;
        this.dropsAssertions = dropsAssertions;
    }

    /** Returns the looser tree. It may match what a look-ahead or a look-behind does, in place of the match itself. */
    public static RegexNode of(RegexNode root, RegexTraits traits, SearchRules rules) {
        if (RegexNodes.flatten(root).contains(RegexNode.Verb.ACCEPT)) {
            return RegexNodes.EMPTY;
        }
        var relaxation = new Relaxation(!rules.utf8() || traits.hasBytes(), rules.latin1());
        List<RegexNode> branches = new ArrayList<>();
        for (RegexNode branch : RegexNodes.branches(root)) {
            branches.add(
                    relaxation.mostTelling(branch instanceof RegexNode.Concat ? branch.children() : List.of(branch)));
        }
        return RegexNodes.alternate(branches);
    }

    /** Returns a looser tree that matches where the match itself lies. The tree must hold no {@code (*ACCEPT)}. */
    static RegexNode ofMatch(RegexNode root) {
        return RegexNodes.rewrite(root, new Relaxation(true, false));
    }

    /** Returns how many bytes before the start of a match the looser tree's match can start. */
    public static int reachBehind(RegexNode root) {
        var groups = new Groups(root);
        long characters = 0;
        for (RegexNode node : RegexNodes.flatten(root)) {
            if (node instanceof RegexNode.Around around && around.behind()) {
                characters = Math.max(characters, groups.length(around.body()).max());
            }
        }
        return (int) (MAX_CHARACTER_BYTES * characters);
    }

    /** Chooses between a sequence and the assertions in it, any of which may hold its only literal. */
    private RegexNode mostTelling(List<RegexNode> sequence) {
        // What must precede or follow the whole match may as well be part of it.
        List<RegexNode> items = new ArrayList<>(sequence);
        int last = items.size() - 1;
        if (last >= 0 && items.get(0) instanceof RegexNode.Around first && first.behind() && !first.negated()) {
            items.set(0, behind(first));
        }
        if (last >= 0 && sequence.get(last) instanceof RegexNode.Around ahead && !ahead.behind() && !ahead.negated()) {
            items.set(last, ahead.body());
        }
        RegexNode best = RegexNodes.rewrite(RegexNodes.concat(items), this);
        int weighed = 0;
        for (RegexNode item : items) {
            if (item instanceof RegexNode.Around around && !around.negated() && weighed++ < MAX_WEIGHED) {
                RegexNode body = RegexNodes.rewrite(around.behind() ? behind(around) : around.body(), this);
                best = cost(body) < cost(best) ? body : best;
            }
        }
        return best;
    }

    /** Relaxes the body of a look-behind, in which an assertion may see an end of the text that an automaton does not. */
    private RegexNode behind(RegexNode.Around around) {
        return RegexNodes.rewrite(around.body(), new Relaxation(inBytes, true));
    }

    private static double cost(RegexNode tree) {
        LiteralSet literals = Literals.of(tree).cheapest();
        return literals.rulesOutText() ? literals.cost() : Double.POSITIVE_INFINITY;
    }

    @Override
    public RegexNode apply(RegexNode node) {
        if (!(node instanceof RegexNode.Irregular)) {
            return dropsAssertions && node instanceof RegexNode.Assertion ? RegexNodes.EMPTY : node;
        } else if (node instanceof RegexNode.Atomic || node instanceof RegexNode.ScriptRun) {
            return node.children().get(0);
        } else if (node instanceof RegexNode.Conditional conditional) {
            return RegexNodes.alternate(List.of(conditional.yes(), conditional.no()));
        }
        boolean consumes = node instanceof RegexNode.BackReference
                || node instanceof RegexNode.Call
                || node == RegexNode.Verb.GRAPHEME;
        return consumes ? anything : RegexNodes.EMPTY;
    }
}
