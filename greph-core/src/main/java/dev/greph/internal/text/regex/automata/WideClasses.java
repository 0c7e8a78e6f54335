package dev.greph.internal.text.regex.automata;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Assigns numbers to the equivalence classes of non-ASCII symbols, in the order in which they first occur in the text. */
final class WideClasses {
    private static final int PAGE_BITS = 8;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

    private final Program program;
    private final Map<BitSet, Integer> bySignature = new HashMap<>();

    /** Holds class numbers plus one. */
    private int[][] pages = {};

    WideClasses(Program program) {
        this.program = program;
    }

    int of(int symbol) {
        int[] page = pages.length == 0 ? null : pages[symbol >> PAGE_BITS];
        int known = page == null ? 0 : page[symbol & PAGE_MASK];
        return known > 0 ? known - 1 : classify(symbol);
    }

    private int classify(int symbol) {
        var signature = new BitSet();
        signature.set(program.symbols.context(symbol).ordinal());
        for (int i = 0; i < program.wideSets.size(); i++) {
            signature.set(CharContext.ALL.length + i, program.wideSets.get(i).contains(symbol));
        }
        Integer known = bySignature.putIfAbsent(signature, bySignature.size());
        int number = known == null ? bySignature.size() - 1 : known;
        if (pages.length == 0) {
            pages = new int[(InputSymbols.INVALID_BASE >> PAGE_BITS) + 1][];
        }
        if (pages[symbol >> PAGE_BITS] == null) {
            pages[symbol >> PAGE_BITS] = new int[PAGE_MASK + 1];
        }
        pages[symbol >> PAGE_BITS][symbol & PAGE_MASK] = number + 1;
        return number;
    }
}
