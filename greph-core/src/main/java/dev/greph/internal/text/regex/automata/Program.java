package dev.greph.internal.text.regex.automata;

import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.RegexNode.Assertion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A Thompson NFA over symbols. Every instruction but {@link #MATCH} goes on to its {@code next}. */
public final class Program {
    /** Consumes a symbol of the set that the argument indexes. */
    static final byte SET = 0;
    /** Also goes, with lower priority, to the instruction in the argument. */
    static final byte SPLIT = 1;
    /** Holds if the assertion that the argument indexes does. */
    static final byte LOOK = 2;
    /** Records the position in the slot that the argument indexes. */
    static final byte SAVE = 3;

    static final byte MATCH = 4;

    final InputSymbols symbols;
    final boolean reversed;
    final byte[] operations;
    final int[] next;
    final int[] arguments;
    final CharSet[] sets;
    final Assertion[] assertions;
    final int start;

    /** Bytes that no instruction tells apart share a column of a DFA's table. */
    final int[] columns = new int[256];

    /** The column of every byte that starts a wide symbol; one past the other columns. */
    final int wideColumn;

    final List<CharSet> wideSets = new ArrayList<>();

    /** Compiles a tree that needs no backtracking. A reversed program reads from right to left, and has no groups. */
    public Program(RegexNode root, InputSymbols symbols, boolean reversed) {
        this.symbols = symbols;
        this.reversed = reversed;
        var compiler = new NfaCompiler(symbols.areBytes, reversed);
        start = compiler.compile(root, compiler.emit(MATCH, 0, 0));
        operations = Arrays.copyOf(compiler.operations, compiler.size);
        next = compiler.next;
        arguments = compiler.arguments;
        sets = compiler.sets.keySet().toArray(new CharSet[0]);
        assertions = compiler.assertions.toArray(new Assertion[0]);
        wideColumn = assignColumns();
    }

    private int assignColumns() {
        int limit = symbols.areBytes ? 256 : 0x80;
        int count = 1;
        if (assertions.length > 0) {
            count = CharContext.ALL.length;
            for (int value = 0; value < limit; value++) {
                columns[value] = symbols.context(value).ordinal();
            }
        }
        for (CharSet set : sets) {
            if (!set.isAscii()) {
                wideSets.add(set);
            }
            var renumbered = new int[2 * count];
            count = 0;
            for (int value = 0; value < limit; value++) {
                int key = 2 * columns[value] + (set.contains(value) ? 1 : 0);
                renumbered[key] = renumbered[key] == 0 ? ++count : renumbered[key];
                columns[value] = renumbered[key] - 1;
            }
        }
        Arrays.fill(columns, limit, 256, count);
        return count;
    }
}
