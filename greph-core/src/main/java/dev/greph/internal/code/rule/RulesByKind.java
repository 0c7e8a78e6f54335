package dev.greph.internal.code.rule;

import dev.greph.internal.code.rule.RuleScanner.Entry;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import java.util.Arrays;
import java.util.BitSet;

/** The rules that can match each kind of node, so that one pass over a tree tries no others. */
final class RulesByKind {
    private static final Entry[] NO_RULES = new Entry[0];

    /** The rules, indexed by node kind. The last slot is for {@link Grammar#ERROR}, whose number is far above the others. */
    private final Entry[][] rules;

    private final boolean[] hasRules;

    RulesByKind(Grammar grammar) {
        rules = new Entry[grammar.kindCount() + 1][];
        hasRules = new boolean[rules.length];
        Arrays.fill(rules, NO_RULES);
    }

    /** Appends a rule to the lists of its node kinds, or of all kinds if it names none. */
    void add(Entry rule) {
        BitSet kinds = rule.kinds();
        if (kinds == null) {
            for (int place = 0; place < rules.length; place++) {
                addAt(place, rule);
            }
            return;
        }
        for (int kind = kinds.nextSetBit(0); kind >= 0; kind = kinds.nextSetBit(kind + 1)) {
            addAt(Math.min(kind, rules.length - 1), rule);
        }
    }

    private void addAt(int place, Entry rule) {
        int count = rules[place].length;
        var longer = new Entry[count + 1];
        System.arraycopy(rules[place], 0, longer, 0, count);
        longer[count] = rule;
        rules[place] = longer;
        hasRules[place] = true;
    }

    /** Returns the first node in a range that some rule can match, or the range's end. */
    int nextCandidate(FlatTree tree, int from, int to) {
        return tree.nextOfKind(from, to, hasRules);
    }

    Entry[] forKind(int kind) {
        return rules[Math.min(kind, rules.length - 1)];
    }
}
