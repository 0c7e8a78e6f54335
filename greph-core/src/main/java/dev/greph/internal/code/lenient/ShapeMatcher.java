package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.lenient.Shape.AnyOrder;
import dev.greph.internal.code.lenient.Shape.AnyString;
import dev.greph.internal.code.lenient.Shape.Branch;
import dev.greph.internal.code.lenient.Shape.Chain;
import dev.greph.internal.code.lenient.Shape.Hole;
import dev.greph.internal.code.lenient.Shape.NamePrefix;
import dev.greph.internal.code.lenient.Shape.Sort;
import dev.greph.internal.code.lenient.Shape.Token;
import dev.greph.internal.code.lenient.Shortcuts.Way;
import dev.greph.internal.code.names.FileNames;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.ChildFilter;
import dev.greph.internal.code.pattern.Continuation;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.RoleSet;
import dev.greph.internal.code.tree.Trait;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Matches one shape with one node. It tries the node as it is written, then its {@link OtherSpellings}, and then the same for
 * what the node has in optional brackets. {@link Aligner} lines up children.
 *
 * <p>Each method takes what remains to be matched, and tries further ways if that fails. A failure leaves the bindings as
 * they were.
 */
final class ShapeMatcher {
    final Leniency leniency;
    final LanguageFacts facts;
    final @Nullable Mismatch mismatch;
    final Aligner aligner;
    final OtherSpellings spellings;
    private final RoleSet statementHolders;

    /** Makes a matcher that any thread may use or, if it is to record a mismatch, only one. */
    ShapeMatcher(Grammar grammar, @Nullable Mismatch mismatch) {
        leniency = Leniency.of(grammar);
        facts = grammar.facts;
        this.mismatch = mismatch;
        statementHolders = grammar.anyOf(Role.SEQUENCE, Role.SWITCH_CASE);
        aligner = new Aligner(this, leniency, null);
        spellings = new OtherSpellings(this, grammar);
    }

    /** Matches a whole reading. Its root is not looked for inside brackets, since the search reaches that node itself. */
    boolean matchesRoot(Shape root, int node, Bindings bindings, Continuation rest) {
        FlatTree tree = bindings.tree;
        if (!(root instanceof Branch branch)) {
            return matchesAsWritten(root, node, bindings, rest);
        } else if (branch.isRun()) {
            return aligner.matchesRun(branch, node, bindings, rest);
        } else if (branch.sort() == Sort.GROUPED && tree.nextSibling(node) == NONE) {
            // With no parenthesis after it, the entry is in no group, and its whole declaration matches.
            return false;
        } else if (OperandSearch.isPartOfLongerMatch(this, branch, node, bindings)) {
            return false;
        }
        return matchesBranch(branch, node, bindings, rest)
                || OperandSearch.match(this, branch, node, true, bindings, rest)
                || (!branch.prefixes().isEmpty() && spellings.matchesByName(branch, node, true, bindings, rest))
                || (spellings.assignmentIn(branch) != null
                        && node > 0
                        && holdsStatements(tree, tree.parent(node))
                        && spellings.matchesStatement(branch, node, bindings, rest));
    }

    boolean matches(Shape shape, int node, Bindings bindings, Continuation rest) {
        FlatTree tree = bindings.tree;
        if (shape instanceof Hole hole) {
            return matchesHole(hole, node, bindings, rest);
        } else if (shape instanceof Branch branch && spellings.rulesOut(branch, tree, node)) {
            return false;
        }
        int mark = bindings.mark();
        int at = node;
        while (!matchesAsWritten(shape, at, bindings, rest) && !spellings.matches(shape, at, bindings, rest)) {
            int core = leniency.coreOf(tree, at);
            if (core == NONE || hasTriedInside(shape, tree, at, core)) {
                bindings.undo(mark);
                return false;
            }
            noteAround(core, bindings);
            if (isSequence(tree, at)) {
                bindings.note(Bindings.OPTIONAL_BRACES, at);
            }
            at = core;
        }
        return true;
    }

    /**
     * If pattern and code have the same brackets, their contents have been compared, and doing so again would double the
     * work. The same goes for an assignment that has been looked for in a declaration.
     */
    private boolean hasTriedInside(Shape shape, FlatTree tree, int node, int core) {
        if (!(shape instanceof Branch branch)) {
            return false;
        } else if (spellings.assignmentIn(branch) != null && leniency.isWrapper(tree, node)) {
            return true;
        }
        return leniency.areAlike(branch.kind(), tree.kind(node))
                && !leniency.areAlike(branch.kind(), tree.kind(core))
                && branch.children().get(0).isToken("({")
                && tree.start(core) > tree.start(node);
    }

    /** Notes what a node's parent has besides it. Brackets and a default key say nothing, so only comments count there. */
    private void noteAround(int core, Bindings bindings) {
        FlatTree tree = bindings.tree;
        int parent = tree.parent(core);
        for (int child = parent + 1; child != NONE; child = tree.nextSibling(child)) {
            if (child != core && (tree.isExtra(child) || leniency.isWrapper(tree, parent))) {
                noteUnmentioned(child, bindings);
            }
        }
    }

    void noteUnmentioned(int node, Bindings bindings) {
        if (facts.is(Role.SEARCH_ONLY_PART, bindings.tree, node) || Leniency.isBlankProse(bindings.tree, node)) {
            // A declaration may have any number of these, and each attempt at one of them passes over the others.
            bindings.countRetry();
            bindings.noteUnlessRepeated(Bindings.OBSTACLE, node);
        } else if (!leniency.isSeparator(bindings.tree, node)
                && !Leniency.isLineContinuation(bindings.tree, node)
                && !Leniency.isEmpty(bindings.tree, node)) {
            bindings.note(Bindings.UNMENTIONED, node);
        }
    }

    boolean matchesAsWritten(Shape shape, int node, Bindings bindings, Continuation rest) {
        if (shape instanceof Branch branch) {
            return matchesBranch(branch, node, bindings, rest);
        } else if (shape instanceof Token token) {
            return matchesToken(token, bindings.tree, node)
                    && (isSpelledAlike(token, bindings.tree, node)
                            ? rest.succeeds()
                            : succeedsWithObstacle(node, bindings, rest));
        } else if (shape instanceof AnyString string) {
            return matchesAnyString(string, node, bindings, rest);
        }
        return shape instanceof Chain chain && matchesChain(chain, node, bindings, rest);
    }

    /** Whether a template could stand for a node that matches a token. Other quotes are no obstacle to that. */
    private static boolean isSpelledAlike(Token token, FlatTree tree, int node) {
        if (!token.named()) {
            return token.kind() == tree.kind(node);
        }
        QuotedText quoted = token.quoted();
        return (token.loose() == null && (quoted == null || !quoted.dependsOnQuotes(tree.grammar.facts)))
                || tree.hasText(node, token.text(), 0, token.text().length);
    }

    /** Goes on with a match that a rewrite must leave alone because of how a node is spelled. */
    static boolean succeedsWithObstacle(int node, Bindings bindings, Continuation rest) {
        int mark = bindings.mark();
        bindings.note(Bindings.OBSTACLE, node);
        return keep(rest.succeeds(), mark, bindings);
    }

    /** Undoes everything since a mark unless the attempt has succeeded, and returns whether it has. */
    static boolean keep(boolean hasSucceeded, int mark, Bindings bindings) {
        if (!hasSucceeded) {
            bindings.undo(mark);
        }
        return hasSucceeded;
    }

    static boolean bind(String name, boolean isList, int first, int last, Bindings bindings) {
        return name.isEmpty() || bindings.bind(name, isList, first, last);
    }

    private boolean matchesHole(Hole hole, int node, Bindings bindings, Continuation rest) {
        FlatTree tree = bindings.tree;
        // The _ that binds nothing has no named node in some grammars.
        boolean isNamed = facts.isNamedOrValue(tree, node) || Aligner.isToken(tree, node, '_');
        if ((hole.onlyNamed() && !isNamed) || Leniency.isTrivia(tree, node)) {
            return false;
        }
        int mark = bindings.mark();
        int captured = hole.repeats() ? essenceOf(node, bindings) : node;
        if (bind(hole.name(), false, captured, captured, bindings)) {
            return keep(rest.succeeds(), mark, bindings);
        }
        // A template has only one text for both uses, so a rewrite would lose the other's comments.
        int earlier = hole.repeats() ? bindings.nodeOf(hole.name()) : NONE;
        return keep(
                earlier != NONE
                        && EquivalentCode.inNodes(this, tree, earlier, captured)
                        && succeedsWithObstacle(node, bindings, rest),
                mark,
                bindings);
    }

    /** Returns a node without its brackets or a parameter's type, which its other occurrences need not have. */
    int essenceOf(int node, Bindings bindings) {
        FlatTree tree = bindings.tree;
        int at = Leniency.innermostOf(tree, node);
        for (int core = leniency.coreOf(tree, at);
                core != NONE && (!leniency.isWrapper(tree, at) || facts.is(Role.TYPED_NAME, tree, at));
                core = leniency.coreOf(tree, at)) {
            noteAround(core, bindings);
            at = Leniency.innermostOf(tree, core);
        }
        return at;
    }

    boolean matchesToken(Token token, FlatTree tree, int node) {
        int kind = tree.kind(node);
        byte[] text = token.text();
        LooseText loose = token.loose();
        if (!token.named()) {
            // A keyword that the parser has made up is not in the text, where the prefilter looks for it.
            return leniency.standsFor(token.kind(), kind) && (text.length < 2 || !tree.isMissing(node));
        } else if (tree.hasText(node, text, 0, text.length)
                && (kind == token.kind() || (leniency.isIdentifier(kind) && leniency.isIdentifier(token.kind())))) {
            return true;
        } else if (loose != null) {
            // In PHP, a function's name has no case, while a property's of the same kind has.
            return kind == token.kind()
                    && loose.isSpelledBy(tree, node)
                    && (facts.is(Role.LITERAL, tree, node) || facts.is(Role.CASELESS, tree, node));
        }
        QuotedText quoted = token.quoted();
        int string = quoted == null ? NONE : plainStringAt(tree, node);
        return quoted != null && string != NONE && quoted.hasValueOf(QuotedText.of(tree, string), facts);
    }

    /** Returns the string that a node is, if it interpolates nothing. */
    int plainStringAt(FlatTree tree, int node) {
        int inner = tree.grammar.is(Role.QUOTED, tree.kind(node)) ? node : Leniency.innermostOf(tree, node);
        return tree.grammar.is(Role.QUOTED, tree.kind(inner)) && !leniency.interpolates(tree, inner) ? inner : NONE;
    }

    private boolean matchesAnyString(AnyString any, int node, Bindings bindings, Continuation rest) {
        FlatTree tree = bindings.tree;
        int string = plainStringAt(tree, node);
        QuotedText code = string == NONE ? null : QuotedText.of(tree, string);
        if (code == null || !code.hasTypeOf(any.quoted())) {
            return false;
        } else if (any.name().isEmpty()) {
            return rest.succeeds();
        }
        int first = NONE;
        int last = NONE;
        for (int part = string; part < tree.after(string); part++) {
            if (tree.start(part) >= code.start()
                    && tree.end(part) <= code.end()
                    && (last == NONE || part >= tree.after(last))) {
                first = first == NONE ? part : first;
                last = part;
            }
        }
        int mark = bindings.mark();
        if (first != NONE
                ? tree.start(first) > code.start() || tree.end(last) < code.end()
                : code.start() < code.end() || !any.isList()) {
            // The grammar has no nodes for this content.
            if (!bindings.bindText(any.name(), code.start(), code.end())) {
                return false;
            }
        } else if (!bindings.bind(any.name(), any.isList(), first, last)) {
            return false;
        }
        // Between other quotes, the same characters could mean something else.
        boolean isPortable = code.encoding().equals(any.quoted().encoding())
                && (code.isQuotedLike(any.quoted()) || !(code.hasAny("\\\"'`$#{}\n") || code.dependsOnQuotes(facts)));
        return keep(isPortable ? rest.succeeds() : succeedsWithObstacle(node, bindings, rest), mark, bindings);
    }

    /** Tries the head of a chain at each receiver, from the outermost inwards. */
    private boolean matchesChain(Chain chain, int node, Bindings bindings, Continuation rest) {
        FlatTree tree = bindings.tree;
        for (int head = node; head != NONE; head = receiverOf(tree, head)) {
            if (bindings.stepNeedsTable() && mismatch == null) {
                head = Shortcuts.nextPossible(
                        chain,
                        Way.RECEIVERS,
                        head,
                        each -> receiverOf(tree, each),
                        each -> matches(chain.head(), each, bindings, Continuation.DONE),
                        bindings);
                if (head == NONE) {
                    break;
                }
            }
            int link = tree.after(head);
            while (head != node && link + 1 < tree.after(node) && Leniency.isTrivia(tree, link)) {
                link = tree.after(link);
            }
            int links = head == node ? tree.end(node) : tree.start(link);
            int start = links;
            while (start < tree.end(node) && ".?!&->:".indexOf(tree.source.bytes()[start]) >= 0) {
                start++;
            }
            if (head != node && start == links) {
                continue;
            }
            int mark = bindings.mark();
            // The capture starts after the first dot, so a template would lose a ?. or a comment there.
            if (head != node
                    && (link != tree.after(head)
                            || !tree.source.text(links, start).equals(chain.dot()))) {
                bindings.note(Bindings.OBSTACLE, node);
            }
            if (keep(
                    (chain.name().isEmpty() || bindings.bindText(chain.name(), start, tree.end(node)))
                            && matches(chain.head(), head, bindings, rest),
                    mark,
                    bindings)) {
                return true;
            }
        }
        return false;
    }

    private int receiverOf(FlatTree tree, int node) {
        return facts.is(Role.CHAIN_LINK, tree, node)
                        && tree.firstChild(node) != NONE
                        && tree.nextSibling(node + 1) != NONE
                ? node + 1
                : NONE;
    }

    private boolean matchesBranch(Branch branch, int node, Bindings bindings, Continuation rest) {
        FlatTree tree = bindings.tree;
        if (!leniency.standsFor(branch.kind(), tree.kind(node))
                || tree.firstChild(node) == NONE
                || (mismatch == null && lacksLaterToken(branch, tree, node))
                || startsWithHiddenImport(branch, tree, node)) {
            return false;
        }
        AnyOrder anyOrder = branch.anyOrder();
        Continuation next = branch.kind() != tree.kind(node) && tree.grammar.is(Role.OTHER_SYNTAX, tree.kind(node))
                ? () -> succeedsWithObstacle(node, bindings, rest)
                : rest;
        return aligner.align(branch, 0, node + 1, NONE, node + 1, false, bindings, next)
                || (anyOrder != null && matchesInAnyOrder(anyOrder, node, bindings, next));
    }

    /** The order of members may matter to the program, so a rewrite must not give them that of its template. */
    private boolean matchesInAnyOrder(AnyOrder anyOrder, int node, Bindings bindings, Continuation rest) {
        Continuation next =
                facts.is(Role.MEMBERS, bindings.tree, node) ? () -> succeedsWithObstacle(node, bindings, rest) : rest;
        return new AnyOrderSearch(this, anyOrder, node + 1, bindings, next).matches();
    }

    /**
     * Whether a node lacks the operator or the member's name that a branch has after its first child. Aligning would find
     * that too, but only after it had bound the first child and tested its constraints. An explanation does align.
     */
    private boolean lacksLaterToken(Branch branch, FlatTree tree, int node) {
        Token token =
                branch.children().size() < 3 || branch.children().get(0) instanceof Token ? null : laterTokenOf(branch);
        if (token == null) {
            return false;
        }
        for (int child = node + 1; child != NONE; child = tree.nextSibling(child)) {
            if (matchesToken(token, tree, child)
                    || (token.named()
                            && tree.firstChild(child) != NONE
                            && tree.field(child) == token.place().field())) {
                return false;
            }
        }
        return true;
    }

    /** Returns the operator or the member's name that follows the first of a branch's three or more children, if any. */
    private @Nullable Token laterTokenOf(Branch branch) {
        List<Shape> shapes = branch.children();
        return branch.anyOrder() == null
                        && shapes.get(shapes.get(1).isToken(".") ? 2 : 1) instanceof Token token
                        && !token.isToken("();,")
                        && (!token.named() || (token.place().field() != 0 && leniency.isIdentifier(token.kind())))
                ? token
                : null;
    }

    /** Returns a filter for the child that a node needs in order to pass {@link #matchesRoot} in any spelling, or null. */
    @Nullable
    ChildFilter childFilterOf(Shape root, Grammar grammar) {
        if (!(root instanceof Branch branch)
                || branch.isRun()
                || branch.children().size() < 3
                || (branch.children().get(0) instanceof Token
                        && !branch.children().get(1).isToken("."))) {
            return null;
        }
        Token token = laterTokenOf(branch);
        for (NamePrefix prefix : branch.prefixes()) {
            // An import may stand for the whole branch, or give the member another name.
            if (prefix.childCount() == branch.children().size()
                    || token == null
                    || !token.named()
                    || !facts.has(Trait.IMPORTS_KEEP_NAMES)) {
                return null;
            }
        }
        if (token == null || token.named()) {
            return token == null
                    ? null
                    : ChildFilter.ofName(token.text(), token.place().field());
        }
        ChildFilter filter = ChildFilter.EMPTY;
        for (int kind = 0; kind < grammar.kindCount(); kind++) {
            filter = leniency.standsFor(token.kind(), kind) ? filter.or(ChildFilter.ofKind(kind)) : filter;
        }
        return filter;
    }

    private static boolean startsWithHiddenImport(Branch branch, FlatTree tree, int node) {
        return !branch.prefixes().isEmpty()
                && branch.children().get(0) instanceof Token first
                && tree.hasText(node + 1, first.text(), 0, first.text().length)
                && FileNames.of(tree).hidesImport(node + 1);
    }

    boolean holdsStatements(FlatTree tree, int node) {
        return node == 0 || statementHolders.covers(tree, node);
    }

    boolean isSequence(FlatTree tree, int node) {
        return node == 0 || facts.is(Role.SEQUENCE, tree, node);
    }
}
