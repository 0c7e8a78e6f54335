package dev.greph.internal.code.pattern;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.SourceText;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.TreeParser;
import dev.greph.text.PatternException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells whether a pattern or a template is code of a language. It is if it parses cleanly in one of the language's
 * contexts, with some code in the place of each metavariable.
 */
public final class Fragments {
    private static final Pattern METAVARIABLE = Pattern.compile("\\$\\$\\$[A-Z_0-9]*|\\$\\$?[A-Z_][A-Z_0-9]*");

    /** What a metavariable may stand for where a name will not do. */
    private static final List<String> FILLINGS = List.of(
            "x;",
            "{}",
            "\"x\"",
            "$x",
            "X",
            "1",
            "x x",
            "x x;",
            "x: x",
            "x: x;",
            "\"x\": 1",
            "x = x",
            "x => x,",
            "x() {}",
            "case x: x;",
            "+");

    // Other fillings than names are tried in a language's first contexts, and in those others that have the fewest
    // errors.
    private static final int USUAL_CONTEXTS = 2;
    private static final int PROMISING_CONTEXTS = 3;
    private static final Comparator<Trial> BY_DAMAGE = Comparator.comparingInt(Trial::damage);

    private final Grammar grammar;
    private final String text;
    private final List<MatchResult> variables;
    private final TreeParser parser;

    /** A parse of the fragment, which lies from {@code start} up to {@code end}; its damage is 0 if it is clean. */
    private record Trial(String context, List<String> fillings, FlatTree tree, int start, int end, int damage) {}

    private Fragments(Grammar grammar, String text, TreeParser parser) {
        this.grammar = grammar;
        this.text = text;
        this.parser = parser;
        variables = METAVARIABLE.matcher(text).results().toList();
    }

    /**
     * Throws a {@link QueryException} that points at the fault, unless a fragment is code of a language.
     *
     * @param role what to call the fragment in the message
     */
    public static void require(Language language, String role, String text) {
        try (var parser = new TreeParser()) {
            var fragment = new Fragments(Grammar.of(language), text, parser);
            int fault = text.isBlank() ? NONE : fragment.findFault();
            if (fault != NONE) {
                int line = (int) text.substring(0, fault)
                                .chars()
                                .filter(c -> c == '\n')
                                .count()
                        + 1;
                int column = text.codePointCount(text.lastIndexOf('\n', fault - 1) + 1, fault) + 1;
                String reason =
                        "the " + role + " is not valid " + language + ", at line " + line + ", column " + column;
                throw new QueryException(
                        String.valueOf(new PatternException(reason, text, fault, fault + 1).getMessage()));
            }
        }
    }

    /** Whether a text has something that looks like a metavariable. */
    public static boolean hasMetavariable(String text) {
        return METAVARIABLE.matcher(text).find();
    }

    /** Returns the index of the char to blame, or {@link FlatTree#NONE}. */
    private int findFault() {
        // Names as long as the metavariables keep the offsets of the text.
        List<String> names = variables.stream()
                .map(name -> "x".repeat(name.group().length()))
                .toList();
        List<String> withoutLists = variables.stream()
                .map(name -> name.group().startsWith("$$$") ? "" : "x")
                .toList();
        List<Trial> trials = new ArrayList<>();
        List<Trial> starts = new ArrayList<>();
        for (String context : grammar.facts.contextsFor(text)) {
            Trial trial = parse(context, names);
            Trial other = trial.damage > 0 && withoutLists.contains("") ? parse(context, withoutLists) : trial;
            if (other.damage == 0) {
                return NONE;
            }
            starts.add(other.damage < trial.damage ? other : trial);
            trials.add(trial);
        }
        Stream<Trial> promising = Stream.concat(
                starts.stream().limit(USUAL_CONTEXTS),
                starts.stream().skip(USUAL_CONTEXTS).sorted(BY_DAMAGE).limit(PROMISING_CONTEXTS));
        if (isOneToken(trials.get(0)) || (!variables.isEmpty() && promising.anyMatch(this::parsesWithOtherFillings))) {
            return NONE;
        }
        Trial best = Collections.min(trials, BY_DAMAGE);
        int offset = Math.max(best.start, Math.min(faultIn(best), best.end));
        return Math.min(text.length(), best.tree.source.text(best.start, offset).length());
    }

    /** An operator or a keyword can be searched for alone. */
    private static boolean isOneToken(Trial trial) {
        int token = trial.tree.innermostAt(0, trial.start);
        return trial.tree.firstChild(token) == NONE && !trial.tree.isNamed(token) && trial.tree.end(token) == trial.end;
    }

    private boolean parsesWithOtherFillings(Trial first) {
        Trial best = first;
        for (String filling : FILLINGS) {
            Trial uniform =
                    parse(first.context, variables.stream().map(any -> filling).toList());
            if (uniform.damage == 0) {
                return true;
            }
        }
        for (int i = 0; i < variables.size(); i++) {
            for (int choice = variables.get(i).group().startsWith("$$$") ? -1 : 0; choice < FILLINGS.size(); choice++) {
                List<String> fillings = new ArrayList<>(best.fillings);
                fillings.set(i, choice < 0 ? "" : FILLINGS.get(choice));
                Trial trial = parse(first.context, fillings);
                best = trial.damage < best.damage ? trial : best;
                if (best.damage == 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private Trial parse(String context, List<String> fillings) {
        var filled = new StringBuilder();
        int at = 0;
        for (int i = 0; i < variables.size(); i++) {
            filled.append(text, at, variables.get(i).start()).append(fillings.get(i));
            at = variables.get(i).end();
        }
        filled.append(text, at, text.length());
        SourceText source = SourceText.of(context.replace(LanguageFacts.FRAGMENT, filled));
        FlatTree tree = parser.parse(grammar, source, 0, source.bytes().length);
        int start = context.indexOf(LanguageFacts.FRAGMENT);
        int end = start + filled.toString().stripTrailing().getBytes(StandardCharsets.UTF_8).length;
        int damage = leansOnContext(tree, start, end) ? end - start : 0;
        for (int node = 0; node < tree.size(); node++) {
            if (tree.isMissing(node)) {
                damage++;
            } else if (tree.kind(node) == Grammar.ERROR) {
                // Tokens are counted, not bytes, so that a short filling has no advantage.
                damage += tree.after(node) - node;
            }
        }
        return new Trial(context, fillings, tree, start, end, damage);
    }

    /** Whether an operator at either end of the fragment takes its operand from the context. */
    private static boolean leansOnContext(FlatTree tree, int start, int end) {
        if (start == end) {
            return false;
        }
        int first = tree.innermostAt(0, start);
        int last = tree.innermostAt(0, end - 1);
        return (isOperator(tree, first) && tree.start(tree.parent(first)) < start)
                || (isOperator(tree, last) && tree.end(tree.parent(last)) > end);
    }

    private static boolean isOperator(FlatTree tree, int node) {
        return node > 0 && !tree.isNamed(node) && tree.kindName(node).matches("[-+*/%<>=!&|^.?]+");
    }

    /** Returns the offset of a bracket that lacks its partner, or else of the first error. */
    private static int faultIn(Trial trial) {
        FlatTree tree = trial.tree;
        Deque<Integer> open = new ArrayDeque<>();
        int firstError = NONE;
        for (int node = 0; node < tree.size(); node++) {
            int start = tree.start(node);
            boolean isInside = start >= trial.start && start < trial.end;
            if (firstError == NONE
                    && start >= trial.start
                    && (tree.isMissing(node) || tree.kind(node) == Grammar.ERROR)) {
                firstError = start;
            }
            if (isInside && !tree.isNamed(node) && !tree.isMissing(node)) {
                String token = tree.kindName(node);
                if (token.endsWith("(") || token.endsWith("[") || token.endsWith("{")) {
                    open.addLast(start);
                } else if (List.of(")", "]", "}").contains(token) && open.pollLast() == null) {
                    return start;
                }
            }
        }
        return !open.isEmpty() ? open.getLast() : firstError == NONE ? trial.end : firstError;
    }
}
