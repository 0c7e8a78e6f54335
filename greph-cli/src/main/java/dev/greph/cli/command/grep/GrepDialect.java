package dev.greph.cli.command.grep;

import dev.greph.cli.flag.Flag;
import dev.greph.cli.flag.FlagDialect;
import dev.greph.cli.flag.UsageException;
import java.util.List;
import java.util.Set;

/** The command-line syntax of {@code getopt_long}, and its error messages for a bad command line. */
record GrepDialect(@Override boolean stopsAtFirstOperand) implements FlagDialect {
    static final String USAGE = "Usage: grep [OPTION]... PATTERNS [FILE]...\nTry 'grep --help' for more information.";

    /** A bad value of {@code --directories}. It is the only usage error for which GNU grep exits with 1 instead of 2. */
    static final class BadChoice extends UsageException {
        private static final long serialVersionUID = 1;

        BadChoice(String message) {
            super(message + "\n" + USAGE);
        }
    }

    private static UsageException withUsage(String message) {
        return new UsageException(message + "\n" + USAGE);
    }

    @Override
    public boolean allowsAbbreviations() {
        return true;
    }

    @Override
    public boolean dropsEqualsAfterLetter() {
        return false;
    }

    @Override
    public String digitsFlag() {
        return "--context";
    }

    @Override
    public UsageException unknown(String spelling, String word, Set<String> known) {
        return withUsage(
                spelling.startsWith("--") && word.startsWith("--")
                        ? "unrecognized option '" + word + "'"
                        : "invalid option -- '" + spelling.substring(1) + "'");
    }

    @Override
    public UsageException missingValue(Flag<?> flag, String spelling) {
        return withUsage(
                spelling.startsWith("--")
                        ? "option '" + spelling + "' requires an argument"
                        : "option requires an argument -- '" + spelling.substring(1) + "'");
    }

    @Override
    public UsageException unexpectedValue(String spelling, String value) {
        return withUsage("option '" + spelling + "' doesn't allow an argument");
    }

    @Override
    public UsageException ambiguous(String word, List<String> candidates) {
        return withUsage("option '" + word + "' is ambiguous; possibilities: '" + String.join("' '", candidates) + "'");
    }
}
