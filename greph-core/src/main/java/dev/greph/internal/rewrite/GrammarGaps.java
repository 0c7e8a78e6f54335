package dev.greph.internal.rewrite;

import static dev.greph.internal.syntax.FlatTree.NONE;

import dev.greph.code.Language;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.syntax.FlatTree;
import dev.greph.internal.syntax.LanguageFacts.Role;
import java.util.Set;

/**
 * What a tree-sitter grammar accepts, but the language's own parser refuses or reads in another way. The grammars are
 * lenient on purpose, so a clean tree alone does not prove an edit right.
 */
final class GrammarGaps {
    private static final Set<String> NAMES = Set.of("identifier", "type_identifier", "name");
    private static final Set<String> TERNARIES = Set.of("ternary_expression", "conditional_expression");
    private static final Set<String> COMPARISONS = Set.of("==", "!=", "<", ">", "<=", ">=");
    private static final Set<String> JAVA_STATEMENTS = Set.of(
            "assignment_expression",
            "update_expression",
            "method_invocation",
            "object_creation_expression",
            "switch_expression");
    private static final Set<String> JAVA_PRIMITIVES = Set.of("integral_type", "floating_point_type", "boolean_type");
    private static final Set<String> SCRIPT_DECLARATION_LOOKALIKES =
            Set.of("object", "object_pattern", "function_expression", "generator_function", "class");
    private static final Set<String> PYTHON_WALRUS_PLACES = Set.of(
            "argument_list",
            "if_statement",
            "elif_clause",
            "while_statement",
            "parenthesized_expression",
            "tuple",
            "list",
            "set");
    private static final Set<String> PYTHON_BELOW_BITWISE =
            Set.of("boolean_operator", "not_operator", "comparison_operator", "conditional_expression", "lambda");
    private static final Set<String> PYTHON_KEYWORD_ARGUMENTS = Set.of("keyword_argument", "dictionary_splat");
    private static final Set<String> PYTHON_STAR_PLACES =
            Set.of("argument_list", "list", "set", "subscript", "expression_list");
    private static final Set<String> RUST_OPERATIONS =
            Set.of("binary_expression", "type_cast_expression", "call_expression", "index_expression");
    private static final Set<String> HEADED_STATEMENTS = Set.of(
            "if_expression",
            "while_expression",
            "for_expression",
            "match_expression",
            "if_statement",
            "for_statement",
            "expression_switch_statement");

    private final CodeTree code;
    private final FlatTree tree;
    private final SourceLanguage language;

    GrammarGaps(CodeTree code) {
        this.code = code;
        tree = code.tree;
        language = tree.grammar.language;
    }

    /** Whether a node is one for the language's own parser only if it is put in brackets. */
    boolean needsParentheses(int wrapped) {
        int node = code.innermost(wrapped);
        int top = code.outermost(wrapped);
        int parent = tree.parent(top);
        if ((code.is(Role.LOOSE, node) && code.is(Role.OPERATION, parent) && !isLooseOperandAllowed(node, top))
                || (code.is(Role.DECLARATION, node) && code.isBody(top))) {
            return true;
        }
        return language instanceof Language builtIn
                && switch (builtIn) {
                    case JAVA -> needsThemInJava(node, top, parent);
                    case JAVASCRIPT, TYPESCRIPT, TSX -> needsThemInScript(node, top, parent);
                    case PYTHON -> needsThemInPython(node, parent);
                    case RUST -> needsThemInRust(node, top, parent) || holdsLiteralInHeader(node, "struct_expression");
                    case GO -> holdsLiteralInHeader(node, "composite_literal");
                    case PHP ->
                        isChainedComparison(node, parent)
                                || (code.kind(node).equals("unary_op_expression")
                                        && top == parent + 1
                                        && operatorOf(parent).equals("**"));
                    default -> false;
                };
    }

    /** Whether an arrow function's result has become its body, as an object without parentheses does. */
    boolean changesSort(int node, CodeTree before, Target target) {
        return code.kind(code.innermost(node)).equals("statement_block")
                && code.kind(tree.parent(code.outermost(node))).equals("arrow_function")
                && !before.kind(before.innermost(target.first())).equals("statement_block");
    }

    private boolean isLooseOperandAllowed(int node, int top) {
        String kind = code.kind(node);
        String operation = code.kind(tree.parent(top));
        if (!TERNARIES.contains(operation)) {
            return kind.equals("lambda_expression") && operation.equals("cast_expression") && language == Language.JAVA;
        } else if (code.previous(top) == NONE) {
            return false;
        }
        boolean isLast = code.next(top) == NONE;
        return !(language instanceof Language builtIn)
                || switch (builtIn) {
                    case PYTHON -> isLast && (kind.equals("lambda") || kind.equals("conditional_expression"));
                    case JAVA, C -> !isLast || kind.equals("lambda_expression");
                    default -> true;
                };
    }

    /** Returns a binary expression's operator, and the empty string for any other node. */
    private String operatorOf(int node) {
        return code.kind(node).equals("binary_expression") ? code.kind(code.next(node + 1)) : "";
    }

    private boolean isChainedComparison(int node, int parent) {
        return COMPARISONS.contains(operatorOf(node)) && COMPARISONS.contains(operatorOf(parent));
    }

    private boolean needsThemInJava(int node, int top, int parent) {
        return switch (code.kind(parent)) {
            // A sign after a parenthesised name is a sum or a difference.
            case "cast_expression" ->
                "+-".indexOf(code.bytes[tree.start(node)]) >= 0
                        && !JAVA_PRIMITIVES.contains(code.kind(code.next(parent + 1)));
            case "array_access" -> top == parent + 1 && code.kind(node).equals("array_creation_expression");
            default -> false;
        };
    }

    private boolean needsThemInScript(int node, int top, int parent) {
        String inner = operatorOf(node);
        String outer = operatorOf(parent);
        String kind = code.kind(node);
        boolean mixesNullish = (inner.equals("??") && (outer.equals("||") || outer.equals("&&")))
                || (outer.equals("??") && (inner.equals("||") || inner.equals("&&")));
        boolean isSignedBase = outer.equals("**")
                && top == parent + 1
                && (kind.equals("unary_expression") || kind.equals("await_expression"));
        boolean isSignedPower = inner.equals("**")
                && (code.kind(parent).equals("unary_expression")
                        || code.kind(parent).equals("await_expression"));
        boolean isAssertedOperation = code.kind(parent).equals("non_null_expression")
                && (code.is(Role.OPERATION, node) || code.is(Role.LOOSE, node));
        return mixesNullish
                || isSignedBase
                || isSignedPower
                || isAssertedOperation
                || (inner.equals("in") && isInLoopInitializer(node))
                || startsLikeDeclaration(node);
    }

    /** There, {@code in} would make the loop a for-in. */
    private boolean isInLoopInitializer(int node) {
        int child = node;
        while (child > 0 && !code.kind(tree.parent(child)).equals("for_statement")) {
            child = tree.parent(child);
        }
        return child > 0
                && tree.grammar.fieldName(tree.field(child)).equals("initializer")
                && !isBracketedBelow(node, tree.parent(child));
    }

    /** At the start of a statement, a brace opens a block and {@code function} a declaration. */
    private boolean startsLikeDeclaration(int node) {
        int first = node;
        while (!code.isLeaf(first) && !SCRIPT_DECLARATION_LOOKALIKES.contains(code.kind(first))) {
            first++;
        }
        if (code.isLeaf(first)) {
            return false;
        }
        int top = first;
        while (top > 0 && top == tree.parent(top) + 1 && !code.kind(top).equals("expression_statement")) {
            top = tree.parent(top);
        }
        return code.kind(top).equals("expression_statement")
                ? top < node + 1
                : code.bytes[tree.start(first)] == '{'
                        && code.kind(code.previous(top)).equals("=>");
    }

    private boolean needsThemInPython(int node, int parent) {
        String kind = code.kind(node);
        String place = code.kind(parent);
        boolean isStarred = place.equals("list_splat") || place.equals("dictionary_splat");
        return (kind.equals("named_expression") && !PYTHON_WALRUS_PLACES.contains(place))
                || (place.equals("interpolation") && kind.equals("lambda"))
                || (place.equals("await") && (kind.endsWith("_operator") || kind.equals("await")))
                || (isStarred
                        && PYTHON_BELOW_BITWISE.contains(kind)
                        && !code.kind(tree.parent(parent)).equals("argument_list"))
                || (!isPythonStatement(node) && hasBareLineBreak(node) && !code.isInBrackets(node));
    }

    private boolean isPythonStatement(int node) {
        String kind = code.kind(node);
        return kind.endsWith("_statement")
                || kind.endsWith("_definition")
                || kind.endsWith("_clause")
                || kind.equals("decorator")
                || code.isSequence(node);
    }

    /** Whether a line ends between two tokens of a node, outside its brackets and without a backslash. */
    private boolean hasBareLineBreak(int top) {
        int depth = 0;
        int previousEnd = tree.start(top);
        for (int node = top; node < tree.after(top); ) {
            if (!code.isLeaf(node) && !code.is(Role.STRING, node)) {
                node++;
                continue;
            }
            int lineEnd = ByteScans.indexOf(code.bytes, previousEnd, tree.start(node), (byte) '\n');
            if (depth == 0 && lineEnd >= 0 && ByteScans.indexOf(code.bytes, previousEnd, lineEnd, (byte) '\\') < 0) {
                return true;
            }
            depth += code.isOpener(node) ? 1 : code.isCloser(node) ? -1 : 0;
            previousEnd = tree.end(node);
            node = tree.after(node);
        }
        return false;
    }

    private boolean needsThemInRust(int node, int top, int parent) {
        // After a cast, an angle bracket opens the type's arguments.
        boolean opensGenerics = code.kind(node).equals("type_cast_expression")
                && top == parent + 1
                && (operatorOf(parent).equals("<") || operatorOf(parent).equals("<<"));
        return opensGenerics
                || endsStatementEarly(node, top)
                || isChainedComparison(node, parent)
                || (code.kind(node).equals("range_expression")
                        && code.kind(parent).equals("range_expression"));
    }

    /** In Rust, a block or a branch at the start of a statement is all of it, whatever operator follows. */
    private boolean endsStatementEarly(int node, int top) {
        int first = node;
        while (RUST_OPERATIONS.contains(code.kind(first))) {
            first++;
        }
        int statement = top;
        while (RUST_OPERATIONS.contains(code.kind(tree.parent(statement))) && statement == tree.parent(statement) + 1) {
            statement--;
        }
        boolean isBlockLike = code.kind(first).endsWith("block") || HEADED_STATEMENTS.contains(code.kind(first));
        return isBlockLike
                && (first > node || statement < top)
                && code.isSequence(tree.parent(code.outermost(statement)));
    }

    /** In the header of an {@code if} or a loop, the brace of a literal such as {@code T{}} would open the body. */
    private boolean holdsLiteralInHeader(int top, String literalKind) {
        int owner = top;
        while (owner > 0 && !code.isSequence(owner) && !HEADED_STATEMENTS.contains(code.kind(owner))) {
            owner = tree.parent(owner);
        }
        if (owner == top || code.isSequence(owner)) {
            return false;
        }
        for (int node = top; node < tree.after(top); node++) {
            if (code.kind(node).equals(literalKind)
                    && code.kind(code.lastToken(node + 1)).equals("type_identifier")
                    && code.bytes[tree.start(node)] != '['
                    && !code.kind(node + 1).equals("map_type")
                    && !isBracketedBelow(node, owner)) {
                return true;
            }
        }
        return false;
    }

    private boolean isBracketedBelow(int node, int owner) {
        for (int child = node; tree.parent(child) != owner; child = tree.parent(child)) {
            int closer = tree.after(tree.parent(child)) - 1;
            if (child != tree.parent(child) + 1 && tree.parent(closer) == tree.parent(child) && code.isCloser(closer)) {
                return true;
            }
        }
        return false;
    }

    /** Counts the syntax errors among the nodes from {@code from} up to {@code to}, the grammar's and the language's. */
    int defectsIn(int from, int to) {
        int count = 0;
        for (int node = from; node < to; node++) {
            count += code.isError(node) || (node > 0 && tree.isNamed(node) && isRefused(node)) ? 1 : 0;
        }
        return count;
    }

    private boolean isRefused(int node) {
        if (code.isLeaf(node)
                && NAMES.contains(code.kind(node))
                && code.facts.isStatementKeyword(tree.span(node).text())) {
            return true;
        }
        return !code.isComment(node)
                && (language == Language.JAVA
                        ? isNoJavaStatement(node)
                        : language == Language.PYTHON && isRefusedByPython(node));
    }

    private boolean isNoJavaStatement(int node) {
        int parent = tree.parent(node);
        boolean standsAsStatement = code.kind(parent).equals("expression_statement")
                ? !code.kind(tree.parent(parent)).equals("switch_rule")
                : code.kind(parent).equals("for_statement")
                        && tree.grammar.fieldName(tree.field(node)).equals("update");
        return standsAsStatement && !JAVA_STATEMENTS.contains(code.kind(node));
    }

    private boolean isRefusedByPython(int node) {
        String kind = code.kind(node);
        String place = code.kind(tree.parent(node));
        if (kind.equals("list_splat")) {
            // The grammar reads the star of *a.b as part of the operand, so the place is that of the whole chain.
            int top = node;
            while (top == tree.parent(top) + 1
                    && Set.of("attribute", "call", "subscript").contains(code.kind(tree.parent(top)))) {
                top--;
            }
            return !PYTHON_STAR_PLACES.contains(code.kind(tree.parent(top)))
                    && !code.isToken(code.next(top), ",")
                    && !code.isToken(code.previous(top), ",");
        } else if (kind.equals("string") && reusesQuote(node)) {
            return true;
        } else if (!place.equals("argument_list")) {
            return false;
        }
        return PYTHON_KEYWORD_ARGUMENTS.contains(kind)
                ? isPositional(besideComma(node, true))
                : isPositional(node) && PYTHON_KEYWORD_ARGUMENTS.contains(code.kind(besideComma(node, false)));
    }

    private int besideComma(int node, boolean after) {
        int comma = after ? code.next(node) : code.previous(node);
        return !code.isToken(comma, ",") ? NONE : after ? code.next(comma) : code.previous(comma);
    }

    private boolean isPositional(int node) {
        return node != NONE
                && tree.isNamed(node)
                && !code.kind(node).equals("keyword_argument")
                && code.bytes[tree.start(node)] != '*';
    }

    /** Before Python 3.12, a string within an f-string may not use the quotes of that f-string. */
    private boolean reusesQuote(int string) {
        int outer = tree.parent(string);
        while (outer > 0 && !code.isSequence(outer) && !code.is(Role.STRING, outer)) {
            outer = tree.parent(outer);
        }
        return code.is(Role.STRING, outer)
                && tree.span(string)
                        .text()
                        .contains(tree.span(tree.after(outer) - 1).text());
    }
}
