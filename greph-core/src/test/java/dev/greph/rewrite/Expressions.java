package dev.greph.rewrite;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Makes, prints and parses expressions by a language's table of operators, with no help from its grammar. */
final class Expressions {
    private static final Pattern TOKEN = Pattern.compile("\\$?\\w+|\\.m|&&|\\|\\||[=!]=|<<|\\+\\+|--|\\S");

    private final List<List<String>> levels = new ArrayList<>();
    private final List<String> prefixes;

    /** A name, an operator with its operands, {@code .m} with its receiver, or {@code f} with two arguments. */
    record Term(String symbol, List<Term> operands) {
        static Term of(String symbol, Term... operands) {
            return new Term(symbol, List.of(operands));
        }

        /** Puts a template in the place of each call, with the arguments for {@code $A} and {@code $B}. */
        Term rewritten(Term template) {
            List<Term> inner =
                    operands.stream().map(term -> term.rewritten(template)).toList();
            return symbol.equals("f") ? template.filled(inner) : new Term(symbol, inner);
        }

        private Term filled(List<Term> arguments) {
            return symbol.startsWith("$")
                    ? arguments.get(symbol.charAt(1) - 'A')
                    : new Term(
                            symbol,
                            operands.stream()
                                    .map(term -> term.filled(arguments))
                                    .toList());
        }
    }

    /** Takes the binary operators, with commas between levels and the loosest first. All group from the left. */
    Expressions(String binary, String prefix) {
        for (String level : binary.split(", ")) {
            levels.add(List.of(level.split(" ")));
        }
        prefixes = List.of(prefix.split(" "));
    }

    Term random(Random random, int depth, boolean isTemplate) {
        if (depth == 0) {
            return Term.of(pick(random, isTemplate ? List.of("$A", "$B") : List.of("a", "b", "c")));
        }
        Term first = random(random, random.nextInt(depth), isTemplate);
        Term second = random(random, depth - 1, isTemplate);
        return switch (random.nextInt(isTemplate ? 6 : 9)) {
            case 0 -> Term.of(pick(random, prefixes), second);
            case 1 -> Term.of(".m", second);
            case 2, 3 -> Term.of(pick(random, pick(random, levels)), first, second);
            case 4, 5 -> Term.of(pick(random, pick(random, levels)), second, first);
            default -> Term.of("f", first, second);
        };
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private int levelOf(String operator) {
        for (int level = 0; level < levels.size(); level++) {
            if (levels.get(level).contains(operator)) {
                return level;
            }
        }
        return -1;
    }

    /** Prints a term with as few parentheses as will do, or else with all. */
    String print(Term term, boolean withAll) {
        return print(term, 0, withAll);
    }

    private String print(Term term, int needed, boolean withAll) {
        List<Term> operands = term.operands;
        int level = levels.size() + 1;
        String text;
        if (operands.isEmpty()) {
            return term.symbol;
        } else if (term.symbol.equals("f")) {
            text = "f(" + print(operands.get(0), withAll) + ", " + print(operands.get(1), withAll) + ")";
        } else if (term.symbol.equals(".m")) {
            text = print(operands.get(0), level, withAll) + ".m";
        } else if (operands.size() == 1) {
            String operand = print(operands.get(0), --level, withAll);
            text = term.symbol + (prefixes.contains(operand.substring(0, 1)) ? " " : "") + operand;
        } else {
            level = levelOf(term.symbol);
            text = print(operands.get(0), level, withAll) + " " + term.symbol + " "
                    + print(operands.get(1), level + 1, withAll);
        }
        return withAll || level < needed ? "(" + text + ")" : text;
    }

    /** Parses an expression. Where Python would read {@code --} as two signs, so does this. */
    Term parse(String text, boolean hasIncrements) {
        String spaced = hasIncrements ? text : text.replace("-", " - ");
        Deque<String> tokens = new ArrayDeque<>(
                TOKEN.matcher(spaced).results().map(MatchResult::group).toList());
        Term term = binary(tokens, 0);
        return tokens.isEmpty() ? term : Term.of("left over: " + tokens);
    }

    private Term binary(Deque<String> tokens, int lowest) {
        Term left = unary(tokens);
        while (!tokens.isEmpty() && levelOf(tokens.peek()) >= lowest) {
            String operator = tokens.pop();
            left = Term.of(operator, left, binary(tokens, levelOf(operator) + 1));
        }
        return left;
    }

    private Term unary(Deque<String> tokens) {
        String token = tokens.pop();
        if (prefixes.contains(token)) {
            return Term.of(token, unary(tokens));
        }
        Term term = Term.of(token);
        if (token.equals("(")) {
            term = binary(tokens, 0);
            tokens.pop();
        } else if (token.equals("f")) {
            tokens.pop();
            Term first = binary(tokens, 0);
            tokens.pop();
            term = Term.of("f", first, binary(tokens, 0));
            tokens.pop();
        }
        while (".m".equals(tokens.peek())) {
            term = Term.of(tokens.pop(), term);
        }
        return term;
    }
}
