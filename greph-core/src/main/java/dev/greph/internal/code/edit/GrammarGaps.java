package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.Language;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.code.edit.CodeTree.Run;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import java.util.Set;

/**
 * What a tree-sitter grammar accepts, but the language's own parser refuses or reads in another way. The grammars are
 * lenient on purpose, so a clean tree alone does not prove an edit right.
 */
final class GrammarGaps {
    private static final Set<String> TERNARIES = Set.of("ternary_expression", "conditional_expression");
    private static final Set<String> COMPARISONS = Set.of("==", "!=", "<", ">", "<=", ">=");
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
    private static final Set<String> RUST_OPERATIONS =
            Set.of("binary_expression", "type_cast_expression", "call_expression", "index_expression");
    private static final Set<String> HEADED_STATEMENTS = Set.of(
            "if_expression",
            "while_expression",
            "for_expression",
            "match_expression",
            "if_statement",
            "for_statement",
            "expression_switch_statement",
            "type_switch_statement");
    private static final Set<String> RUST_CALLEES =
            Set.of("identifier", "scoped_identifier", "field_expression", "generic_function");
    private static final Set<String> RUBY_WORD_OPERATORS = Set.of("and", "or", "not");
    private static final Set<String> RUBY_VALUE_PLACES = Set.of(
            "binary",
            "unary",
            "assignment",
            "operator_assignment",
            "conditional",
            "range",
            "argument_list",
            "array",
            "pair");
    private static final Set<String> KOTLIN_ONE_LINE_OPERATIONS = Set.of(
            "multiplicative_expression",
            "additive_expression",
            "range_expression",
            "infix_expression",
            "check_expression",
            "comparison_expression",
            "equality_expression");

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
                || (code.is(Role.DECLARATION, node) && code.isBody(top))
                || new Precedence(code).needsParentheses(node)) {
            return true;
        }
        return language instanceof Language builtIn
                && switch (builtIn) {
                    case JAVA -> needsThemInJava(node, top, parent);
                    case JAVASCRIPT, TYPESCRIPT, TSX -> needsThemInScript(node, top, parent);
                    case PYTHON -> needsThemInPython(node, parent);
                    case RUST -> needsThemInRust(node, top, parent) || holdsLiteralInHeader(node, "struct_expression");
                    case GO -> holdsLiteralInHeader(node, "composite_literal");
                    case C, CPP -> needsThemInC(node, top, parent);
                    case CSHARP -> needsThemInCSharp(node, parent);
                    case KOTLIN -> hasOperatorAfterLineBreak(node) && !code.isInBrackets(node);
                    case PHP -> takesNextElse(node);
                    case RUBY -> needsThemInRuby(node, top, parent);
                    default -> false;
                };
    }

    /** Whether the language reads one token across an offset within the text, where the grammar may read two. */
    boolean hidesTokenAcross(int offset) {
        return language instanceof Language builtIn
                && switch (builtIn) {
                    case C, CPP -> continuesNumber(offset);
                    case JAVASCRIPT, TYPESCRIPT, TSX -> isWithinHtmlCommentOpener(offset);
                    default -> false;
                };
    }

    /** A preprocessing number takes in any dot, and a sign after an E or a P, so {@code 0xE+1} is one bad number. */
    private boolean continuesNumber(int offset) {
        byte next = code.bytes[offset];
        if (next != '.' && !((next == '+' || next == '-') && "eEpP".indexOf(code.bytes[offset - 1]) >= 0)) {
            return false;
        }
        int token = tree.innermostAt(0, offset - 1);
        return code.kind(code.kind(token).equals("literal_suffix") ? code.previous(token) : token)
                .equals("number_literal");
    }

    /** In a script, {@code <!--} starts a line comment. */
    private boolean isWithinHtmlCommentOpener(int offset) {
        for (int start = Math.max(0, offset - 3); start < offset && start + 4 <= code.bytes.length; start++) {
            if (code.bytes[start] == '<' && tree.source.text(start, start + 4).equals("<!--")) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether a tuple has become several items of Python's {@code with}, as it does even in parentheses. A captured list
     * alone, or code with an {@code as}, is meant as items.
     */
    boolean becomesWithItems(Run run, CodeTree before, PendingEdit edit) {
        if (language != Language.PYTHON || run.count() == 0) {
            return false;
        }
        int clause = run.count() == 1 ? code.innermost(run.first()) : tree.parent(run.first());
        if (!code.kind(clause).equals("with_clause")
                || edit.target.first() != edit.target.last()
                || before.kind(before.innermost(edit.target.first())).equals("with_clause")
                || edit.sketch().strip().length() == 1) {
            return false;
        }
        for (int node = run.first(); node < tree.after(run.last()); node++) {
            if (code.kind(node).equals("as_pattern")) {
                return false;
            }
        }
        return true;
    }

    /** Whether an arrow function's result has become its body, as an object without parentheses does. */
    boolean changesSort(int node, CodeTree before, CodeReplacement target) {
        return code.kind(code.innermost(node)).equals("statement_block")
                && code.kind(tree.parent(code.outermost(node))).equals("arrow_function")
                && !before.kind(before.innermost(target.first())).equals("statement_block");
    }

    /** Whether a Rust value that is a field has become the name of a method, as {@code a.b} does before {@code ()}. */
    boolean becomesMethod(int node, CodeTree before, int oldNode) {
        return language == Language.RUST
                && code.kind(code.innermost(node)).equals("field_expression")
                && isCallee(code, node)
                && !(isCallee(before, oldNode) && RUST_CALLEES.contains(before.kind(oldNode)));
    }

    private static boolean isCallee(CodeTree code, int node) {
        String place = code.kind(code.tree.parent(node));
        return node == code.tree.parent(node) + 1
                && (place.equals("call_expression") || place.equals("generic_function"));
    }

    /** C#'s grammar reads the argument {@code a * b} as the declaration of a pointer. */
    boolean isProductReadAsPointer(int node) {
        return language == Language.CSHARP
                && code.kind(node).equals("declaration_expression")
                && code.kind(node + 1).equals("pointer_type");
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

    private boolean needsThemInC(int node, int top, int parent) {
        return switch (code.kind(node)) {
            // Only the left side would be deleted.
            case "assignment_expression" -> code.kind(parent).equals("delete_expression");
            // The cast's type alone would be the operand.
            case "cast_expression" -> code.kind(parent).equals("sizeof_expression");
            // The star or ampersand would be part of the type.
            case "new_expression" -> !code.isCloser(code.lastToken(node)) && code.isToken(code.next(top), "*&");
            default -> false;
        };
    }

    private boolean needsThemInCSharp(int node, int parent) {
        return switch (code.kind(parent)) {
            // The range would be what is assigned to.
            case "range_expression" -> code.kind(node).equals("assignment_expression") || code.is(Role.LOOSE, node);
            // A colon starts the format.
            case "interpolation" -> code.kind(node).equals("conditional_expression");
            // A sign after a parenthesised name is a binary operator.
            case "cast_expression" ->
                "+-*&^".indexOf(code.bytes[tree.start(node)]) >= 0
                        && !code.kind(code.next(parent + 1)).equals("predefined_type");
            default -> false;
        };
    }

    /** Outside brackets, a line break before most of Kotlin's operators ends the statement. */
    private boolean hasOperatorAfterLineBreak(int top) {
        for (int node = top; node < tree.after(top); ) {
            if (KOTLIN_ONE_LINE_OPERATIONS.contains(code.kind(node))) {
                int end = tree.end(code.lastToken(node + 1));
                if (ByteScans.indexOf(code.bytes, end, tree.start(code.next(node + 1)), (byte) '\n') >= 0) {
                    return true;
                }
            }
            node = code.is(Role.CHAIN, node) ? node + 1 : tree.after(node);
        }
        return false;
    }

    /** An {@code else} or {@code elseif} belongs to the nearest {@code if} that has no {@code else}. */
    private boolean takesNextElse(int top) {
        int owner = top;
        while (owner > 0 && code.next(owner) == NONE) {
            owner = tree.parent(owner);
        }
        if (owner == 0 || !Set.of("else_clause", "else_if_clause").contains(code.kind(code.next(owner)))) {
            return false;
        }
        for (int node = code.lastToken(top); node >= top; node = tree.parent(node)) {
            if (code.kind(node).equals("if_statement")
                    && !code.kind(code.lastToken(node)).equals("endif")) {
                int last = node + 1;
                while (code.next(last) != NONE) {
                    last = code.next(last);
                }
                if (!code.kind(last).equals("else_clause")) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean needsThemInRuby(int node, int top, int parent) {
        // After a method's name, a brace opens a block.
        boolean opensBlock = code.bytes[tree.start(node)] == '{'
                && (code.kind(top).equals("argument_list")
                        || (code.kind(parent).equals("argument_list") && top == parent + 1));
        return opensBlock
                || (isRubyWordOperation(node)
                        && RUBY_VALUE_PLACES.contains(code.kind(parent))
                        && !isRubyWordOperation(parent));
    }

    private boolean isRubyWordOperation(int node) {
        String kind = code.kind(node);
        return (kind.equals("unary") || kind.equals("binary"))
                && RUBY_WORD_OPERATORS.contains(code.kind(kind.equals("unary") ? node + 1 : code.next(node + 1)));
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
                || (code.kind(parent).equals("new_expression") && !canBeConstructed(node))
                || (code.kind(code.previous(top)).equals("extends")
                        && (code.is(Role.OPERATION, node) || code.is(Role.LOOSE, node)))
                || (inner.equals("in") && isInLoopInitializer(node))
                || startsLikeDeclaration(node);
    }

    /** What follows {@code new} may hold neither a call nor {@code ?.}. */
    private boolean canBeConstructed(int callee) {
        int node = callee;
        while ((code.kind(node).equals("member_expression") || code.kind(node).equals("subscript_expression"))
                && code.bytes[tree.start(code.next(node + 1))] != '?') {
            node++;
        }
        return !Set.of("member_expression", "subscript_expression", "call_expression")
                .contains(code.kind(node));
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
        if (code.kind(code.previous(top)).equals("default") && code.bytes[tree.start(first)] != '{') {
            return top < first && code.kind(tree.parent(top)).equals("export_statement");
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
                || (kind.equals("expression_list") && place.equals("raise_statement"))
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
        boolean opensGenerics = top == parent + 1
                && (operatorOf(parent).equals("<") || operatorOf(parent).equals("<<"))
                && endsInCast(node);
        boolean isLogical = operatorOf(node).equals("||") || operatorOf(node).equals("&&");
        boolean precedesLetElse = code.kind(parent).equals("let_declaration")
                && code.kind(code.next(top)).equals("else");
        return opensGenerics
                || (isLogical && (precedesLetElse || code.kind(parent).equals("let_condition")))
                || (precedesLetElse && code.isToken(code.lastToken(node), "}"))
                || endsStatementEarly(node, top)
                || isChainedComparison(node, parent)
                || (code.kind(node).equals("range_expression")
                        && code.kind(parent).equals("range_expression"));
    }

    private boolean endsInCast(int top) {
        int node = code.lastToken(top);
        while (node > top && !code.kind(node).equals("type_cast_expression")) {
            node = tree.parent(node);
        }
        return code.kind(node).equals("type_cast_expression");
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
                    && (code.kind(code.lastToken(node + 1)).equals("type_identifier")
                            || code.kind(node + 1).equals("generic_type"))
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
}
