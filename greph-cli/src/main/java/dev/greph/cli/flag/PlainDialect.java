package dev.greph.cli.flag;

import java.util.Comparator;
import java.util.Set;
import java.util.stream.IntStream;

/** The command lines of our own commands: spelled as in grep, with plain messages. */
public record PlainDialect(String command, @Override String digitsFlag) implements FlagDialect {
    @Override
    public boolean dropsEqualsAfterLetter() {
        return false;
    }

    @Override
    public UsageException unknown(String spelling, String word, Set<String> known) {
        String advice = known.stream()
                .filter(flag -> spelling.startsWith("--") && flag.startsWith("--"))
                .filter(flag ->
                        flag.startsWith(spelling) || editDistance(spelling, flag) <= Math.min(3, spelling.length() / 3))
                .min(Comparator.comparingInt(flag -> editDistance(spelling, flag)))
                .map(flag -> "did you mean " + flag + "?")
                .orElse("see '" + command + " --help'");
        return new UsageException("there is no flag " + spelling + "; " + advice);
    }

    /** Returns the Levenshtein distance. */
    private static int editDistance(String one, String other) {
        int[] row = IntStream.rangeClosed(0, other.length()).toArray();
        for (int i = 0; i < one.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < other.length(); j++) {
                int replaced = diagonal + (one.charAt(i) == other.charAt(j) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replaced, Math.min(row[j], diagonal) + 1);
            }
        }
        return row[other.length()];
    }

    @Override
    public UsageException missingValue(Flag<?> flag, String spelling) {
        return new UsageException(spelling + " needs a value, as in " + spelling + " " + flag.label());
    }

    @Override
    public UsageException unexpectedValue(String spelling, String value) {
        return new UsageException(spelling + " takes no value");
    }

    @Override
    public UsageException badValue(Flag<?> flag, String spelling, String value, UsageException refusal) {
        return new UsageException("bad value '" + value + "' for " + spelling + ": " + refusal.getMessage());
    }
}
