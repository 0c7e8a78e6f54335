package dev.greph.internal.code.lenient;

import dev.greph.code.Dialect;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.lenient.Shape.Branch;
import dev.greph.internal.code.lenient.Shape.Sort;
import dev.greph.internal.code.pattern.Metavariable;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.code.tree.Trait;
import dev.greph.internal.code.tree.TreeParser;
import dev.greph.text.PatternException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the ways to read a fragment of code. It is parsed in each of its language's contexts with the likeliest filling
 * for each metavariable. Only if none of those parses are a missing body and other fillings tried.
 * This is also the test of whether a pattern or a template is code at all.
 */
public final class Readings {
    /**
     * How many contexts other fillings are tried in, and how many parses that may take. A search without a language pays
     * this for each language in which the pattern makes no sense, and tree-sitter is slow on errors.
     */
    private static final int PROMISING_CONTEXTS = 2;

    private static final int USUAL_CONTEXTS = 2;

    private static final int MAX_PARSES = 200;

    /** An own parser gives up at the first error, in microseconds. */
    private static final int MAX_OWN_PARSES = 5000;

    private final Grammar grammar;
    private final byte[] pattern;
    private final List<Placeholder> variables;
    private final TreeParser parser;

    /** The readings by their description, which is the same for those that differ only in their context. */
    private final Map<String, Shape> found = new LinkedHashMap<>();

    private int parsesLeft;

    /** Whether an own parser's refusal is final. It gives no tree then, so nothing shows how near a trial came. */
    private final boolean onlyOwnParser;

    /** Whether some trial has parsed. A fragment may do so and have no reading, as a comment or a lone operator does. */
    private boolean isCode;

    /** The failed trial with the least damage, and its tree. */
    private @Nullable Failure closest;

    private @Nullable FlatTree closestTree;

    /** A trial that has failed, and how many of its nodes lie within syntax errors. */
    private record Failure(Trial trial, int damage) {}

    private Readings(Grammar grammar, String text, TreeParser parser, boolean onlyOwnParser) {
        this.onlyOwnParser = onlyOwnParser;
        this.grammar = grammar;
        this.parser = parser;
        pattern = OsStrings.encode(text);
        variables = Placeholder.allIn(pattern, grammar.language);
        parsesLeft = onlyOwnParser ? MAX_OWN_PARSES : MAX_PARSES;
    }

    /** Returns the readings of a fragment. There are none if it parses nowhere, or is only a metavariable. */
    static List<Shape> of(Grammar grammar, String text) {
        return read(grammar, text).plausible();
    }

    private static Readings read(Grammar grammar, String text) {
        try (var parser = new TreeParser()) {
            var readings = new Readings(grammar, text, parser, grammar.facts.has(Trait.OWN_PARSER));
            readings.search(text);
            if (readings.onlyOwnParser && !readings.isCode) {
                readings = new Readings(grammar, text, parser, false);
                readings.search(text);
            }
            return readings;
        }
    }

    /**
     * Throws a {@link QueryException} that points at the fault, unless a fragment is code. A custom language has no known
     * contexts, so all its fragments pass.
     */
    public static void requireCode(Grammar grammar, String fragment, boolean isTemplate) {
        Readings readings = grammar.language instanceof Language
                ? read(grammar, isTemplate ? asPattern(fragment) : fragment)
                : null;
        if (readings == null || readings.isCode) {
            return;
        }
        int offset = readings.closest == null || readings.closestTree == null
                ? 0
                : readings.closest.trial.faultIn(readings.closestTree);
        int fault = Math.min(
                fragment.length(),
                OsStrings.decode(Arrays.copyOf(readings.pattern, offset)).length());
        long line = fragment.substring(0, fault).chars().filter(c -> c == '\n').count() + 1;
        int column = fragment.codePointCount(fragment.lastIndexOf('\n', fault - 1) + 1, fault) + 1;
        String reason = "the " + (isTemplate ? "template" : "pattern") + " is not valid " + grammar.language
                + ", at line " + line + ", column " + column;
        throw new QueryException(String.valueOf(new PatternException(reason, fragment, fault, fault + 1).getMessage()));
    }

    /** Returns a pattern that parses as a template does, and is as long. A pasted name such as {@code get$X} is one name. */
    static String asPattern(String template) {
        char[] text = template.toCharArray();
        for (Metavariable variable : Metavariable.allIn(template, "$", Dialect.GREPH)) {
            if (variable.isEscaped()) {
                text[variable.start() - 1] = ' ';
            } else if (variable.isPartOfWordIn(template) || Metavariable.charAt(template, variable.end()) == '$') {
                Arrays.fill(text, variable.start(), variable.end(), 'x');
            }
        }
        return new String(text);
    }

    private boolean isOneVariable(String text) {
        return variables.size() == 1
                && variables.get(0).end() - variables.get(0).start()
                        == text.strip().length();
    }

    private void search(String text) {
        if (text.isBlank() || isOneVariable(text)) {
            isCode = true;
            return;
        }
        List<String> likeliest = new ArrayList<>();
        for (Placeholder variable : variables) {
            likeliest.add(variable.fillings().get(0));
        }
        List<String> contexts = new ArrayList<>();
        for (String context : grammar.facts.contextsFor(text)) {
            // A directive of the C preprocessor needs its line end.
            contexts.add(text.startsWith("#") ? context + "\n" : context);
        }
        // Nobody calls a constructor by that name, so it is the one call that is read as a declaration.
        String constructor = grammar.facts.get(TextFact.CONSTRUCTOR_NAME);
        boolean isConstructor = !constructor.isEmpty()
                && text.startsWith(constructor)
                && text.substring(constructor.length()).stripLeading().startsWith("(");
        if (isConstructor) {
            contexts.removeIf(context -> !context.startsWith("class C {"));
        }
        List<Failure> failures = new ArrayList<>();
        for (String context : contexts) {
            failures.add(attempt(context, likeliest));
        }
        boolean mayLackBody = !text.stripTrailing().endsWith("}");
        if (mayLackBody && (isConstructor || !hasWholeNode())) {
            List<String> bodies = grammar.facts.all(TextFact.EMPTY_BODIES);
            for (String body : bodies.isEmpty() ? List.of(" {}") : bodies) {
                for (String context : contexts) {
                    failures.add(
                            attempt(context.replace(LanguageFacts.FRAGMENT, LanguageFacts.FRAGMENT + body), likeliest));
                }
            }
        }
        boolean hasSeveralForms = false;
        for (Placeholder variable : variables) {
            hasSeveralForms |= variable.hasSeveralForms();
        }
        if (hasSeveralForms || (found.isEmpty() && !variables.isEmpty())) {
            varyFillings(failures);
        }
        String declaration = grammar.facts.get(TextFact.DECLARATION_CONTEXT);
        if (!declaration.isEmpty() && assignsToName()) {
            attempt(declaration, likeliest);
        }
    }

    private boolean assignsToName() {
        for (Shape shape : found.values()) {
            if (kindName(shape).equals("assignment_expression")
                    && !(((Branch) shape).children().get(0) instanceof Branch)) {
                return true;
            }
        }
        return false;
    }

    /** Adds, for a Go declaration such as {@code import "fmt"}, the reading that it has within a group. */
    private void addGroupedEntries(List<Shape> shapes) {
        for (Shape shape : List.copyOf(shapes)) {
            if (shape instanceof Branch declaration
                    && declaration.children().size() == 2
                    && declaration.children().get(1) instanceof Branch entry
                    && grammar.is(Role.GROUP_ENTRY, entry.kind())) {
                shapes.add(new Branch(
                        entry.place(), entry.kind(), entry.children(), Sort.GROUPED, entry.hasChoice(), true));
            }
        }
    }

    private boolean hasWholeNode() {
        for (Shape shape : found.values()) {
            if (!(shape instanceof Branch branch) || branch.sort() != Sort.SIBLINGS) {
                return true;
            }
        }
        return false;
    }

    private void varyFillings(List<Failure> failures) {
        List<Failure> promising = new ArrayList<>(failures);
        // The first contexts are the usual ones, and are tried whatever their damage.
        promising
                .subList(Math.min(USUAL_CONTEXTS, failures.size()), failures.size())
                .sort(Comparator.comparingInt(Failure::damage));
        // An own parser does not say how far it got, so there every context is as promising as any other.
        int count = onlyOwnParser ? promising.size() : USUAL_CONTEXTS + PROMISING_CONTEXTS;
        List<Failure> best = new ArrayList<>(promising.subList(0, Math.min(count, promising.size())));
        int choices = variables.stream()
                .mapToInt(variable -> variable.fillings().size())
                .max()
                .orElse(0);
        for (int choice = 1; choice < choices; choice++) {
            boolean isRead = !found.isEmpty();
            for (int i = 0; i < best.size(); i++) {
                Failure varied = vary(best.get(i), choice, isRead);
                if (found.isEmpty() && !best.get(i).equals(promising.get(i))) {
                    // An earlier change may have lessened the damage only by chance.
                    vary(new Failure(promising.get(i).trial, 0), choice, false);
                }
                best.set(i, varied);
            }
        }
    }

    /**
     * Tries one more filling for each metavariable, alone and along with its like. Returns the trial that came closest.
     *
     * @param isRead whether there is a reading already, so that only further forms of it are wanted
     */
    private Failure vary(Failure from, int choice, boolean isRead) {
        Failure best = from;
        for (int i = 0; i < variables.size(); i++) {
            List<String> options = variables.get(i).fillings();
            if (choice >= options.size() || (isRead && !variables.get(i).hasSeveralForms())) {
                continue;
            }
            List<String> alone = new ArrayList<>(best.trial.fillings);
            alone.set(i, options.get(choice));
            List<String> together = new ArrayList<>(alone);
            for (int other = i + 1; other < variables.size() && isBeside(other); other++) {
                if (variables.get(other).fillings().equals(options)) {
                    together.set(other, options.get(choice));
                }
            }
            for (List<String> fillings : alone.equals(together) ? List.of(alone) : List.of(alone, together)) {
                Failure next = parsesLeft > 0 ? attempt(from.trial.context, fillings) : best;
                best = next.damage > 0 && next.damage < best.damage ? next : best;
            }
        }
        return best;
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
    private Failure attempt(String context, List<String> fillings) {
        parsesLeft--;
        var trial = new Trial(pattern, context, variables, fillings);
        FlatTree tree = trial.start == trial.end
                ? null
                : onlyOwnParser
                        ? parser.parseWithoutFallback(grammar, trial.source)
                        : parser.parse(grammar, trial.source, 0, trial.source.bytes().length);
        if (tree == null) {
            return new Failure(trial, Integer.MAX_VALUE);
        }
        int damage = 0;
        for (int node = 0; node < tree.size(); node++) {
            if (tree.isMissing(node) || tree.kind(node) == Grammar.ERROR) {
                damage += tree.after(node) - node;
            }
        }
        Shape shape = damage == 0 ? new ShapeReader(trial, tree).read() : null;
        if (shape != null) {
            found.putIfAbsent(Descriptions.of(grammar, shape), shape);
        }
        isCode |= shape != null || (damage == 0 ? !trial.leansOnContext(tree) : trial.isOneToken(tree));
        var failure = new Failure(trial, damage == 0 && shape == null ? Integer.MAX_VALUE : damage);
        if (closest == null || failure.damage < closest.damage) {
            closest = failure;
            closestTree = tree;
        }
        return failure;
    }

    /** Leaves out the readings that parse, but that nobody who wrote the fragment would have meant. */
    private List<Shape> plausible() {
        List<Shape> all = new ArrayList<>(found.values());
        if (all.size() > 1) {
            // A call is not the declaration of what it calls, though both may be spelled alike.
            keepIfAny(all, this::isCall, shape -> isCall(shape) || mayLookLikeCall(shape));
            keepIfAny(all, shape -> !is(Sort.SIBLINGS, shape), shape -> !is(Sort.SIBLINGS, shape));
            keepIfAny(all, this::isWholeBranch, shape -> !is(Sort.HEADER, shape) || declaresFunction(shape));
            // A lone name is not the statement that it would be with a semicolon.
            keepIfAny(all, shape -> !(shape instanceof Branch), shape -> !is(Sort.UNTERMINATED, shape));
        }
        addGroupedEntries(all);
        return List.copyOf(all);
    }

    private static void keepIfAny(List<Shape> shapes, Predicate<Shape> condition, Predicate<Shape> kept) {
        for (Shape shape : shapes) {
            if (condition.test(shape)) {
                shapes.removeIf(kept.negate());
                return;
            }
        }
    }

    private boolean isWholeBranch(Shape shape) {
        // The grammar lets an enum's constant have modifiers, so that it looks like the header of a constructor.
        return !(shape instanceof Branch)
                || (is(Sort.WHOLE, shape) && !kindName(shape).equals("enum_constant"));
    }

    /** In some languages a signature alone declares a function too, and then the pattern means both. */
    private boolean declaresFunction(Shape shape) {
        return kindName(shape).contains("function") || kindName(shape).contains("method");
    }

    private boolean isCall(Shape shape) {
        String kind = kindName(shape);
        return is(Sort.WHOLE, shape) && (kind.contains("call") || kind.contains("invocation"));
    }

    /** Such are a pattern that takes a value apart, a macro, and a clause whose keyword is elsewhere a name. */
    private boolean mayLookLikeCall(Shape shape) {
        return kindName(shape).contains("pattern")
                || kindName(shape).startsWith("macro")
                || (shape instanceof Branch branch
                        && !branch.isRun()
                        && branch.children().get(0) instanceof Shape.Token first
                        && !first.named());
    }

    private String kindName(Shape shape) {
        return shape instanceof Branch branch && !branch.isRun() ? grammar.kindName(branch.kind()) : "";
    }

    private static boolean is(Sort sort, Shape shape) {
        return shape instanceof Branch branch && branch.sort() == sort;
    }
}
