package dev.greph.internal.code.lenient;

import dev.greph.code.Dialect;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.lenient.Shape.Branch;
import dev.greph.internal.code.lenient.Shape.Place;
import dev.greph.internal.code.lenient.Shape.Sort;
import dev.greph.internal.code.pattern.Metavariable;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.Trait;
import dev.greph.text.PatternException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The ways to read a fragment of code, and the one answer to whether a pattern or a template is code at all. */
public final class Readings {
    private final Grammar grammar;
    private final ReadingSearch search;

    /** The fragment without the backslashes of its escapes. */
    final byte[] pattern;

    /** There are none if the fragment parses nowhere, or is only a metavariable. */
    final List<Shape> shapes;

    Readings(Grammar grammar, String fragment) {
        this.grammar = grammar;
        search = ReadingSearch.run(grammar, fragment);
        pattern = search.pattern;
        shapes = plausible(search.readings());
    }

    /** Returns the matcher for further code that has the fragment's very tokens, or null if none can be meant. */
    @Nullable
    VerbatimMatcher verbatim() {
        if (grammar.facts.has(Trait.ANY_TEXT_PARSES)) {
            return null;
        }
        for (Placeholder variable : search.variables) {
            if (variable.isList()) {
                return null;
            }
        }
        String keyword = "";
        for (Shape shape : shapes) {
            // An expression is not the declaration that is spelled like it.
            if (!(shape instanceof Branch branch)
                    || isHoleInParentheses(shape)
                    || (search.isPlain && (isCall(shape) || isOperation(shape)))) {
                return null;
            }
            if (kindName(shape).endsWith("statement")
                    && branch.children().get(0) instanceof Shape.Token first
                    && kindName(shape).startsWith(grammar.kindName(first.kind()))) {
                keyword = grammar.kindName(first.kind());
            }
        }
        // Trying every node would cost a tenth of a search, and the kinds that start with a keyword are named after it.
        var kinds = new BitSet();
        boolean isTerminated = pattern[pattern.length - 1] == ';';
        for (int kind = 0; kind < grammar.kindCount(); kind++) {
            kinds.set(
                    kind,
                    grammar.isNamed(kind)
                            && !grammar.isIdentifier(kind)
                            && !grammar.is(Role.LITERAL, kind)
                            && !(isTerminated && lacksSemicolon(kind))
                            && grammar.kindName(kind).contains(keyword));
        }
        var keywords = new BitSet();
        var names = new BitSet();
        for (Shape shape : search.isPlain ? shapes : List.<Shape>of()) {
            addTokens(shape, keywords, names);
        }
        keywords.andNot(names);
        return new VerbatimMatcher(grammar, pattern, search.variables, kinds, keywords);
    }

    /** Whether a kind is one of the common ones that never end with a semicolon. */
    private boolean lacksSemicolon(int kind) {
        String name = grammar.kindName(kind);
        return grammar.is(Role.CHAIN_LINK, kind)
                || grammar.is(Role.STRING, kind)
                || grammar.is(Role.COMMENT, kind)
                || name.endsWith("_expression")
                || name.endsWith("_type")
                || name.startsWith("argument");
    }

    /** Marks the offset of each token in one of two sets, by whether the token is named. */
    private static void addTokens(Shape shape, BitSet unnamed, BitSet named) {
        if (shape instanceof Shape.Token token) {
            (token.named() ? named : unnamed).set(token.place().start());
        } else if (shape instanceof Branch branch) {
            for (Shape child : branch.children()) {
                addTokens(child, unnamed, named);
            }
        }
    }

    private boolean isOperation(Shape shape) {
        int kind = ParsedTemplate.kindOf(shape);
        return is(Sort.WHOLE, shape) && (grammar.is(Role.OPERATION, kind) || grammar.is(Role.CHAIN_LINK, kind));
    }

    private boolean isHoleInParentheses(Shape shape) {
        return shape instanceof Branch branch
                && grammar.is(Role.PARENTHESES, branch.kind())
                && branch.children().size() == 3
                && branch.children().get(1) instanceof Shape.Hole;
    }

    /**
     * Throws a {@link QueryException} that points at the fault, unless a fragment is code. A custom language has no known
     * contexts, so all its fragments pass.
     */
    public static void requireCode(Grammar grammar, String fragment, boolean isTemplate) {
        if (grammar.language instanceof Language) {
            new Readings(grammar, isTemplate ? asPattern(fragment) : fragment).requireCode(fragment, isTemplate);
        }
    }

    /** Throws unless the fragment is code, and quotes it as the user wrote it. */
    void requireCode(String written, boolean isTemplate) {
        if (search.isCode()) {
            return;
        }
        int fault = Math.min(
                written.length(),
                OsStrings.decode(Arrays.copyOf(search.pattern, search.fault())).length());
        long line = written.substring(0, fault).chars().filter(c -> c == '\n').count() + 1;
        int column = written.codePointCount(written.lastIndexOf('\n', fault - 1) + 1, fault) + 1;
        String reason = "the " + (isTemplate ? "template" : "pattern") + " is not valid " + grammar.language
                + ", at line " + line + ", column " + column;
        throw new QueryException(String.valueOf(new PatternException(reason, written, fault, fault + 1).getMessage()));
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

    /** Leaves out the readings that parse, but that nobody who wrote the fragment would have meant. */
    private List<Shape> plausible(List<Shape> all) {
        if (all.size() > 1) {
            // A call is not the declaration of what it calls, though both may be spelled alike.
            keepIfAny(all, this::isCall, shape -> isCall(shape) || mayLookLikeCall(shape));
            keepIfAny(all, shape -> !is(Sort.SIBLINGS, shape), shape -> !is(Sort.SIBLINGS, shape));
            keepIfAny(all, this::isWholeBranch, shape -> !is(Sort.HEADER, shape) || declaresFunction(shape));
            // A product is not the declaration of a pointer.
            keepIfAny(
                    all,
                    this::isSpacedOperation,
                    shape -> startsWithKeyword(shape)
                            || !(kindName(shape).contains("declar")
                                    || kindName(shape).contains("parameter")));
            // Parentheses around one hole are not those of a call or a signature.
            keepIfAny(all, this::isHoleInParentheses, this::isHoleInParentheses);
            // A lone name is not the statement that it would be with a semicolon.
            keepIfAny(all, shape -> !(shape instanceof Branch), shape -> !is(Sort.UNTERMINATED, shape));
        }
        new DerivedReadings(grammar, all).addAll();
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

    /** Whether a shape is an operator that has as much space before it as after it, with two operands. */
    private boolean isSpacedOperation(Shape shape) {
        if (!(shape instanceof Branch branch)
                || !grammar.is(Role.OPERATION, branch.kind())
                || branch.children().size() != 3) {
            return false;
        }
        Place operator = branch.children().get(1).place();
        return operator.start() > 0
                && operator.end() < pattern.length
                && (pattern[operator.start() - 1] == ' ') == (pattern[operator.end()] == ' ');
    }

    /** Tells the declaration {@code char * text} from a product. The grammar would also accept {@code char} as a variable. */
    private boolean startsWithKeyword(Shape shape) {
        return shape instanceof Branch branch
                && branch.children().get(0) instanceof Shape.Token first
                && !grammar.isIdentifier(first.kind());
    }

    private boolean isWholeBranch(Shape shape) {
        // The grammar lets an enum's constant have modifiers, so that it looks like the header of a constructor.
        return !(shape instanceof Branch branch)
                || (is(Sort.WHOLE, shape) && (branch.isRun() || !grammar.is(Role.ENUM_CONSTANT, branch.kind())));
    }

    /** In some languages a signature alone declares a function too, and then the pattern means both. */
    private boolean declaresFunction(Shape shape) {
        return kindName(shape).contains("function") || kindName(shape).contains("method");
    }

    private boolean isCall(Shape shape) {
        String kind = kindName(shape);
        // The grammar lets a string be called, but in C that is an operand of inline assembly.
        boolean callsString = shape instanceof Branch branch
                && branch.children().size() == 2
                && grammar.is(
                        Role.STRING, ParsedTemplate.kindOf(branch.children().get(0)));
        return !callsString && is(Sort.WHOLE, shape) && (kind.contains("call") || kind.contains("invocation"));
    }

    /** Whether a reading is a destructuring pattern, a macro, or a clause such as {@code catch (e)}. */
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
