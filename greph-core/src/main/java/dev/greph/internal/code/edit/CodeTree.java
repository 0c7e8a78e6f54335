package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A tree as far as it bears on meaning. Comments, running text and semicolons count as trivia, because grammars attach
 * them to whichever node is near, so that they move between nodes when the code around them changes.
 */
public final class CodeTree {
    private static final int MAX_QUOTED = 60;

    /** The tokens after which a body comes. */
    private static final Set<String> BODY_OPENERS = Set.of(")", "else", "do", "->", "=>", ":");

    public final FlatTree tree;
    public final LanguageFacts facts;
    public final byte[] bytes;

    /** The source before any edit. This tree may be only an excerpt, so facts about the whole file are read there. */
    public final CodeTree original;

    private @Nullable EditRules rules;

    /**
     * Siblings that fill a range of the source.
     *
     * @param isPunctuated whether there are several, with commas, operators or keywords among them
     */
    public record Siblings(int first, int last, int count, boolean isPunctuated) {}

    CodeTree(FlatTree tree, @Nullable CodeTree original) {
        this.tree = tree;
        this.original = original == null ? this : original;
        facts = tree.grammar.facts;
        bytes = tree.source.bytes();
    }

    EditRules rules() {
        if (rules == null) {
            rules = EditRules.of(this);
        }
        return rules;
    }

    /** Returns a node's named children, without its comments. */
    public List<Integer> namedChildren(int node) {
        List<Integer> children = tree.children(node);
        children.removeIf(child -> !tree.isNamed(child) || isTrivia(child));
        return children;
    }

    /** Whether a node has a keyword or a punctuation mark among its children. */
    public boolean hasToken(int node, String token) {
        int child = tree.firstChild(node);
        while (child != NONE && (tree.isNamed(child) || !kind(child).equals(token))) {
            child = tree.nextSibling(child);
        }
        return child != NONE;
    }

    /** Returns the expression within any number of parentheses that hold nothing else. */
    public int withoutParentheses(int node) {
        int inner = node;
        while (is(Role.PARENTHESES, inner) && namedChildren(inner).size() == 1) {
            inner = namedChildren(inner).get(0);
        }
        return inner;
    }

    public int lastChild(int node) {
        int last = node + 1;
        while (next(last) != NONE) {
            last = next(last);
        }
        return last;
    }

    /** Returns the nearest node above one that passes a test, or {@link FlatTree#NONE}. */
    public int enclosing(int node, IntPredicate test) {
        int around = tree.parent(node);
        while (around != NONE && !test.test(around)) {
            around = tree.parent(around);
        }
        return around;
    }

    /** Whether a node lies in brackets that open below one of its ancestors. */
    public boolean isBracketedBelow(int node, int owner) {
        for (int child = node; tree.parent(child) != owner; child = tree.parent(child)) {
            if (isBracketedByParent(child)) {
                return true;
            }
        }
        return false;
    }

    private boolean isBracketedByParent(int child) {
        int parent = tree.parent(child);
        int closer = tree.after(parent) - 1;
        return child != parent + 1 && tree.parent(closer) == parent && isCloser(closer);
    }

    /** Returns a node's code for a message: in backquotes, on one line, and cut short if it is long. */
    String quoted(int node) {
        return quoted(node, node);
    }

    String quoted(int first, int last) {
        int start = tree.start(first);
        String text = tree.source
                .text(start, Math.min(tree.end(last), start + 8 * MAX_QUOTED))
                .strip()
                .replaceAll("\\s+", " ");
        boolean isLong = text.codePointCount(0, text.length()) > MAX_QUOTED;
        return "`" + (isLong ? text.substring(0, text.offsetByCodePoints(0, MAX_QUOTED)) + "..." : text) + "`";
    }

    /** Returns where a node ends. Some grammars count the carriage return after a line comment as part of it. */
    int endWithoutReturn(int node) {
        int end = tree.end(node);
        return end > tree.start(node) && end < bytes.length && bytes[end - 1] == '\r' && bytes[end] == '\n'
                ? end - 1
                : end;
    }

    /** Returns the first offset from one on that holds neither a blank nor a comment. */
    int firstCodeFrom(int offset) {
        int at = skipBlanks(offset, bytes.length);
        while (at < bytes.length && literalAt(at) != NONE && isComment(literalAt(at))) {
            at = skipBlanks(tree.end(literalAt(at)), bytes.length);
        }
        return at;
    }

    /** Whether a blank lies between two statements, and not within one. */
    boolean isBetweenStatements(int offset) {
        int node = tree.innermostAt(0, offset);
        return isSequence(node > 0 && isTrivia(node) ? tree.parent(node) : node);
    }

    boolean isStatementKeyword(String word) {
        return facts.all(TextFact.STATEMENT_KEYWORDS).contains(word);
    }

    static boolean isBlank(int character) {
        return character == ' ' || (character >= '\t' && character <= '\r');
    }

    /** Returns the first offset from {@code from} on that holds no blank, or {@code to}. */
    public int skipBlanks(int from, int to) {
        int at = from;
        while (at < to && isBlank(bytes[at])) {
            at++;
        }
        return at;
    }

    /** Returns where a range ends without its trailing blanks. */
    int trimBlanks(int from, int to) {
        int at = to;
        while (at > from && isBlank(bytes[at - 1])) {
            at--;
        }
        return at;
    }

    public boolean is(Role role, int node) {
        return node != NONE && facts.is(role, tree, node);
    }

    /** Returns the name of a node's kind, which for punctuation is the token; empty for no node. */
    public String kind(int node) {
        return node == NONE ? "" : tree.kindName(node);
    }

    public boolean isLeaf(int node) {
        return tree.after(node) == node + 1;
    }

    public boolean isSequence(int node) {
        return node == 0 || is(Role.SEQUENCE, node);
    }

    public boolean isComment(int node) {
        return is(Role.COMMENT, node) || (tree.isExtra(node) && tree.grammar.isComment(tree.kind(node)));
    }

    boolean isTrivia(int node) {
        if (isComment(node) || is(Role.PROSE, node)) {
            return true;
        } else if (!isLeaf(node) || tree.isError(node)) {
            return false;
        }
        int start = skipBlanks(tree.start(node), tree.end(node));
        boolean holdsNoCode = start == tree.end(node)
                || (bytes[start] == ';' && start + 1 == tree.end(node))
                || (bytes[start] == '\\' && tree.isExtra(node));
        return holdsNoCode && !is(Role.NEVER_EMPTY, node);
    }

    /** Returns the comment or string that covers the byte at an offset, or {@link FlatTree#NONE}. */
    public int literalAt(int offset) {
        return facts.literalAround(tree, tree.innermostAt(0, offset));
    }

    /** Returns the last token of a node that is not trivia, or {@link FlatTree#NONE}. */
    public int lastToken(int node) {
        for (int leaf = tree.after(node) - 1; leaf >= node; leaf--) {
            if (isLeaf(leaf) && !isTrivia(leaf) && !isPartOfComment(leaf)) {
                return leaf;
            }
        }
        return NONE;
    }

    /** Documentation comments have children and grandchildren, but nothing deeper. */
    private boolean isPartOfComment(int leaf) {
        int parent = tree.parent(leaf);
        return parent > 0 && (isComment(parent) || isComment(tree.parent(parent)));
    }

    /** Returns where a node ends without the trivia at its end. */
    private int codeEnd(int node, int lastToken) {
        return lastToken == tree.after(node) - 1 ? tree.end(node) : tree.end(lastToken);
    }

    public int next(int node) {
        int sibling = tree.nextSibling(node);
        while (sibling != NONE && lastToken(sibling) == NONE) {
            sibling = tree.nextSibling(sibling);
        }
        return sibling;
    }

    public int previous(int node) {
        int sibling = node == 0 ? NONE : tree.previousSibling(node);
        while (sibling != NONE && lastToken(sibling) == NONE) {
            sibling = tree.previousSibling(sibling);
        }
        return sibling;
    }

    /** Returns the highest node that holds no more code than this one, such as the statement that a call makes up. */
    public int outermost(int node) {
        int top = node;
        while (top > 0 && !isSequence(tree.parent(top)) && next(top) == NONE && previous(top) == NONE) {
            top = tree.parent(top);
        }
        return top;
    }

    /** Returns the lowest node that holds as much code as this one. */
    public int innermost(int node) {
        int low = node;
        while (!isLeaf(low)) {
            int child = lastToken(low + 1) == NONE ? next(low + 1) : low + 1;
            if (child == NONE || next(child) != NONE) {
                break;
            }
            low = child;
        }
        return low;
    }

    /** Whether a node is the body of a statement that takes only one, so that any other number needs braces. */
    boolean isBody(int node) {
        int top = outermost(node);
        int before = previous(top);
        return is(Role.BRACELESS_OWNER, tree.parent(top))
                && before != NONE
                && BODY_OPENERS.contains(kind(lastToken(before)));
    }

    /** Whether a node is the value of a {@code return}, a {@code throw} or their like. */
    boolean isReturned(int node) {
        int before = isComment(node) ? NONE : previous(outermost(node));
        return before != NONE
                && !tree.isNamed(before)
                && (tree.is(before, "return") || isStatementKeyword(kind(before)));
    }

    /** Whether the parser had to make up the token before a statement. */
    boolean followsMissingToken(int node) {
        int top = outermost(node);
        int before = previous(top);
        return before != NONE && isSequence(tree.parent(top)) && tree.isMissing(lastToken(before));
    }

    /** Whether a node lies in brackets that open within its own statement. */
    public boolean isInBrackets(int node) {
        for (int child = node; child > 0 && !isSequence(tree.parent(child)); child = tree.parent(child)) {
            if (isBracketedByParent(child)) {
                return true;
            }
        }
        return false;
    }

    public boolean isOpener(int node) {
        return isToken(node, "([{");
    }

    public boolean isCloser(int node) {
        return isToken(node, ")]}");
    }

    /** Whether a node is a token of one character, which is among some. */
    public boolean isToken(int node, String characters) {
        return node != NONE
                && !tree.isNamed(node)
                && tree.end(node) == tree.start(node) + 1
                && characters.indexOf(bytes[tree.start(node)]) >= 0;
    }

    /**
     * Returns the siblings that hold the code of a range, or null if some of it belongs with code outside. A stretch of a
     * {@link Role#CHAIN} counts as one node, though its first and last may be no siblings.
     */
    @Nullable
    Siblings runIn(int start, int end) {
        int first = NONE;
        int last = NONE;
        int count = 0;
        boolean hasTokens = false;
        for (int node = firstFrom(start); node < tree.size() && tree.start(node) < end; ) {
            int token = lastToken(node);
            if (token != NONE && (codeEnd(node, token) > end || marksErrorBeyond(node, token, end))) {
                if (isLeaf(node)) {
                    return null;
                }
                node++;
                continue;
            } else if (token != NONE) {
                if (first != NONE && tree.parent(node) != tree.parent(last) && chainOf(node) != chainOf(last)) {
                    return null;
                }
                first = first == NONE ? node : first;
                last = node;
                count++;
                hasTokens |= !tree.isNamed(node);
            }
            node = tree.after(node);
        }
        boolean isOperand = count > 1 && is(Role.CHAIN, tree.parent(first));
        return new Siblings(first, last, isOperand ? 1 : count, hasTokens && count > 1 && !isOperand);
    }

    /** Whether a node's error is only that something, such as a semicolon, is lacking after the code that ends there. */
    private boolean marksErrorBeyond(int node, int lastToken, int end) {
        return (tree.isMissing(lastToken) && tree.start(lastToken) == end)
                || (tree.kind(node) == Grammar.ERROR
                        && !isLeaf(node)
                        && tree.isNamed(node + 1)
                        && next(node + 1) == NONE);
    }

    /** Returns the top of the chain of operators that a node is a link in, or the node itself. */
    private int chainOf(int node) {
        int top = node;
        while (is(Role.CHAIN, tree.parent(top))) {
            top = tree.parent(top);
        }
        return top;
    }

    /** Returns the first node below the root that starts at or after an offset, or the tree's size. */
    private int firstFrom(int offset) {
        int low = 1;
        int high = tree.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (tree.start(middle) < offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    boolean hasOptionalLink(int access) {
        return is(Role.OPTIONAL_LINK, next(access + 1));
    }

    /** Whether a node is a chain of accesses with a link such as {@code ?.}, which skips all the links after it. */
    public boolean isOptionalChain(int top) {
        for (int node = top; is(Role.ACCESS, node); node++) {
            if (hasOptionalLink(node)) {
                return true;
            }
        }
        return false;
    }
}
