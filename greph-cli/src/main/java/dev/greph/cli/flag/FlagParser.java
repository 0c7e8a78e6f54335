package dev.greph.cli.flag;

import dev.greph.cli.invocation.Invocation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads one command line, and applies its flags in order. picocli cannot do this for the searching commands: the real tools
 * disagree with it, and with each other, about {@code -e=x}, {@code -e --help}, {@code -3} and abbreviations, and building
 * its model of a hundred flags takes longer than a small search.
 */
final class FlagParser<S> {
    private final Map<String, Flag<S>> flags;
    private final FlagDialect dialect;
    private final Invocation invocation;
    private final List<String> arguments;
    private final S state;
    private int next;

    FlagParser(Map<String, Flag<S>> flags, FlagDialect dialect, Invocation invocation, S state) {
        this.flags = flags;
        this.dialect = dialect;
        this.invocation = invocation;
        this.state = state;
        arguments = invocation.arguments();
    }

    /** Returns the operands. */
    List<String> parse() {
        List<String> operands = new ArrayList<>();
        while (next < arguments.size()) {
            String argument = arguments.get(next++);
            if (argument.equals("--")) {
                break;
            } else if (argument.startsWith("--")) {
                readLong(argument);
            } else if (argument.startsWith("-") && argument.length() > 1) {
                readLetters(argument);
            } else {
                operands.add(argument);
                if (dialect.stopsAtFirstOperand()) {
                    break;
                }
            }
        }
        operands.addAll(arguments.subList(next, arguments.size()));
        for (String operand : operands) {
            invocation.requireAccessTo(operand);
        }
        return operands;
    }

    private void readLong(String argument) {
        int equals = argument.indexOf('=');
        String typed = equals < 0 ? argument : argument.substring(0, equals);
        String value = equals < 0 ? null : argument.substring(equals + 1);
        String spelling = flags.containsKey(typed) || !dialect.allowsAbbreviations() ? typed : expand(typed, argument);
        if (dialect.allowsLetterAfterTwoDashes()
                && spelling.length() == 3
                && flags.containsKey(spelling.substring(1))) {
            spelling = spelling.substring(1);
        }
        Flag<S> flag = lookUp(spelling, argument);
        if (flag.arity == Flag.Arity.NONE && value != null) {
            throw dialect.unexpectedValue(spelling, value);
        }
        apply(spelling, flag.arity == Flag.Arity.REQUIRED && value == null ? takeValue(flag, spelling) : value);
    }

    private String expand(String prefix, String argument) {
        var candidates = new ArrayList<String>();
        Flag<S> first = null;
        for (Map.Entry<String, Flag<S>> entry : flags.entrySet()) {
            if (entry.getKey().startsWith(prefix) && !entry.getValue().equals(first)) {
                candidates.add(entry.getKey());
                first = first == null ? entry.getValue() : first;
            }
        }
        if (candidates.size() > 1) {
            throw dialect.ambiguous(argument, candidates);
        }
        return candidates.isEmpty() ? prefix : candidates.get(0);
    }

    private void readLetters(String argument) {
        int at = 1;
        while (at < argument.length()) {
            int digitsEnd = dialect.digitsFlag().isEmpty() ? at : endOfDigits(argument, at);
            if (digitsEnd > at) {
                apply(dialect.digitsFlag(), argument.substring(at, digitsEnd));
                at = digitsEnd;
                continue;
            }
            int end = argument.offsetByCodePoints(at, 1);
            String spelling = "-" + argument.substring(at, end);
            Flag<S> flag = lookUp(spelling, argument);
            boolean equals = dialect.dropsEqualsAfterLetter() && argument.startsWith("=", end);
            String rest = argument.substring(equals ? end + 1 : end);
            if (flag.arity == Flag.Arity.REQUIRED) {
                apply(spelling, end == argument.length() ? takeValue(flag, spelling) : rest);
                return;
            }
            apply(spelling, null);
            if (equals) {
                throw dialect.unexpectedValue(spelling, rest);
            }
            at = end;
        }
    }

    private static int endOfDigits(String argument, int from) {
        int end = from;
        while (end < argument.length() && argument.charAt(end) >= '0' && argument.charAt(end) <= '9') {
            end++;
        }
        return end;
    }

    private Flag<S> lookUp(String spelling, String argument) {
        Flag<S> flag = flags.get(spelling);
        if (flag == null) {
            throw dialect.unknown(spelling, argument, flags.keySet());
        }
        return flag;
    }

    private String takeValue(Flag<S> flag, String spelling) {
        if (next == arguments.size() || !dialect.acceptsAsValue(flag, arguments.get(next))) {
            throw dialect.missingValue(flag, spelling);
        }
        return arguments.get(next++);
    }

    private void apply(String spelling, @Nullable String value) {
        Flag<S> flag = lookUp(spelling, spelling);
        if (value != null) {
            invocation.requireAccessTo(value);
        }
        try {
            flag.apply(state, value);
        } catch (UsageException refusal) {
            throw value == null
                    ? dialect.refused(flag, spelling, refusal)
                    : dialect.badValue(flag, spelling, value, refusal);
        }
    }
}
