package dev.greph.cli.command.sg;

import dev.greph.cli.flag.Flag;
import dev.greph.cli.flag.FlagDialect;
import dev.greph.cli.flag.UsageException;
import java.util.Set;

/** The command-line syntax of clap, which ast-grep uses, and its error messages for a bad command line. */
final class SgDialect implements FlagDialect {
    @Override
    public boolean acceptsAsValue(Flag<?> flag, String word) {
        return word.equals("-") || !word.startsWith("-") || flag.name().equals("--inline-rules");
    }

    @Override
    public UsageException unknown(String spelling, String word, Set<String> known) {
        return new UsageException("unexpected argument '" + spelling + "' found");
    }

    @Override
    public UsageException missingValue(Flag<?> flag, String spelling) {
        return new UsageException(
                "a value is required for '" + flag.name() + " <" + flag.label() + ">' but none was supplied");
    }

    @Override
    public UsageException unexpectedValue(String spelling, String value) {
        return new UsageException(
                "unexpected value '" + value + "' for '" + spelling + "' found; no more were expected");
    }

    @Override
    public UsageException badValue(Flag<?> flag, String spelling, String value, UsageException refusal) {
        return new UsageException("invalid value '" + value + "' for '" + flag.name() + " <" + flag.label() + ">': "
                + refusal.getMessage());
    }
}
