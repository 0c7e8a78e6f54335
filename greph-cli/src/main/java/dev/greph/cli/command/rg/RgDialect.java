package dev.greph.cli.command.rg;

import dev.greph.cli.flag.Flag;
import dev.greph.cli.flag.FlagDialect;
import dev.greph.cli.flag.UsageException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** ripgrep's command-line syntax, and its error messages for a bad command line. */
final class RgDialect implements FlagDialect {
    /** A flag is suggested for a mistyped one if they have at least this share of their trigrams in common. */
    private static final double SIMILAR = 0.4;

    @Override
    public boolean allowsLetterAfterTwoDashes() {
        return true;
    }

    @Override
    public UsageException unknown(String spelling, String word, Set<String> known) {
        List<String> similar = known.stream()
                .filter(flag -> spelling.startsWith("--") && flag.startsWith("--") && areSimilar(flag, spelling))
                .toList();
        return new UsageException("unrecognized flag " + spelling
                + (similar.isEmpty() ? "" : "\n\nsimilar flags that are available: " + String.join(", ", similar)));
    }

    private static boolean areSimilar(String one, String other) {
        Set<String> shared = triples(one.substring(2));
        Set<String> all = triples(other.substring(2));
        Set<String> others = Set.copyOf(all);
        all.addAll(shared);
        shared.retainAll(others);
        return shared.size() >= SIMILAR * all.size();
    }

    private static Set<String> triples(String name) {
        String padded = name + "!".repeat(Math.max(0, 3 - name.length()));
        var triples = new HashSet<String>();
        for (int at = 0; at + 3 <= padded.length(); at++) {
            triples.add(padded.substring(at, at + 3));
        }
        return triples;
    }

    @Override
    public UsageException missingValue(Flag<?> flag, String spelling) {
        return new UsageException(
                "missing value for flag " + spelling + ": missing argument for option '" + spelling + "'");
    }

    @Override
    public UsageException unexpectedValue(String spelling, String value) {
        return new UsageException("invalid CLI arguments: unexpected argument for option '" + spelling + "': "
                + RgMessages.quoted(value));
    }

    @Override
    public UsageException refused(Flag<?> flag, String spelling, UsageException refusal) {
        return new UsageException("error parsing flag " + spelling + ": " + refusal.getMessage());
    }

    @Override
    public UsageException badValue(Flag<?> flag, String spelling, String value, UsageException refusal) {
        return refused(flag, spelling, refusal);
    }
}
