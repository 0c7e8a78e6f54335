package dev.greph.cli.flag;

/** The command lines of our own commands: spelled as in grep, with plain messages. */
public final class PlainDialect implements FlagDialect {
    private final String command;
    private final String digitsFlag;

    /** Creates a dialect; {@code digitsFlag} is as in {@link FlagDialect#digitsFlag()}. */
    public PlainDialect(String command, String digitsFlag) {
        this.command = command;
        this.digitsFlag = digitsFlag;
    }

    @Override
    public boolean dropsEqualsAfterLetter() {
        return false;
    }

    @Override
    public String digitsFlag() {
        return digitsFlag;
    }

    @Override
    public UsageException unknown(String spelling, String word) {
        return new UsageException("there is no flag " + spelling + "; see '" + command + " --help'");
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
