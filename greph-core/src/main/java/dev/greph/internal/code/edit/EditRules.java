package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.edit.CodeTree.Siblings;
import dev.greph.internal.code.names.Scopes;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What a language's own parser refuses, or reads in another way, although its tree-sitter grammar accepts it. The grammars
 * are lenient on purpose, so a clean tree alone does not prove an edit right.
 *
 * <p>This class applies the rules that a language states as {@link Role}s. A language with further rules has a subclass,
 * which its definition offers as a {@link Provider}. An instance answers for one tree, on one thread.
 */
public class EditRules {
    static final String KEYWORD_AS_NAME = "a keyword is no name";

    protected final CodeTree code;
    protected final FlatTree tree;
    protected final NameScopes scopes;

    /** Implemented by the definition of a language that has a subclass. */
    public interface Provider {
        EditRules editRules(CodeTree code);
    }

    /**
     * Code that an edit has put in a new place: the whole replacement, or a capture within it.
     *
     * @param oldNode the first node of the match or the capture in the tree {@code before}
     * @param run its nodes in this tree, with any parentheses that were added
     * @param isLoneCapture whether the whole replacement is one capture
     */
    public record Move(
            CodeTree before,
            int oldNode,
            boolean wasOneNode,
            Siblings run,
            boolean isCapture,
            boolean isWrapped,
            boolean isLoneCapture) {}

    protected EditRules(CodeTree code) {
        this.code = code;
        tree = code.tree;
        scopes = new NameScopes(code);
    }

    static EditRules of(CodeTree code) {
        return code.facts.definition instanceof Provider provider ? provider.editRules(code) : new EditRules(code);
    }

    /** Whether a node is one for the language's own parser only if it is put in brackets. */
    final boolean needsParentheses(int wrapped) {
        int node = code.innermost(wrapped);
        int top = code.outermost(wrapped);
        int parent = tree.parent(top);
        return (code.is(Role.LOOSE, node) && code.is(Role.OPERATION, parent) && !allowsLooseOperand(node, top))
                || (code.is(Role.DECLARATION, node) && code.isBody(top))
                || (parent != NONE && needsParentheses(node, top, parent));
    }

    /**
     * The language's own part of {@link #needsParentheses(int)}.
     *
     * @param top the highest node that holds no more code than {@code node}
     */
    protected boolean needsParentheses(int node, int top, int parent) {
        return false;
    }

    /** Whether a {@link Role#LOOSE} node may be the operand that it is. As a rule, only the branches of a ternary may. */
    protected boolean allowsLooseOperand(int node, int top) {
        return code.is(Role.TERNARY, tree.parent(top)) && code.previous(top) != NONE;
    }

    /** Whether code has become another sort of thing in its new place, although it has nodes of its own there. */
    protected boolean changesSort(Move move) {
        return false;
    }

    /** Whether the language reads one token across an offset within the text, where the grammar may read two. */
    protected boolean hidesTokenAcross(int offset) {
        return false;
    }

    /** Whether a line may end before a token. The grammar notices most places where it may not. */
    protected boolean allowsLineBreakBefore(int token) {
        return true;
    }

    /** Whether the grammar is known to give a node the wrong tree in some places, so that trees cannot be compared. */
    protected boolean isMisparsed(int node) {
        return false;
    }

    /** Whether a statement may be the body of an {@code if} or a loop although the tree does not show it. */
    protected boolean mayBeHiddenBody(int node) {
        return false;
    }

    /** Whether a statement that is no body still needs another in its place when it is deleted. */
    protected boolean isRequiredStatement(int statement) {
        return false;
    }

    /** Returns a later sibling whose meaning depends on how many nodes stand in a node's place, or -1. */
    protected int laterDependentOf(int node) {
        return NONE;
    }

    /** Whether parentheses around a statement that is a body leave its meaning alone. */
    protected boolean allowsParenthesesAroundBody() {
        return true;
    }

    /** Whether an expression with several tokens stays in one piece among a macro's tokens. */
    protected boolean isAtomInMacro(int node) {
        return false;
    }

    /** Returns the string statement at an offset if its place gives it a meaning, as a docstring's does; or -1. */
    protected int prologueAt(int offset) {
        return NONE;
    }

    /** Whether a leaf declares a name. */
    protected boolean isBinding(int leaf) {
        return scopes.isDeclaration(leaf);
    }

    /** Returns the word of a node that refers to a construct around it, such as {@code break}; or the empty string. */
    protected String scopedWord(int node) {
        String jump = code.is(Role.BREAK, node) ? "break" : code.is(Role.CONTINUE, node) ? "continue" : "";
        if (!jump.isEmpty()) {
            // One with a label names its loop itself.
            return code.next(code.innermost(node + 1)) == NONE ? jump : "";
        }
        return code.is(Role.RETURN, node) ? "return" : code.is(Role.THIS, node) ? "this" : "";
    }

    /** Whether a node is a construct that a {@linkplain #scopedWord scoped word} within it refers to. */
    protected boolean owns(int node, String word) {
        return switch (word) {
            case "return" -> code.is(Role.CALLABLE, node);
            case "break" -> code.is(Role.LOOP, node) || code.is(Role.SWITCH, node);
            case "continue" -> code.is(Role.LOOP, node);
            default -> code.is(Role.THIS_OWNER, node);
        };
    }

    /** Returns why the language refuses a named node where it stands, or null. */
    final @Nullable String errorAt(int node) {
        if (code.isLeaf(node) && code.is(Role.PLAIN_NAME, node) && isReserved(tree.text(node))) {
            return KEYWORD_AS_NAME;
        } else if (code.isComment(node)) {
            return null;
        } else if (isTarget(node) && !isAssignable(node)) {
            return "a value cannot be assigned to, changed or deleted";
        } else if (code.is(Role.NEVER_EMPTY, node) && code.namedChildren(node).isEmpty()) {
            return "a block needs a statement";
        } else if (isStrayJump(node)) {
            return "there is no loop to leave";
        }
        return ownErrorAt(node);
    }

    /** The language's own part of {@link #errorAt}. */
    protected @Nullable String ownErrorAt(int node) {
        return null;
    }

    private boolean isReserved(String word) {
        return code.isStatementKeyword(word)
                || code.facts.all(TextFact.RESERVED_WORDS).contains(word);
    }

    /** Whether a node stands where something is assigned to, incremented, deleted or bound. */
    protected boolean isTarget(int node) {
        int top = Scopes.outermostPattern(tree, node);
        return code.is(Role.TARGET, top) || code.is(Role.TARGET_OWNER, tree.parent(top));
    }

    protected boolean isAssignable(int node) {
        return code.is(Role.ASSIGNABLE, node) || code.is(Role.PATTERN, node);
    }

    private boolean isStrayJump(int node) {
        String word = scopedWord(node);
        if (!(word.equals("break") || word.equals("continue")) || !code.facts.has(Role.LOOP)) {
            return false;
        }
        int owner = node;
        while (owner != NONE && !owns(owner, word) && !code.is(Role.CALLABLE, owner)) {
            owner = tree.parent(owner);
        }
        return owner == NONE || !owns(owner, word);
    }

    /** In the header of an {@code if} or a loop, the brace of a literal such as {@code T{}} would open the body. */
    protected final boolean holdsLiteralInHeader(int top, Set<String> headedKinds, IntPredicate isLiteral) {
        int owner = code.enclosing(top, around -> code.isSequence(around) || headedKinds.contains(code.kind(around)));
        if (owner == NONE || code.isSequence(owner) || headedKinds.contains(code.kind(top))) {
            return false;
        }
        for (int node = top; node < tree.after(top); node++) {
            if (isLiteral.test(node) && !code.isBracketedBelow(node, owner)) {
                return true;
            }
        }
        return false;
    }

    /** Returns a binary expression's operator, and the empty string for any other node. */
    protected final String operatorOf(int node) {
        return code.is(Role.BINARY, node) ? code.kind(code.next(node + 1)) : "";
    }
}
