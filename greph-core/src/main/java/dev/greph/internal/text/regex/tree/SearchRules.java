package dev.greph.internal.text.regex.tree;

/**
 * The settings of a pattern that apply to the whole search, and so are not nodes of its tree.
 *
 * @param utf8 whether the text is read as UTF-8, and not byte by byte
 * @param latin1 whether single bytes above ASCII count as the letters of Latin-1
 * @param emptyMatches which empty matches count
 * @param keepsCrLfWhole whether a search that fails at a CR passes over the LF after it
 * @param triesEveryStart whether places where no match can start are tried all the same, which verbs can tell
 * @param followsJit whether to depart from PCRE2's manual as its JIT compiler does, which both real tools use: within a
 *     look-behind of varying length the text seems to end where the look-behind does, and adjacent flags are one
 *     grapheme
 * @param stepLimit how many steps an attempt may take, if that is fewer than the engine allows
 */
public record SearchRules(
        boolean utf8,
        boolean latin1,
        EmptyMatches emptyMatches,
        boolean keepsCrLfWhole,
        boolean triesEveryStart,
        boolean followsJit,
        long stepLimit) {
    /** Which empty matches count. */
    public enum EmptyMatches {
        ALL,
        NOT_AT_START,
        NONE
    }

    public static SearchRules plain(boolean utf8) {
        return new SearchRules(utf8, false, EmptyMatches.ALL, false, false, false, Long.MAX_VALUE);
    }

    /** Whether the automata cannot follow these rules. */
    public boolean needBacktracking() {
        return latin1 || emptyMatches != EmptyMatches.ALL || stepLimit != Long.MAX_VALUE;
    }
}
