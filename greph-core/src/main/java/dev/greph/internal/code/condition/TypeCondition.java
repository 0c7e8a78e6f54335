package dev.greph.internal.code.condition;

import dev.greph.code.QueryException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A condition on the Java types of a match's captures. It holds if any of its clauses does.
 *
 * @param origin the prefix of an error message about the condition: its place in a rule file, or nothing
 */
public record TypeCondition(List<Clause> clauses, String origin) implements Serializable {
    /** Stands in the place of a type, and asks whether the thing that is named is deprecated. */
    public static final String DEPRECATED = "deprecated";

    /** Stands in the place of a type, and asks whether an expression is constant. The file alone tells that, in any language. */
    public static final String CONSTANT = "constant";

    private static final Pattern CLAUSE = Pattern.compile("\\$(\\$\\$)?([A-Z_][A-Z_0-9]*)\\s+is\\s+(not\\s+)?(\\S.*)");
    private static final String NAME = "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*";
    private static final Pattern TYPE = Pattern.compile(NAME + "(\\." + NAME + ")*(\\[])*");

    /**
     * Says that a capture is of one of some types or their subtypes or, if it is negated, of none of them.
     *
     * @param namesList whether the capture is written with three dollars
     */
    public record Clause(String variable, boolean namesList, List<String> types, boolean negated)
            implements Serializable {
        /** Throws {@link QueryException} unless the types are well formed. */
        public Clause {
            for (String type : types) {
                if (type.indexOf('<') > 0) {
                    throw new QueryException("a condition cannot tell type arguments apart; write `"
                            + type.substring(0, type.indexOf('<')) + "` for `" + type + "`");
                } else if (!TYPE.matcher(type).matches()) {
                    throw new QueryException("`" + type + "` is not the name of a Java type");
                }
            }
            types = List.copyOf(types);
        }

        private Answer evaluate(List<Integer> nodes, BiFunction<Integer, String, Answer> isOfType) {
            Answer ofAll = Answer.YES;
            for (int node : nodes) {
                Answer ofNode = Answer.NO;
                for (String type : types) {
                    ofNode = ofNode.or(isOfType.apply(node, type));
                }
                ofAll = ofAll.and(ofNode);
            }
            return negated ? ofAll.not() : ofAll;
        }

        @Override
        public String toString() {
            return (namesList ? "$$$" : "$") + variable + (negated ? " is not " : " is ") + String.join(" or ", types);
        }
    }

    public TypeCondition(String variable, String type, boolean negated) {
        this(List.of(new Clause(variable, false, List.of(type), negated)), "");
    }

    public TypeCondition withOrigin(String place) {
        return new TypeCondition(clauses, place);
    }

    /** Parses text such as {@code $A is not String or int or $B is deprecated}, or throws {@link QueryException}. */
    public static TypeCondition parse(String text) {
        List<Clause> clauses = new ArrayList<>();
        for (String clause : text.strip().replaceAll("\\s+", " ").split(" or (?=\\$+\\w+ is )", -1)) {
            Matcher parts = CLAUSE.matcher(clause);
            if (!parts.matches()) {
                throw new QueryException("the condition `" + text + "` must be `$NAME is TYPE` or `$NAME is not TYPE`");
            }
            clauses.add(new Clause(
                    parts.group(2),
                    parts.group(1) != null,
                    List.of(parts.group(4).split(" or ", -1)),
                    parts.group(3) != null));
        }
        return new TypeCondition(List.copyOf(clauses), "");
    }

    /** Returns the names of the captures that the condition is about. */
    public List<String> variables() {
        return clauses.stream().map(Clause::variable).distinct().toList();
    }

    /** Returns what the compiler is asked about. */
    public List<String> types() {
        return clauses.stream()
                .flatMap(clause -> clause.types.stream())
                .filter(type -> !type.equals(CONSTANT))
                .toList();
    }

    public boolean needsCompiler() {
        return !types().isEmpty();
    }

    /**
     * Decides the condition for one match. Like a constraint, it holds if the match has bound none of its captures. A list is
     * of some types if each of its elements is of one of them.
     *
     * @param captures returns the node or the elements that a name stands for, or null if the match has not bound it
     * @param isOfType answers whether a node is of a type
     */
    public Answer evaluate(
            Function<String, @Nullable List<Integer>> captures, BiFunction<Integer, String, Answer> isOfType) {
        Answer ofAny = null;
        for (Clause clause : clauses) {
            List<Integer> nodes = captures.apply(clause.variable);
            if (nodes != null) {
                Answer ofClause = clause.evaluate(nodes, isOfType);
                ofAny = ofAny == null ? ofClause : ofAny.or(ofClause);
            }
        }
        return ofAny == null ? Answer.YES : ofAny;
    }

    @Override
    public String toString() {
        return clauses.stream().map(Clause::toString).collect(Collectors.joining(" or "));
    }
}
