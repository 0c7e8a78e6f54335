package dev.greph.internal.text.regex.parse;

import dev.greph.internal.text.regex.tree.SearchRules;
import dev.greph.internal.text.regex.tree.SearchRules.EmptyMatches;

/** The options such as {@code (*UTF)} that may lead a pattern in PCRE2's syntax, and hold for all of it. */
final class PerlOptions {
    boolean utf8;
    boolean unicodeClasses;
    boolean restrictsCase;
    boolean turkish;
    Newline newline;

    /** What {@code \R} matches. */
    Newline lineBreak = Newline.ANY;

    private EmptyMatches emptyMatches = EmptyMatches.ALL;
    private boolean triesEveryStart;
    private boolean interpreted;
    private long stepLimit = Long.MAX_VALUE;

    PerlOptions(Modes modes) {
        utf8 = modes.unicode;
        unicodeClasses = modes.unicode;
        newline = modes.crlf ? Newline.ANYCRLF : Newline.LF;
    }

    /** Reads the options at the cursor, and leaves it after the last. */
    void read(Cursor in) {
        while (in.sees("(*")) {
            int end = in.text.indexOf(')', in.at);
            if (end < 0 || !apply(in.text.substring(in.at + 2, end))) {
                break;
            }
            in.at = end + 1;
        }
        if (turkish && !utf8) {
            throw in.faultHere("PCRE2_EXTRA_TURKISH_CASING requires UTF in 8-bit mode");
        } else if (turkish && restrictsCase) {
            throw in.faultHere("PCRE2_EXTRA_TURKISH_CASING and PCRE2_EXTRA_CASELESS_RESTRICT are not compatible");
        }
    }

    private boolean apply(String option) {
        switch (option) {
            case "UTF", "UTF8" -> utf8 = true;
            case "UCP" -> unicodeClasses = true;
            case "CASELESS_RESTRICT" -> restrictsCase = true;
            case "TURKISH_CASING" -> turkish = true;
            case "CR", "LF", "CRLF", "ANYCRLF", "ANY", "NUL" -> newline = Newline.valueOf(option);
            case "BSR_ANYCRLF" -> lineBreak = Newline.ANYCRLF;
            case "BSR_UNICODE" -> lineBreak = Newline.ANY;
            case "NOTEMPTY" -> emptyMatches = EmptyMatches.NONE;
            case "NOTEMPTY_ATSTART" ->
                emptyMatches = emptyMatches == EmptyMatches.ALL ? EmptyMatches.NOT_AT_START : emptyMatches;
            case "NO_START_OPT" -> triesEveryStart = true;
            case "NO_JIT" -> interpreted = true;
            case "NO_AUTO_POSSESS", "NO_DOTSTAR_ANCHOR" -> {
                // These switch off PCRE2's own optimisations, which change no result.
            }
            default -> {
                return applyLimit(option);
            }
        }
        return true;
    }

    /** Applies an option if it is a valid limit. The real tools compile patterns to machine code, which heeds only that on steps. */
    private boolean applyLimit(String option) {
        boolean isLimit = option.matches("LIMIT_(MATCH|DEPTH|RECURSION|HEAP)=0*[0-9]{1,10}");
        long value = isLimit ? Long.parseLong(option.substring(option.indexOf('=') + 1)) : 0;
        if (isLimit && option.startsWith("LIMIT_MATCH")) {
            stepLimit = value;
        }
        return isLimit && value < 1L << Integer.SIZE;
    }

    SearchRules rules(boolean namesCrOrLf) {
        return new SearchRules(
                utf8,
                unicodeClasses && !utf8,
                emptyMatches,
                newline.hasPair && !namesCrOrLf,
                triesEveryStart,
                !interpreted,
                stepLimit);
    }
}
