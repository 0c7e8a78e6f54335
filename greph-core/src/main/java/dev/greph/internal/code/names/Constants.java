package dev.greph.internal.code.names;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the names that a file binds once to a literal, and the expressions that are made only of literals and such names. */
public final class Constants {
    /** How many names are followed from one to the next. */
    private static final int MAX_STEPS = 64;

    private static final byte CONSTANT = 1;
    private static final byte VARIABLE = 2;
    private static final Function<FlatTree, Constants> COMPUTATION = Constants::new;

    private final FlatTree tree;
    private final LanguageFacts facts;
    private final Scopes scopes;

    /** By node: {@link #CONSTANT}, {@link #VARIABLE}, or 0 if it has not been judged. */
    private final byte[] verdicts;

    private Constants(FlatTree tree) {
        this.tree = tree;
        facts = tree.grammar.facts;
        scopes = Scopes.of(tree);
        verdicts = new byte[tree.size()];
    }

    public static Constants of(FlatTree tree) {
        return tree.derived(Constants.class, COMPUTATION);
    }

    /** A quick test of whether a node is a name, or a member of one, that {@link #valueOf} could know. */
    public static boolean mayBeName(FlatTree tree, int node) {
        LanguageFacts facts = tree.grammar.facts;
        return facts.has(Role.INITIALIZER)
                && (Scopes.isReference(tree, node)
                        || (tree.after(node) - node <= 5
                                && facts.is(Role.CHAIN_LINK, tree, node)
                                && facts.is(Role.MEMBER_NAME, tree, tree.after(node) - 1)));
    }

    /** Returns the number or the string that the body of a macro consists of, or null. The grammar leaves it as text. */
    public static @Nullable String literalIn(FlatTree tree, int body) {
        Matcher literal = Pattern.compile("\\(?(-?\\d[\\w.]*|\"(?:[^\"\\\\]++|\\\\.)*+\")\\)?\\s*(?://.*)?\\s*")
                .matcher(tree.span(body).text());
        return literal.matches() ? literal.group(1) : null;
    }

    /** Returns the expression that a name is bound to once, following further names; or {@link FlatTree#NONE}. */
    public int valueOf(int name) {
        int value = name;
        for (int step = 0; step < MAX_STEPS && value != NONE; step++) {
            if (!mayBeName(tree, value)) {
                return value;
            }
            Scopes.FirstDeclaration declared = Scopes.isName(tree, value) ? scopes.lookUp(value) : memberAt(value);
            value = declared == null || declared.name == value || scopes.isChanged(declared)
                    ? NONE
                    : firstValueOf(declared.name);
        }
        return NONE;
    }

    /** Resolves a member of {@code this}, of {@code self}, or of a class in the file. */
    private Scopes.@Nullable FirstDeclaration memberAt(int access) {
        int type = NONE;
        if (facts.all(TextFact.SELF_NAMES).contains(tree.text(access + 1))) {
            type = scopes.scopeAround(access);
            while (type != NONE && !facts.is(Role.CLASS, tree, type)) {
                type = hasOtherThis(type) ? NONE : scopes.scopeAround(type);
            }
        } else if (Scopes.isName(tree, access + 1)) {
            Scopes.FirstDeclaration owner = scopes.lookUp(access + 1);
            type = owner != null && facts.is(Role.CLASS, tree, tree.parent(owner.name))
                    ? tree.parent(owner.name)
                    : NONE;
        }
        Scopes.FirstDeclaration member = type == NONE ? null : scopes.memberOf(type, tree.after(access) - 1);
        return member == null || isOnlyDefault(member.name) ? null : member;
    }

    /** Whether a scope has a {@code this} of its own, and is neither the body nor a method of a named class. */
    private boolean hasOtherThis(int scope) {
        return facts.is(Role.THIS_OWNER, tree, scope)
                && !facts.is(Role.CLASS, tree, tree.parent(scope))
                && !(tree.parent(scope) > 0 && facts.is(Role.CLASS, tree, tree.parent(tree.parent(scope))));
    }

    /** Whether a member has a type that makes it a field which a generated constructor sets, as in a Python dataclass. */
    private boolean isOnlyDefault(int member) {
        List<String> constantTypes = facts.all(TextFact.CONSTANT_MEMBER_TYPES);
        int type = constantTypes.isEmpty() ? NONE : tree.child(tree.parent(member), "type");
        return type != NONE && Collections.disjoint(constantTypes, ImportSyntax.identifiersIn(tree, type));
    }

    private int firstValueOf(int name) {
        int next = tree.nextSibling(name);
        if (next != NONE && facts.is(Role.MACRO_BODY, tree, next)) {
            return next;
        }
        int target = name;
        while (target > 0 && !facts.is(Role.INITIALIZER, tree, tree.parent(target))) {
            target = tree.parent(target);
            if (!facts.is(Role.WRAPPER, tree, target)
                    && (tree.start(target) != tree.start(name) || tree.end(target) != tree.end(name))) {
                return NONE;
            }
        }
        int value = valueAfter(tree, target);
        return value != NONE && hasConstantKeyword(tree.parent(target), name) && !declaresMore(target, value)
                ? value
                : NONE;
    }

    private boolean declaresMore(int target, int value) {
        for (int node = target; node != NONE && node < value; node = tree.nextSibling(node)) {
            if (tree.is(node, ",")) {
                return true;
            }
        }
        return false;
    }

    /** Returns the value after the first sign of assignment among a node's later siblings, or {@link FlatTree#NONE}. */
    static int valueAfter(FlatTree tree, int target) {
        int sign = target;
        while (sign != NONE && !isSignOfAssignment(tree, sign)) {
            sign = tree.nextSibling(sign);
        }
        int value = sign == NONE ? NONE : tree.nextSibling(sign);
        while (value != NONE && tree.isExtra(value)) {
            value = tree.nextSibling(value);
        }
        // In a = b = 1, both names get the last value.
        // A longer chain is rare, and following it would take quadratic time.
        boolean isChained = value != NONE
                && tree.kind(value) == tree.kind(tree.parent(target))
                && tree.firstChild(value) != NONE
                && tree.kind(tree.lastChild(value)) != tree.kind(value);
        return value == NONE ? NONE : isChained ? valueAfter(tree, value + 1) : withoutGrouping(tree, value);
    }

    private static boolean isSignOfAssignment(FlatTree tree, int node) {
        int length = tree.end(node) - tree.start(node);
        byte[] text = tree.source.bytes();
        return (length == 1 || (length == 2 && text[tree.start(node)] == ':'))
                && text[tree.end(node) - 1] == '='
                && !tree.isNamed(node);
    }

    private boolean hasConstantKeyword(int initializer, int name) {
        List<String> keywords = facts.all(TextFact.CONSTANT_KEYWORDS);
        if (keywords.isEmpty() && facts.is(Role.ARRAY_NAME, tree, name)) {
            keywords = List.of("const");
        }
        int statement = initializer + 1 < name && !facts.is(Role.WRAPPER, tree, initializer + 1)
                ? initializer
                : tree.parent(initializer);
        for (int node = statement; node < name && !keywords.isEmpty(); node++) {
            if (!tree.isNamed(node) && keywords.contains(tree.kindName(node))) {
                return true;
            }
        }
        return keywords.isEmpty();
    }

    /** Leaves out parentheses, a type assertion, and a list that has only one value. */
    private static int withoutGrouping(FlatTree tree, int node) {
        LanguageFacts facts = tree.grammar.facts;
        int inner = node;
        while (tree.firstChild(inner) != NONE) {
            if (facts.is(Role.TYPE_ASSERTION, tree, inner)
                    || (facts.is(Role.BRACKETS, tree, inner) && tree.after(inner + 1) == tree.after(inner))) {
                inner++;
            } else if (facts.is(Role.PARENTHESES, tree, inner)
                    && tree.after(inner) > inner + 2
                    && tree.after(inner + 2) + 1 == tree.after(inner)) {
                inner += 2;
            } else {
                break;
            }
        }
        return inner;
    }

    /**
     * Whether an expression is a literal, a name that is bound once to a constant, or an operation on constants. A named argument
     * is judged by its value.
     */
    public synchronized boolean isConstant(int node) {
        boolean isNamedArgument = tree.firstChild(node) != NONE
                && (facts.is(Role.KEYED, tree, node) || facts.is(Role.ARGUMENT_NAME, tree, node + 1));
        return isConstant(isNamedArgument ? tree.lastChild(node) : node, 0);
    }

    private boolean isConstant(int top, int depth) {
        if (verdicts[top] == 0 && depth < MAX_STEPS) {
            // A name whose value refers back to it finds this verdict.
            verdicts[top] = VARIABLE;
            // Children come after their parent, so going backwards needs no recursion, which a long sum would overflow.
            for (int node = combinesOperands(top) ? tree.after(top) - 1 : top; node >= top; node--) {
                if (node == top || (verdicts[node] == 0 && combinesOperands(tree.parent(node)))) {
                    verdicts[node] = judge(node, depth) ? CONSTANT : VARIABLE;
                }
            }
        }
        return verdicts[top] == CONSTANT;
    }

    private boolean combinesOperands(int node) {
        return facts.is(Role.PURE_OPERATION, tree, node)
                || facts.is(Role.PARENTHESES, tree, node)
                || facts.is(Role.STRING, tree, node)
                || facts.is(Role.INTERPOLATION, tree, node)
                || isOnlyWrapper(node);
    }

    /** Such is the node that some grammars put around each argument. */
    private boolean isOnlyWrapper(int node) {
        return tree.firstChild(node) != NONE
                && tree.isNamed(node + 1)
                && tree.start(node + 1) == tree.start(node)
                && tree.end(node + 1) == tree.end(node);
    }

    private boolean judge(int node, int depth) {
        if (facts.is(Role.LITERAL, tree, node)
                || facts.is(Role.NAMED_OPERATOR, tree, node)
                || !tree.isNamed(node)
                || (tree.isExtra(node) && !facts.is(Role.HEREDOC_BODY, tree, node))
                || tree.fieldName(node).equals("type")) {
            return !facts.is(Role.IMPURE_OPERATOR, tree, node) && tree.kind(node) != Grammar.ERROR;
        } else if (facts.is(Role.MACRO_BODY, tree, node)) {
            return literalIn(tree, node) != null;
        } else if (facts.is(Role.HEREDOC_START, tree, node)) {
            int body = Heredocs.of(tree).bodyOf(node);
            return body != NONE && isConstant(body, depth + 1);
        } else if (mayBeName(tree, node)) {
            int value = valueOf(node);
            return value != NONE && isConstant(value, depth + 1);
        } else if (node > 0
                && facts.is(Role.STRING, tree, tree.parent(node))
                && (tree.firstChild(node) == NONE || tree.kindName(node).contains("content"))) {
            // What is left of a string is its text and its escapes.
            return true;
        } else if (!combinesOperands(node)) {
            return false;
        }
        for (int child = tree.firstChild(node); child != NONE; child = tree.nextSibling(child)) {
            if (verdicts[child] != CONSTANT) {
                return false;
            }
        }
        return tree.firstChild(node) != NONE || facts.is(Role.STRING, tree, node);
    }
}
