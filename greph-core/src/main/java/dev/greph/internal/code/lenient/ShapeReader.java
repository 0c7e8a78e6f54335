package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.QueryException;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.lenient.Shape.AnyOrder;
import dev.greph.internal.code.lenient.Shape.AnyString;
import dev.greph.internal.code.lenient.Shape.Branch;
import dev.greph.internal.code.lenient.Shape.Chain;
import dev.greph.internal.code.lenient.Shape.ListHole;
import dev.greph.internal.code.lenient.Shape.Place;
import dev.greph.internal.code.lenient.Shape.Sort;
import dev.greph.internal.code.lenient.Shape.Token;
import dev.greph.internal.code.names.Scopes;
import dev.greph.internal.code.pattern.Metavariable;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.code.tree.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Cuts a pattern's own nodes out of the tree of a trial that has parsed, and turns them into shapes. */
final class ShapeReader {
    private static final int MAX_DEPTH = 500;

    /** What a context may add to a pattern that stops before its body, without the blanks. */
    private static final Set<String> BODIES = Set.of("{}", ":pass", "pass", "end");

    /** The keywords that start a statement or a clause in most of the languages that have them. */
    private static final Set<String> CONTROL_WORDS = Set.of(
            "if",
            "else",
            "for",
            "foreach",
            "while",
            "switch",
            "catch",
            "try",
            "finally",
            "return",
            "throw",
            "with",
            "when",
            "function");

    /** Whether the reading has a keyword as a name, which makes it one of last resort. */
    boolean usesKeywordAsName;

    private final Trial trial;
    private final FlatTree tree;
    private final LanguageFacts facts;
    private final Leniency leniency;
    private final BitSet placed = new BitSet();
    private Sort sort = Sort.WHOLE;
    private boolean isSound = true;

    ShapeReader(Trial trial, FlatTree tree) {
        this.trial = trial;
        this.tree = tree;
        facts = tree.grammar.facts;
        leniency = Leniency.of(tree.grammar);
    }

    /** Returns the reading, or null if the pattern or one of its metavariables has not come out as whole nodes. */
    @Nullable
    Shape read() {
        int top = innermostAround(0, trial.start, trial.end);
        List<Integer> run = new ArrayList<>();
        for (int child = tree.firstChild(top); child != NONE; child = tree.nextSibling(child)) {
            if (end(child) > trial.start && start(child) < trial.end) {
                run.add(child);
            }
        }
        int first = run.isEmpty() ? top : run.get(0);
        int last = run.isEmpty() ? top : run.get(run.size() - 1);
        boolean holdsStatements = isSequence(top) && tree.isNamed(first);
        boolean isNode = !holdsStatements && start(top) == trial.start && mayEndWith(top);
        if (!isNode && (start(first) != trial.start || run.size() < 2 || !mayEndWith(last))) {
            return null;
        }
        Shape shape = isNode ? shapeOf(top, 0) : runOf(top, run, holdsStatements);
        boolean isComplete = isSound && placed.cardinality() == trial.variables.size();
        return isComplete
                        && (shape instanceof Branch
                                || shape instanceof Chain
                                || shape instanceof AnyString
                                || isCodeToken(shape, top))
                ? shape
                : null;
    }

    /** Any text at all is a token of prose, and a comment keeps the meaning that ast-grep gives it. */
    private boolean isCodeToken(Shape shape, int node) {
        return shape instanceof Token && !facts.is(Role.PROSE, tree, node) && !facts.is(Role.COMMENT, tree, node);
    }

    private int innermostAround(int top, int from, int to) {
        int node = top;
        int child = tree.firstChild(node);
        while (child != NONE) {
            boolean covers = start(child) <= from && end(child) >= to;
            node = covers ? child : node;
            child = covers ? tree.firstChild(child) : tree.nextSibling(child);
        }
        return node;
    }

    /** Whether a node ends with the pattern, but for a semicolon or a body from the context. It notes which. */
    private boolean mayEndWith(int node) {
        if (end(node) <= trial.end) {
            return end(node) == trial.end;
        }
        String rest = tree.source.text(trial.end, end(node)).replace(" ", "").replace("\n", "");
        byte[] text = tree.source.bytes();
        int last = text[trial.end - 1];
        // After an operator, braces would be an operand and no body.
        boolean endsHeader = Metavariable.isWordPart(last)
                || ")]:".indexOf(last) >= 0
                || (last == '>' && trial.end > 1 && " =-".indexOf(text[trial.end - 2]) < 0);
        if (rest.equals(";") || (endsHeader && BODIES.contains(rest))) {
            sort = rest.equals(";") ? Sort.UNTERMINATED : Sort.HEADER;
            return true;
        }
        return false;
    }

    private Shape runOf(int parent, List<Integer> run, boolean holdsStatements) {
        List<Integer> named = run.stream().filter(tree::isNamed).toList();
        if (holdsStatements && named.size() == 1 && trial.fillings.stream().noneMatch(String::isEmpty)) {
            int only = named.get(0);
            return shapeOf(innermostAround(only, start(only), end(only)), 0);
        }
        for (int node : run) {
            isSound &= !facts.is(Role.PROSE, tree, node);
        }
        // An operator at the end has taken its operand from the context.
        int last = run.get(run.size() - 1);
        isSound &= tree.isNamed(last) || "+-*/%<>=!&|^.?".indexOf(tree.source.bytes()[trial.end - 1]) < 0;
        // "*$P" and "&$P" are written for a language with pointers, and are not the second half of "a * b".
        int first = run.get(0);
        isSound &= !(run.size() > 1
                && first != tree.firstChild(parent)
                && (Aligner.isToken(tree, first, '*') || Aligner.isToken(tree, first, '&'))
                && end(first) == start(run.get(1)));
        return branch(parent, run, holdsStatements ? Sort.STATEMENTS : Sort.SIBLINGS, 0);
    }

    private Shape shapeOf(int node, int depth) {
        if (depth > MAX_DEPTH) {
            throw new QueryException("the pattern is nested more than " + MAX_DEPTH + " levels deep");
        }
        int variable = variableCovering(node);
        if (variable != NONE) {
            return hole(variable, node);
        } else if (depth > 0 && isMarkedGap(node)) {
            return hole(variableCovering(tree.lastChild(node)), tree.lastChild(node));
        } else if (isBodyWithoutSemicolon(node)) {
            var hole = (Shape.Hole) hole(trial.starts.length - 1, node + 1);
            return new Shape.Hole(placeOf(node), hole.name(), hole.onlyNamed(), false, hole.repeats());
        }
        int inner = Leniency.innermostOf(tree, node);
        boolean isLiteral = facts.is(Role.STRING, tree, node) || facts.is(Role.COMMENT, tree, node);
        Shape string = facts.is(Role.QUOTED, tree, node) ? anyString(node) : null;
        if (string != null) {
            return string;
        } else if (tree.firstChild(node) == NONE
                || (isLiteral && !overlapsVariable(node) && !leniency.interpolates(tree, node))) {
            return token(node);
        } else if (facts.is(Role.QUOTED, tree, inner) && facts.has(Trait.ANY_TEXT_PARSES) && !overlapsVariable(node)) {
            // In markup, a string lies in other nodes according to its quotes.
            return token(inner);
        }
        List<Integer> children = new ArrayList<>();
        for (int child = node + 1; child != NONE && start(child) < trial.end; child = tree.nextSibling(child)) {
            children.add(child);
        }
        Branch branch = branch(node, children, end(node) > trial.end ? sort : Sort.WHOLE, depth);
        List<Shape> link = facts.is(Role.CHAIN_LINK, tree, node)
                ? Shape.leavesOf(branch.children().subList(1, branch.children().size()))
                : List.of();
        return link.size() == 2
                        && link.get(0) instanceof Token dot
                        && !dot.named()
                        && link.get(1) instanceof ListHole list
                        && ".>:".indexOf(dot.text()[dot.text().length - 1]) >= 0
                ? new Chain(branch.place(), branch.children().get(0), OsStrings.decode(dot.text()), list.name())
                : branch;
    }

    /** Whether a node is {@code - $$$}. A named list keeps its mark, since a template would write one before it too. */
    private boolean isMarkedGap(int node) {
        int variable = facts.is(Role.MARKED_ELEMENT, tree, node) ? variableCovering(tree.lastChild(node)) : NONE;
        return variable != NONE
                && trial.variables.get(variable).isList()
                && trial.variables.get(variable).name().isEmpty();
    }

    /** Returns the shape for a string whose whole content is one metavariable, or null. */
    private @Nullable Shape anyString(int node) {
        QuotedText quoted = QuotedText.of(tree, node);
        for (int i = 0; i < trial.starts.length && quoted.quote() != 0 && !quoted.isForInterpolation(); i++) {
            if (trial.starts[i] == quoted.start() && trial.ends[i] == quoted.end()) {
                placed.set(i);
                return new AnyString(
                        placeOf(node),
                        trial.variables.get(i).name(),
                        trial.variables.get(i).isList(),
                        quoted);
            }
        }
        return null;
    }

    /** The last metavariable of {@code while ($C) $B} is any statement, though it took the context's semicolon to parse. */
    private boolean isBodyWithoutSemicolon(int node) {
        int last = trial.starts.length - 1;
        if (last < 0 || trial.variables.get(last).isList() || !facts.is(Role.EXPRESSION_STATEMENT, tree, node)) {
            return false;
        }
        int parent = tree.parent(node);
        return variableCovering(node + 1) == last
                && end(node) > trial.end
                && start(parent) >= trial.start
                && facts.is(Role.BRACELESS_OWNER, tree, parent)
                && !facts.is(Role.YIELDS_BODY, tree, parent);
    }

    private Branch branch(int node, List<Integer> nodes, Sort ownSort, int depth) {
        List<Shape> children = new ArrayList<>();
        List<Shape> keyed = new ArrayList<>();
        int previous = NONE;
        for (int child : nodes) {
            if (previous != NONE) {
                addRemovedLists(end(previous), start(child), children);
            }
            int variable = variableCovering(child);
            boolean continuesHole = variable != NONE && placed.get(variable);
            boolean separatesStatements = isSequence(node) && !tree.isNamed(child) && !isBracket(child);
            boolean isOptional = start(child) == end(child)
                    || facts.is(Role.OPTIONAL_TOKEN, tree, child)
                    || (separatesStatements && leniency.isSeparator(tree, child));
            if (!continuesHole && !isOptional && !onlyIntroduces(child, variable)) {
                Shape shape = shapeOf(child, depth + 1);
                children.add(shape);
                if (variable == NONE && AnyOrderSearch.isKeyed(tree, child)) {
                    keyed.add(shape);
                }
            }
            previous = start(child) == end(child) ? previous : child;
        }
        List<Shape> shapes = withoutOptionalCommas(children);
        boolean hasChoice = false;
        for (Shape shape : shapes) {
            hasChoice |= shape.hasChoice();
        }
        // The context's braces have made a call of a last hole, which would then capture only a part of the code.
        boolean isLoneHole =
                shapes.size() == 1 && (shapes.get(0) instanceof Shape.Hole || shapes.get(0) instanceof ListHole);
        isSound &= !shapes.isEmpty() && !(isLoneHole && ownSort == Sort.HEADER && facts.is(Role.CALL, tree, node));
        boolean isRun = ownSort == Sort.STATEMENTS || ownSort == Sort.SIBLINGS;
        Place place =
                isRun ? new Place(0, trial.patternStart(trial.start), trial.patternEnd(trial.end)) : placeOf(node);
        var plain =
                new Branch(place, tree.kind(node), shapes, ownSort, hasChoice, end(node) >= trial.end, List.of(), null);
        AnyOrder anyOrder = AnyOrders.of(plain, keyed, tree, node);
        return new Branch(
                place,
                plain.kind(),
                shapes,
                ownSort,
                hasChoice || (anyOrder != null && overlapsVariable(node)),
                plain.endsPattern(),
                isRun || startsWithOwnName(node) ? List.of() : NamePrefixes.of(shapes, tree.grammar),
                anyOrder);
    }

    /** Whether a node is the type that a filling has brought along, so that the name in {@code for ($X : $L)} parses. */
    private boolean onlyIntroduces(int node, int variable) {
        return variable != NONE
                && !trial.variables.get(variable).isList()
                && end(node) < trial.ends[variable]
                && facts.is(Role.SEARCH_ONLY_PART, tree, node)
                && tree.nextSibling(node) != NONE
                && end(tree.nextSibling(node)) == trial.ends[variable];
    }

    /** Whether a node starts with a name that the pattern itself declares, as a parameter. That name is no import. */
    private boolean startsWithOwnName(int node) {
        if (!facts.is(Role.CHAIN_LINK, tree, node)
                || !Scopes.isReference(tree, node + 1)
                || variableCovering(node + 1) != NONE) {
            return false;
        }
        Scopes.FirstDeclaration declared = Scopes.of(tree).lookUp(node + 1);
        return declared != null && declared.scope > 0 && tree.start(declared.scope) >= trial.start;
    }

    private boolean isBracket(int node) {
        return tree.kindName(node).equals("{") || tree.kindName(node).equals("}");
    }

    /** Puts back the lists that were taken out from between two siblings. */
    private void addRemovedLists(int from, int to, List<Shape> children) {
        for (int i = 0; i < trial.starts.length; i++) {
            int at = trial.starts[i];
            if (at == trial.ends[i] && at >= from && at <= to && !placed.get(i)) {
                children.add(hole(i, NONE));
            }
        }
    }

    /** Drops the commas beside a list hole, which knows of them itself, and one before a closing bracket. */
    private List<Shape> withoutOptionalCommas(List<Shape> children) {
        List<Shape> kept = new ArrayList<>();
        for (int i = 0; i < children.size(); i++) {
            Shape next = i + 1 < children.size() ? children.get(i + 1) : null;
            boolean isOptional = children.get(i).isToken(",")
                    && (next instanceof ListHole
                            || (i > 0 && children.get(i - 1) instanceof ListHole)
                            || (i + 2 == children.size() && children.get(i + 1).isToken(")]}")));
            if (!isOptional) {
                kept.add(children.get(i));
            }
        }
        return List.copyOf(kept);
    }

    /** Makes the hole for a metavariable, given the outermost node of its filling, if it has a filling. */
    private Shape hole(int index, int node) {
        Placeholder variable = trial.variables.get(index);
        isSound &= node == NONE
                || start(node) == trial.starts[index]
                || (tree.previousSibling(node) != NONE && onlyIntroduces(tree.previousSibling(node), index));
        placed.set(index);
        var place = new Place(node == NONE ? 0 : tree.field(node), variable.start(), variable.end());
        if (!variable.isList()) {
            isSound &=
                    end(node) == trial.ends[index] || trial.fillings.get(index).endsWith(";");
            if (node > 0
                    && facts.is(Role.TOKENS, tree, tree.parent(node))
                    && variable.isWholeArgumentIn(trial.pattern)) {
                return new Shape.Argument(place, variable.name());
            }
            return new Shape.Hole(
                    place,
                    variable.name(),
                    variable.dollars() == 1,
                    tree.field(node) == 0 && leniency.isOmissible(tree, node),
                    repeats(variable));
        }
        byte[] pattern = trial.pattern;
        int before = Trial.trimBlanks(pattern, 0, variable.start());
        int after = Trial.skipBlanks(pattern, variable.end(), pattern.length);
        int following = Trial.skipBlanks(pattern, Math.min(after + 1, pattern.length), pattern.length);
        boolean listFollows = index + 1 < trial.starts.length
                && trial.variables.get(index + 1).isList()
                && trial.variables.get(index + 1).start() == following;
        boolean elementFollows = following < pattern.length && ")]}".indexOf(pattern[following]) < 0 && !listFollows;
        return new ListHole(
                place,
                variable.name(),
                before > 0 && pattern[before - 1] == ',',
                elementFollows && pattern[after] == ',',
                node != NONE
                        && facts.is(Role.SEQUENCE, tree, node)
                        && !trial.fillings.get(index).equals("{}"),
                false);
    }

    private boolean repeats(Placeholder variable) {
        int count = 0;
        for (Placeholder other : trial.variables) {
            count += other.name().equals(variable.name()) && !other.isList() ? 1 : 0;
        }
        return count > 1 && !variable.name().isEmpty();
    }

    private Token token(int node) {
        usesKeywordAsName |= isKeywordAsName(node);
        // Within a string or a comment, what looked like a metavariable is only text.
        // Markup is an exception, since nearly all of it is a string.
        for (int i = 0; i < trial.starts.length; i++) {
            if (trial.starts[i] < end(node) && trial.ends[i] > start(node)) {
                placed.set(i);
                isSound &= facts.literalAround(tree, node) != NONE && !facts.has(Trait.ANY_TEXT_PARSES);
            }
        }
        int from = trial.patternStart(tree.isNamed(node) ? Math.max(tree.start(node), trial.start) : start(node));
        int to = trial.patternEnd(tree.isNamed(node) ? tree.end(node) : end(node));
        byte[] text = Arrays.copyOfRange(trial.pattern, from, Math.max(from, to));
        QuotedText quoted = facts.is(Role.QUOTED, tree, node) ? QuotedText.of(text, 0, text.length, facts) : null;
        String unquoted = facts.is(Role.UNQUOTED, tree, node) ? QuotedText.unquoted(OsStrings.decode(text)) : null;
        return new Token(
                placeOf(node),
                tree.kind(node),
                tree.isNamed(node),
                text,
                quoted,
                unquoted,
                LooseText.of(tree, node, text));
    }

    /** Whether the parser has taken a reserved word for a name, other than after a dot or as a key. */
    private boolean isKeywordAsName(int node) {
        if (!leniency.isIdentifier(tree.kind(node))) {
            return false;
        }
        String word = tree.span(node).text();
        byte[] text = tree.source.bytes();
        int before = Trial.trimBlanks(text, trial.start, tree.start(node));
        int after = Trial.skipBlanks(text, tree.end(node), text.length);
        boolean isBetweenWords = before > trial.start
                && Metavariable.isWordPart(text[before - 1])
                && after < text.length
                && Metavariable.isWordPart(text[after]);
        return (CONTROL_WORDS.contains(word)
                        ? tree.grammar.hasToken(word)
                        : facts.all(TextFact.RESERVED_WORDS).contains(word))
                && (before == trial.start || isBetweenWords || "{};)".indexOf(text[before - 1]) >= 0)
                && (after == text.length || ":=".indexOf(text[after]) < 0);
    }

    private int variableCovering(int node) {
        for (int i = 0; i < trial.starts.length; i++) {
            if (trial.starts[i] <= start(node) && end(node) <= trial.ends[i] && start(node) < end(node)) {
                return i;
            }
        }
        return NONE;
    }

    private boolean overlapsVariable(int node) {
        for (int i = 0; i < trial.starts.length; i++) {
            if (trial.starts[i] < end(node) && trial.ends[i] > start(node)) {
                return true;
            }
        }
        return false;
    }

    private boolean isSequence(int node) {
        return node == 0 || facts.is(Role.SEQUENCE, tree, node);
    }

    private Place placeOf(int node) {
        return new Place(tree.field(node), trial.patternStart(start(node)), trial.patternEnd(end(node)));
    }

    // Some grammars count the blanks around a node as part of it. Only within a string do those mean something.

    private int start(int node) {
        return isTextOfString(node)
                ? tree.start(node)
                : Trial.skipBlanks(tree.source.bytes(), tree.start(node), tree.end(node));
    }

    private int end(int node) {
        return isTextOfString(node)
                ? tree.end(node)
                : Trial.trimBlanks(tree.source.bytes(), start(node), tree.end(node));
    }

    private boolean isTextOfString(int node) {
        return node > 0
                && tree.isNamed(node)
                && facts.is(Role.STRING, tree, tree.parent(node))
                && tree.start(node) > tree.start(tree.parent(node));
    }
}
