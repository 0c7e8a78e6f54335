package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.Dialect;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.lenient.Shape.Branch;
import dev.greph.internal.code.lenient.Shape.Hole;
import dev.greph.internal.code.lenient.Shape.Sort;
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
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parses a fragment of code in each of its language's contexts, with the likeliest filling for each metavariable. Only if
 * none of those trials parses are a missing body and other fillings tried.
 */
final class ReadingSearch {
    /**
     * How many contexts other fillings are tried in, and how many parses may bring no progress. A search without a language
     * pays this for each language in which the pattern makes no sense, and tree-sitter is slow on errors.
     */
    private static final int USUAL_CONTEXTS = 2;

    private static final int PROMISING_CONTEXTS = 2;
    private static final int MAX_PARSES = 200;

    /** An own parser gives up at the first error, in microseconds. */
    private static final int MAX_OWN_PARSES = 6000;

    /** How many of the trials that got furthest are changed again, in each round of a search with an own parser. */
    private static final int BEAM_WIDTH = 36;

    /** How many of those may differ only in their context. */
    private static final int CONTEXTS_PER_BEAM = 4;

    /** An own parser looks ahead, so this many metavariables after the point where it stopped may be to blame too. */
    private static final int LOOKAHEAD = 2;

    /** Strings, comments and markup, within which any text is valid. */
    private static final String FREE_TEXT = "(?s)\"[^\"\\\\]*\"|'[^'\\\\]*'|([\"'`#]|/|<\\S).*";

    /** The fragment without the backslashes of its escapes. */
    final byte[] pattern;

    /** The readings by their description, which is the same for those that differ only in their context. */
    private final Map<String, Shape> found = new LinkedHashMap<>();

    private final Map<String, Shape> withKeywordAsName = new LinkedHashMap<>();
    private final Grammar grammar;
    private final String text;
    final List<Placeholder> variables;
    private final TreeParser parser;

    /** Whether an own parser's refusal is final. */
    private final boolean onlyOwnParser;

    private int parsesLeft;

    /** Whether some trial has parsed. A fragment may do so and have no reading, as a comment or a lone operator does. */
    private boolean isCode;

    /** Whether a reading needed only the likeliest filling for each metavariable. */
    boolean isPlain;

    /** The offset of syntax that the language certainly lacks, or {@link FlatTree#NONE}. */
    private int foreignSyntax = NONE;

    /** The trial with the likeliest fillings that has the least damage. */
    private @Nullable ParsedTrial closest;

    /**
     * A trial and its tree.
     *
     * @param damage how many nodes lie within syntax errors or, without a tree, how many bytes of the pattern were left
     * @param fault the first node that is an error, or {@link FlatTree#NONE}
     */
    private record ParsedTrial(Trial trial, @Nullable FlatTree tree, int damage, int fault, boolean hasReading) {}

    private ReadingSearch(Grammar grammar, String fragment, TreeParser parser, boolean onlyOwnParser) {
        this.grammar = grammar.withMacroArguments();
        this.parser = parser;
        this.onlyOwnParser = onlyOwnParser;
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
        parsesLeft = onlyOwnParser ? MAX_OWN_PARSES : MAX_PARSES;
    }

    /** Searches with the language's own parser, and with tree-sitter only if there is none or it accepts no trial. */
    static ReadingSearch run(Grammar grammar, String fragment) {
        try (var parser = new TreeParser()) {
            var search = new ReadingSearch(grammar, fragment, parser, grammar.facts.has(Trait.OWN_PARSER));
            search.search();
            if (search.onlyOwnParser && !search.isCode && !search.findsForeignSyntax(false)) {
                search = new ReadingSearch(grammar, fragment, parser, false);
                search.search();
            }
            // Some grammars have no node for a semicolon that the language does not need.
            boolean mayDropSemicolon = search.found.isEmpty()
                    && fragment.endsWith(";")
                    && !fragment.endsWith(";;")
                    && !grammar.facts.has(Trait.FLAT_BLOCKS);
            ReadingSearch shorter =
                    mayDropSemicolon ? run(grammar, fragment.substring(0, fragment.length() - 1)) : search;
            return shorter.found.isEmpty() ? search : shorter;
        }
    }

    /** Spares a search in several languages from loading tree-sitter only to learn that a pattern is meant for another.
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
        return new ArrayList<>((found.isEmpty() ? withKeywordAsName : found).values());
    }

    boolean isCode() {
        return isCode;
    }

    /** Returns the offset in the pattern to blame if it is no code. */
    int fault() {
        return closest == null || closest.tree == null
                ? Math.max(0, foreignSyntax)
                : closest.trial.faultIn(closest.tree);
    }

    private void search() {
        if (text.isBlank()
                || (variables.size() == 1
                        && variables.get(0).end() - variables.get(0).start()
                                == text.strip().length())) {
            isCode = true;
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
            outcomes.add(attempt(context, likeliest));
        }
        if (!text.stripTrailing().endsWith("}") && (isConstructor || !hasWholeNode())) {
            List<String> bodies = grammar.facts.all(TextFact.EMPTY_BODIES);
            for (String body : bodies.isEmpty() ? List.of(" {}") : bodies) {
                for (String context : contexts) {
                    outcomes.add(
                            attempt(context.replace(LanguageFacts.FRAGMENT, LanguageFacts.FRAGMENT + body), likeliest));
                }
            }
        }
        for (ParsedTrial outcome : outcomes) {
            // A trial that parses only with the help of its context shows no fault.
            boolean isCloser = closest == null
                    || (outcome.fault != NONE && (closest.fault == NONE || outcome.damage < closest.damage));
            closest = isCloser ? outcome : closest;
        }
        String declaration = grammar.facts.get(TextFact.DECLARATION_CONTEXT);
        if (!declaration.isEmpty() && found.isEmpty() && text.contains("=")) {
            attempt(declaration, likeliest);
        }
        isPlain = !found.isEmpty();
        if (onlyOwnParser && !isCode && findsForeignSyntax(true)) {
            return;
        } else if (found.isEmpty() && !variables.isEmpty()) {
            varyFillings(outcomes);
        }
        if (isPlain) {
            addReadingsWithoutLists(outcomes, likeliest);
        }
        if (hasSeveralForms) {
            addOtherForms(outcomes);
        }
        if (!declaration.isEmpty() && assignsToName()) {
            attempt(declaration, likeliest);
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
        for (Shape shape : found.values()) {
            if (!(shape instanceof Branch branch) || branch.sort() != Sort.SIBLINGS) {
                return true;
            }
        }
        return false;
    }

    private boolean assignsToName() {
        for (Shape shape : found.values()) {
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
            if (outcome.hasReading) {
                attempt(outcome.trial.context, fillings);
            }
        }
    }

    /** Tries, in each context, the fillings that give a metavariable another meaning, as in the header of a loop. */
    private void addOtherForms(List<ParsedTrial> outcomes) {
        boolean isRead = !found.isEmpty();
        for (ParsedTrial outcome : List.copyOf(outcomes)) {
            for (int i = 0;
                    i < variables.size()
                            && (onlyOwnParser
                                    || outcome.hasReading
                                    || !isRead
                                    || outcomes.indexOf(outcome) <= USUAL_CONTEXTS);
                    i++) {
                List<String> options = variables.get(i).fillings();
                for (int choice = 1; choice < options.size() && variables.get(i).hasSeveralForms(); choice++) {
                    attempt(outcome.trial.context, with(outcome.trial.fillings, i, options.get(choice)));
                }
            }
        }
    }

    /** Adds to the outcomes those with other fillings that have a reading. */
    private void varyFillings(List<ParsedTrial> outcomes) {
        List<ParsedTrial> starts = new ArrayList<>(outcomes);
        List<String> withoutLists = new ArrayList<>();
        for (Placeholder variable : variables) {
            withoutLists.add(variable.isList() ? "" : variable.fillings().get(0));
        }
        for (int i = 0;
                i < starts.size()
                        && (onlyOwnParser || i < USUAL_CONTEXTS)
                        && Collections.frequency(withoutLists, "") > 1;
                i++) {
            ParsedTrial outcome = attempt(starts.get(i).trial.context, withoutLists);
            if (outcome.hasReading) {
                outcomes.add(outcome);
            }
        }
        if (!found.isEmpty()) {
            return;
        }
        if (onlyOwnParser) {
            for (int round = 0; round < variables.size() && !starts.isEmpty(); round++) {
                parsesLeft = MAX_OWN_PARSES;
                starts = advance(starts, outcomes);
            }
            return;
        }
        if (variables.get(0).start() == 0
                && variables.get(0).fillings().indexOf(Placeholder.modifierIn(grammar.facts)) == 1) {
            // A fragment that starts with a modifier looks broken in every context, so none of them is promising.
            for (ParsedTrial start : starts) {
                change(start, 0, 1, outcomes);
            }
            if (!found.isEmpty()) {
                return;
            }
        }
        starts.subList(Math.min(USUAL_CONTEXTS, starts.size()), starts.size())
                .sort(Comparator.comparingInt(ParsedTrial::damage));
        starts = new ArrayList<>(starts.subList(0, Math.min(starts.size(), USUAL_CONTEXTS + PROMISING_CONTEXTS)));
        starts.sort(Comparator.comparingInt(ParsedTrial::damage));
        for (ParsedTrial start : starts) {
            parsesLeft = MAX_PARSES / starts.size();
            for (ParsedTrial best = start; best != null && !best.hasReading; ) {
                best = improve(best, outcomes);
            }
        }
    }

    /**
     * Changes one filling in each of some trials that an own parser has declined, with the likelier fillings first. Returns
     * the new trials in which the parser got furthest.
     */
    private List<ParsedTrial> advance(List<ParsedTrial> starts, List<ParsedTrial> outcomes) {
        List<ParsedTrial> better = new ArrayList<>();
        for (int choice = 1; found.isEmpty() && parsesLeft > 0 && choice < Placeholder.MAX_FILLINGS; choice++) {
            for (ParsedTrial start : starts) {
                int stop = start.tree == null ? pattern.length - start.damage : pattern.length;
                for (int i = 0;
                        i < variables.size()
                                && (i < LOOKAHEAD
                                        || variables.get(i - LOOKAHEAD).start() < stop);
                        i++) {
                    ParsedTrial next = change(start, i, choice, outcomes);
                    if (next.tree == null && next.damage < start.damage) {
                        better.add(next);
                    }
                }
            }
        }
        if (!found.isEmpty()) {
            return List.of();
        }
        better.sort(Comparator.comparingInt(ParsedTrial::damage));
        List<ParsedTrial> beam = new ArrayList<>();
        Map<List<String>, Integer> counts = new HashMap<>();
        for (ParsedTrial each : better) {
            if (beam.size() < BEAM_WIDTH && counts.merge(each.trial.fillings, 1, Integer::sum) <= CONTEXTS_PER_BEAM) {
                beam.add(each);
            }
        }
        return beam;
    }

    /** Returns a trial that differs in one filling and has less damage, or null. The metavariables near the fault come first. */
    private @Nullable ParsedTrial improve(ParsedTrial from, List<ParsedTrial> outcomes) {
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < variables.size(); i++) {
            order.add(i);
        }
        order.sort(Comparator.comparingInt(index -> distanceToFault(from, index)));
        ParsedTrial best = from;
        for (int index : order) {
            for (int choice = 0; choice < variables.get(index).fillings().size() && !best.hasReading; choice++) {
                ParsedTrial next = change(from, index, choice, outcomes);
                best = next.hasReading || next.damage < best.damage ? next : best;
            }
            if (best.hasReading
                    || best.damage * 2 < from.damage
                    || (best.damage < from.damage && best.fault > from.fault)) {
                break;
            }
        }
        parsesLeft += best.damage < from.damage ? Placeholder.MAX_FILLINGS : 0;
        return best.hasReading || best.damage < from.damage ? best : null;
    }

    private static int distanceToFault(ParsedTrial outcome, int index) {
        FlatTree tree = outcome.tree;
        return tree == null || outcome.fault == NONE
                ? 0
                : Math.max(
                        0,
                        Math.max(
                                tree.start(outcome.fault) - outcome.trial.ends[index],
                                outcome.trial.starts[index] - tree.end(outcome.fault)));
    }

    /** Tries a filling for one metavariable, alone and along with its like. Returns the trial that came closest. */
    private ParsedTrial change(ParsedTrial from, int index, int choice, List<ParsedTrial> outcomes) {
        List<String> options = variables.get(index).fillings();
        if (choice >= options.size() || parsesLeft <= 0 || options.get(choice).equals(from.trial.fillings.get(index))) {
            return from;
        }
        List<String> alone = with(from.trial.fillings, index, options.get(choice));
        List<String> together = new ArrayList<>(alone);
        for (int other = index + 1; other < variables.size() && isBeside(other); other++) {
            if (variables.get(other).fillings().equals(options)) {
                together.set(other, options.get(choice));
            }
        }
        ParsedTrial best = attempt(from.trial.context, alone);
        if (!best.hasReading && !together.equals(alone)) {
            ParsedTrial other = attempt(from.trial.context, together);
            best = other.hasReading || other.damage < best.damage ? other : best;
        }
        if (best.hasReading) {
            outcomes.add(best);
        }
        return best;
    }

    /** Two readings that look alike still differ if their last hole plays another part, as a result and a body do. */
    private String keyOf(Shape shape) {
        Shape last = shape instanceof Branch branch
                ? branch.children().get(branch.children().size() - 1)
                : shape;
        return Descriptions.of(grammar, shape)
                + (last instanceof Hole ? last.place().field() : 0);
    }

    private static List<String> with(List<String> fillings, int index, String filling) {
        List<String> changed = new ArrayList<>(fillings);
        changed.set(index, filling);
        return changed;
    }

    /** Whether no bracket lies between a metavariable and the one before it. */
    private boolean isBeside(int index) {
        for (int at = variables.get(index - 1).end(); at < variables.get(index).start(); at++) {
            if ("(){}".indexOf(pattern[at]) >= 0) {
                return false;
            }
        }
        return true;
    }

    /** Parses one trial, and keeps its reading if it has one. */
    private ParsedTrial attempt(String context, List<String> fillings) {
        parsesLeft--;
        var trial = new Trial(pattern, context, variables, fillings);
        FlatTree tree = trial.start == trial.end
                ? null
                : onlyOwnParser
                        ? parser.parseByLanguage(grammar, trial.source, null)
                        : parser.parse(grammar, trial.source, 0, trial.source.bytes().length);
        if (tree == null) {
            int progress =
                    onlyOwnParser && trial.start < trial.end ? trial.progressInPattern(parser.progress(grammar)) : 0;
            return new ParsedTrial(trial, null, pattern.length - progress, NONE, false);
        }
        int damage = 0;
        int fault = NONE;
        for (int node = 0; node < tree.size(); node++) {
            if (tree.isMissing(node) || tree.kind(node) == Grammar.ERROR) {
                damage += tree.after(node) - node;
                fault = fault == NONE ? node : fault;
            }
        }
        if (damage > 0) {
            isCode |= trial.isOneToken(tree);
            return new ParsedTrial(trial, tree, damage, fault, false);
        }
        var reader = new ShapeReader(trial, tree);
        Shape shape = reader.read();
        isCode |= shape != null
                ? !(onlyOwnParser && reader.usesKeywordAsName)
                : !onlyOwnParser && !trial.leansOnContext(tree);
        if (shape != null) {
            (reader.usesKeywordAsName ? withKeywordAsName : found).putIfAbsent(keyOf(shape), shape);
        }
        boolean hasReading = shape != null && !reader.usesKeywordAsName;
        // A trial that parses but has no reading counts as a bad one, so that any error that can be mended comes first.
        return new ParsedTrial(trial, tree, hasReading ? 0 : tree.size(), NONE, hasReading);
    }
}
