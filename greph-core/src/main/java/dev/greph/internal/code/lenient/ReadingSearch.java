package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.Dialect;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.lenient.Shape.Branch;
import dev.greph.internal.code.lenient.Shape.Sort;
import dev.greph.internal.code.lenient.TrialParser.ParsedTrial;
import dev.greph.internal.code.pattern.Metavariable;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.code.tree.Trait;
import dev.greph.internal.code.tree.TreeParser;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parses a fragment of code in each of its language's contexts, with the likeliest filling for each metavariable. Only if
 * none of those trials parses are a missing body and other fillings tried.
 */
final class ReadingSearch {
    /** Strings, comments and markup, within which any text is valid. */
    private static final String FREE_TEXT = "(?s)\"[^\"\\\\]*\"|'[^'\\\\]*'|([\"'`#]|/|<\\S).*";

    /** The fragment without the backslashes of its escapes. */
    final byte[] pattern;

    private final Grammar grammar;
    private final String text;
    final List<Placeholder> variables;
    private final TrialParser trials;

    /** Whether a reading needed only the likeliest filling for each metavariable. */
    boolean isPlain;

    /** The offset of syntax that the language certainly lacks, or {@link FlatTree#NONE}. */
    private int foreignSyntax = NONE;

    /** The trial with the likeliest fillings that has the least damage. */
    private @Nullable ParsedTrial closest;

    private ReadingSearch(Grammar grammar, String fragment, TreeParser parser, boolean onlyOwnParser) {
        this.grammar = grammar.withMacroArguments();
        var unescaped = new StringBuilder(new String(OsStrings.encode(fragment), StandardCharsets.ISO_8859_1));
        var escaped = new BitSet();
        for (Metavariable variable : Metavariable.allIn(unescaped.toString(), "$", Dialect.GREPH)) {
            if (variable.isEscaped()) {
                int backslash = variable.start() - 1 - escaped.cardinality();
                unescaped.deleteCharAt(backslash);
                escaped.set(backslash);
            }
        }
        pattern = unescaped.toString().getBytes(StandardCharsets.ISO_8859_1);
        text = OsStrings.decode(pattern);
        variables = Placeholder.allIn(pattern, grammar.facts, escaped);
        trials = new TrialParser(this.grammar, pattern, variables, parser, onlyOwnParser);
    }

    /** Searches with the language's own parser, and with tree-sitter only if there is none or it accepts no trial. */
    static ReadingSearch run(Grammar grammar, String fragment) {
        try (var parser = new TreeParser()) {
            var search = new ReadingSearch(grammar, fragment, parser, grammar.facts.has(Trait.OWN_PARSER));
            search.search();
            if (search.trials.onlyOwnParser && !search.isCode() && !search.findsForeignSyntax(false)) {
                search = new ReadingSearch(grammar, fragment, parser, false);
                search.search();
            }
            // Some grammars have no node for a semicolon that the language does not need.
            boolean mayDropSemicolon = search.trials.found.isEmpty()
                    && fragment.endsWith(";")
                    && !fragment.endsWith(";;")
                    && !grammar.facts.has(Trait.FLAT_BLOCKS);
            ReadingSearch shorter =
                    mayDropSemicolon ? run(grammar, fragment.substring(0, fragment.length() - 1)) : search;
            return shorter.trials.found.isEmpty() ? search : shorter;
        }
    }

    /**
     * Spares a search in several languages from loading tree-sitter only to learn that a pattern is meant for another.
     *
     * @param hidesHoles whether a metavariable could still be anything, since its other fillings have not been tried
     */
    private boolean findsForeignSyntax(boolean hidesHoles) {
        char[] code = new String(pattern, StandardCharsets.ISO_8859_1).toCharArray();
        for (Matcher free = Pattern.compile(FREE_TEXT).matcher(new String(code)); free.find(); ) {
            Arrays.fill(code, free.start(), free.end(), '"');
        }
        for (Placeholder variable : hidesHoles ? variables : List.<Placeholder>of()) {
            Arrays.fill(code, variable.start(), variable.end(), '"');
        }
        Matcher foreign =
                Pattern.compile(grammar.facts.get(TextFact.FOREIGN_SYNTAX)).matcher(new String(code));
        foreignSyntax = foreign.find() && foreign.end() > foreign.start() ? foreign.start() : NONE;
        return foreignSyntax != NONE;
    }

    List<Shape> readings() {
        return trials.readings();
    }

    boolean isCode() {
        return trials.isCode;
    }

    /** Returns the offset in the pattern to blame if it is no code. */
    int fault() {
        return closest == null || closest.tree() == null
                ? Math.max(0, foreignSyntax)
                : closest.trial().faultIn(closest.tree());
    }

    private void search() {
        if (text.isBlank()
                || (variables.size() == 1
                        && variables.get(0).end() - variables.get(0).start()
                                == text.strip().length())) {
            trials.isCode = true;
            return;
        }
        List<String> likeliest = new ArrayList<>();
        boolean hasSeveralForms = false;
        for (Placeholder variable : variables) {
            likeliest.add(variable.fillings().get(0));
            hasSeveralForms |= variable.hasSeveralForms();
        }
        // Nobody calls a constructor by that name, so it is the one call that is read as a declaration.
        String constructor = grammar.facts.get(TextFact.CONSTRUCTOR_NAME);
        boolean isConstructor = !constructor.isEmpty()
                && text.startsWith(constructor)
                && text.substring(constructor.length()).stripLeading().startsWith("(");
        List<String> contexts = contexts(isConstructor);
        List<ParsedTrial> outcomes = new ArrayList<>();
        for (String context : contexts) {
            outcomes.add(trials.attempt(context, likeliest));
        }
        if (!text.stripTrailing().endsWith("}") && (isConstructor || !hasWholeNode())) {
            List<String> bodies = grammar.facts.all(TextFact.EMPTY_BODIES);
            for (String body : bodies.isEmpty() ? List.of(" {}") : bodies) {
                for (String context : contexts) {
                    outcomes.add(trials.attempt(
                            context.replace(LanguageFacts.FRAGMENT, LanguageFacts.FRAGMENT + body), likeliest));
                }
            }
        }
        for (ParsedTrial outcome : outcomes) {
            // A trial that parses only with the help of its context shows no fault.
            boolean isCloser = closest == null
                    || (outcome.fault() != NONE && (closest.fault() == NONE || outcome.damage() < closest.damage()));
            closest = isCloser ? outcome : closest;
        }
        String declaration = grammar.facts.get(TextFact.DECLARATION_CONTEXT);
        if (!declaration.isEmpty() && trials.found.isEmpty() && text.contains("=")) {
            trials.attempt(declaration, likeliest);
        }
        isPlain = !trials.found.isEmpty();
        if (trials.onlyOwnParser && !trials.isCode && findsForeignSyntax(true)) {
            return;
        } else if (trials.found.isEmpty() && !variables.isEmpty()) {
            new FillingSearch(trials, outcomes).run();
        }
        if (isPlain) {
            addReadingsWithoutLists(outcomes, likeliest);
        }
        if (hasSeveralForms) {
            addOtherForms(outcomes);
        }
        if (!declaration.isEmpty() && assignsToName()) {
            trials.attempt(declaration, likeliest);
        }
    }

    private List<String> contexts(boolean isConstructor) {
        List<String> contexts = new ArrayList<>();
        String opening = grammar.facts.get(TextFact.BEFORE_INDENTED_CODE);
        for (String context : grammar.facts.contextsFor(text)) {
            if (!isConstructor || context.startsWith("class C {")) {
                // A directive of the C preprocessor needs its line end.
                contexts.add(text.startsWith("#") ? context + "\n" : context);
            }
        }
        // Code that was copied from the middle of a file has lost the indentation of only its first line.
        int margin = Integer.MAX_VALUE;
        for (String line : opening.isEmpty() || text.indexOf('\n') < 0
                ? new String[0]
                : text.substring(text.indexOf('\n') + 1).split("\n", -1)) {
            margin = line.isBlank()
                    ? margin
                    : Math.min(margin, line.length() - line.stripLeading().length());
        }
        if (margin > 0 && margin < Integer.MAX_VALUE) {
            contexts.add(1, opening + " ".repeat(margin) + LanguageFacts.FRAGMENT);
        }
        return contexts;
    }

    private boolean hasWholeNode() {
        for (Shape shape : trials.found.values()) {
            if (!(shape instanceof Branch branch) || branch.sort() != Sort.SIBLINGS) {
                return true;
            }
        }
        return false;
    }

    private boolean assignsToName() {
        for (Shape shape : trials.found.values()) {
            if (shape instanceof Branch branch
                    && !branch.isRun()
                    && grammar.is(Role.ASSIGNMENT, branch.kind())
                    && !(branch.children().get(0) instanceof Branch)) {
                return true;
            }
        }
        return false;
    }

    /** A filling before a comma may merge with the next element, as two names before one type do in Go. */
    private void addReadingsWithoutLists(List<ParsedTrial> outcomes, List<String> likeliest) {
        List<String> fillings = new ArrayList<>(likeliest);
        for (int i = 0; i < variables.size(); i++) {
            if (variables.get(i).isList()
                    && variables.get(i).end() < pattern.length
                    && pattern[variables.get(i).end()] == ',') {
                fillings.set(i, "");
            }
        }
        for (ParsedTrial outcome : fillings.equals(likeliest) ? List.<ParsedTrial>of() : outcomes) {
            if (outcome.hasReading()) {
                trials.attempt(outcome.trial().context, fillings);
            }
        }
    }

    /** Tries, in each context, the fillings that give a metavariable another meaning, as in the header of a loop. */
    private void addOtherForms(List<ParsedTrial> outcomes) {
        boolean isRead = !trials.found.isEmpty();
        for (ParsedTrial outcome : List.copyOf(outcomes)) {
            for (int i = 0;
                    i < variables.size()
                            && (trials.onlyOwnParser
                                    || outcome.hasReading()
                                    || !isRead
                                    || outcomes.indexOf(outcome) <= FillingSearch.USUAL_CONTEXTS);
                    i++) {
                List<String> options = variables.get(i).fillings();
                for (int choice = 1; choice < options.size() && variables.get(i).hasSeveralForms(); choice++) {
                    trials.attempt(outcome.trial().context, outcome.trial().fillingsWith(i, options.get(choice)));
                }
            }
        }
    }
}
