package dev.greph.internal.text.regex.backtrack;

import dev.greph.internal.text.regex.tree.Groups;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.RegexTraits;
import dev.greph.internal.text.regex.tree.SearchRules;

/**
 * A tree compiled for backtracking. It is immutable and thread-safe.
 *
 * <p>Its registers are, in order: the start and end of each group; the end of the text as the pattern sees it; scratch
 * space, one for each level of nesting; and the two that {@link CallRecords} keeps.
 */
public final class Bytecode {
    final int[] code;
    final CharClass[] classes;
    final Object[] constants;

    /** For each guard, whether each of the symbols of {@link NextBytes} may come next. */
    final boolean[] guards;

    final int groupCount;
    final int endRegister;
    final int registerCount;

    /** Where the code of each group that is called starts. */
    final int[] subroutines;

    /** Where the last reference to each group stands in the code, or 0. */
    final int[] lastReferences;

    final SearchRules rules;
    final boolean posix;

    /** Whether a POSIX pattern has bytes that are not valid UTF-8, which can match inside a character. */
    final boolean hasStrayBytes;

    final MatchStarts starts;

    /**
     * Compiles a tree.
     *
     * @param posix whether the longest match wins and the C library's habits apply, in place of Perl's
     */
    public Bytecode(RegexNode root, int groupCount, SearchRules rules, boolean posix) {
        hasStrayBytes = posix && new RegexTraits(root).hasBytes();
        this.groupCount = groupCount;
        this.rules = rules;
        this.posix = posix;
        endRegister = 2 * groupCount + 2;
        var groups = new Groups(root);
        var out = new Assembler();
        var compiler = new BytecodeCompiler(out, groups, groupCount, rules, posix);
        compiler.compileAll();
        starts = new MatchStarts(root, groups, rules, out);
        code = out.code();
        classes = out.classes.toArray(new CharClass[0]);
        constants = out.constants.toArray();
        guards = out.guardTable();
        subroutines = compiler.subroutines;
        lastReferences = compiler.lastReferences;
        registerCount = compiler.scratchEnd + CallRecords.REGISTERS;
    }
}
