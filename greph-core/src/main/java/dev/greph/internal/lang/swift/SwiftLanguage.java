package dev.greph.internal.lang.swift;

import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OutlineProvider;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.LanguageDefinition;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Misreadings;
import dev.greph.internal.code.tree.PatchedSource;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.code.tree.Trait;
import java.util.List;
import java.util.Map;

/** The definition of Swift. */
public final class SwiftLanguage implements LanguageDefinition, Misreadings, OutlineProvider {
    private static final String OPERATIONS =
            "call_expression navigation_expression postfix_expression prefix_expression bitwise_operation multiplicative_expression additive_expression range_expression as_expression check_expression nil_coalescing_expression comparison_expression equality_expression conjunction_expression disjunction_expression ternary_expression infix_expression";

    @Override
    public void describe(LanguageFacts facts) {
        describeSpellings(facts);
        describeNames(facts);
        describePlaces(facts);
        facts.kinds(Role.COMMENT, "comment multiline_comment")
                .kinds(Role.STRING, "line_string_literal multi_line_string_literal raw_string_literal")
                .kinds(Role.INTERPOLATION, "interpolated_expression raw_str_interpolation")
                .kinds(
                        Role.FUNCTION,
                        "function_declaration init_declaration deinit_declaration protocol_function_declaration")
                .kinds(Role.PARENTHESES, "tuple_expression")
                .alike("tuple_expression value_arguments")
                .kinds(Role.CHAIN, OPERATIONS)
                .kinds(Role.REGROUPED, OPERATIONS)
                .kinds(Role.REGROUPED, "try_expression await_expression")
                .kinds(Role.PREFIX_OPERATION, "try_expression")
                .kinds(
                        Role.POSTFIX_OPERATION,
                        "call_expression navigation_expression postfix_expression as_expression check_expression")
                .ranked(
                        "try_expression await_expression",
                        "right _?",
                        "_||",
                        "_&&",
                        "_== _!= _=== _!== _< _> _<= _>=",
                        "right _??",
                        "_is _as _as? _as!",
                        "_... _..<",
                        "_+ _- _| _^ _&+ _&-",
                        "_* _/ _% _& _&*",
                        "_<< _>>",
                        "prefix_expression",
                        "_( navigation_expression call_expression",
                        "._")
                .kinds(Role.SEQUENCE, "statements class_body")
                .with(Trait.RETURN_ENDS_LINE)
                .texts(TextFact.METAVARIABLE_STAND_IN, "µ")
                .kinds(Role.MODIFIER, "modifiers attribute 'async")
                .kinds(Role.UNORDERED, "modifiers")
                .kinds(Role.CLAUSE, "type_parameters throws type_annotation type_constraints")
                .kinds(Role.OPTIONAL_PART, "function_declaration/'->_ class_declaration/':_")
                .texts(
                        TextFact.CONTEXTS,
                        "func f() {\n…\n}\n",
                        "f(…\n)\n",
                        "[…\n]\n",
                        "class C {\n…\n}\n",
                        "enum E {\n…\n}\n",
                        "protocol P {\n…\n}\n",
                        "…\nfunc f() {}\n",
                        "func f(…\n) {}\n",
                        "let x: …\n",
                        "do {} …\n",
                        "if x {} …\n",
                        "switch x {\n…\n}\n",
                        "… {}\n",
                        "class C …\n",
                        "protocol P …\n");
    }

    @Override
    public Map<String, Remedy> remedies() {
        return Map.of("call_expression", (tree, call, text) -> {
            calledSign(tree, call, text);
            detachedClosure(tree, call, text);
        });
    }

    /** In the value of a declaration, the grammar reads {@code f(a) { b }} as a call of {@code f(a)}. In parentheses it does not. */
    private static void detachedClosure(FlatTree tree, int call, PatchedSource text) {
        int suffix = tree.nextSibling(call + 1);
        if (suffix == FlatTree.NONE || !tree.is(suffix, "call_suffix") || !tree.is(suffix + 1, "lambda_literal")) {
            return;
        }
        // The callee may be a whole operation, such as `try f(a)`, of which the closure belongs to the last operand.
        int callee = call + 1;
        while (tree.grammar.is(Role.REGROUPED, tree.kind(callee))
                && !tree.grammar.is(Role.POSTFIX_OPERATION, tree.kind(callee))) {
            callee = tree.lastChild(callee);
        }
        if (tree.is(callee, "call_expression") && text.charAt(tree.end(callee) - 1) == ')') {
            text.enclose(tree.start(callee), tree.end(call), "(", ")");
        }
    }

    /** The grammar reads {@code !(a)} as a call of the sign. A dot is the one prefix that it never calls. */
    private static void calledSign(FlatTree tree, int call, PatchedSource text) {
        int sign = call + 1;
        if (tree.end(sign) == tree.start(sign) + 1 && "!-+~&".indexOf(text.charAt(tree.start(sign))) >= 0) {
            int statement = call;
            while (tree.parent(statement) == statement - 1 && statement > 1) {
                statement--;
            }
            int before = tree.previousSibling(statement);
            while (before != FlatTree.NONE && tree.isExtra(before)) {
                before = tree.previousSibling(before);
            }
            if (before != FlatTree.NONE
                    && (tree.parent(statement) == 0 || tree.is(tree.parent(statement), "statements"))
                    && text.charAt(tree.end(before)) != ';') {
                // A dot at the start of a statement would continue the one before it.
                text.insert(tree.end(before), ";");
            }
            text.disguise(sign, ".");
        }
    }

    @Override
    public List<KindExtractor> outline() {
        return SwiftOutline.all();
    }

    /** Adds the facts by which a rewrite checks its edits. */
    private static void describePlaces(LanguageFacts facts) {
        facts.kinds(Role.BINDING, "lambda_parameter/name: pattern/bound_identifier:")
                .kinds(Role.SCOPE, "lambda_literal function_declaration for_statement class_body")
                .kinds(Role.TRAILING_LAMBDA, "call_suffix/lambda_literal")
                .kinds(Role.ACCESS, "navigation_expression call_expression")
                .kinds(Role.OPTIONAL_LINK, "navigation_expression/'?");
    }

    /** Adds the other spellings that a lenient pattern matches. */
    private static void describeSpellings(LanguageFacts facts) {
        facts.texts(TextFact.FILLINGS, "func x() {}", "case x: x", ".x")
                .kinds(Role.OPTIONAL_PART, "user_type/type_arguments property_declaration/value_binding_pattern")
                .kinds(
                        Role.SEARCH_ONLY_PART,
                        "function_declaration/'=_ init_declaration/'=_ init_declaration/'? for_statement/where_clause")
                .texts(TextFact.EXCLUSIVE_MODIFIERS, "final struct enum", "lazy let")
                .kinds(Role.QUOTED, "line_string_literal multi_line_string_literal raw_string_literal")
                .kinds(Role.MEMBERS, "class_body")
                .texts(
                        TextFact.STANDS_FOR,
                        "assignment property_declaration",
                        "directly_assignable_expression pattern",
                        "call_expression constructor_expression",
                        "call_suffix constructor_suffix")
                .kinds(Role.WRAPPER, "constructor_expression/user_type")
                .kinds(Role.CORE, "user_type/type_identifier")
                .kinds(Role.OMITS_EMPTY_LIST, "call_suffix")
                .kinds(Role.CALL, "call_expression")
                .kinds(Role.CHAIN_LINK, "call_expression navigation_expression postfix_expression")
                .kinds(Role.LAMBDA, "lambda_literal");
    }

    /** Adds the facts by which names are resolved and constants are known. */
    private static void describeNames(LanguageFacts facts) {
        facts.kinds(
                        Role.DEFINED_NAME,
                        "pattern/bound_identifier: pattern/simple_identifier parameter/name: lambda_parameter/name: if_statement/bound_identifier: guard_statement/bound_identifier:")
                .kinds(Role.SCOPE, "lambda_literal for_statement")
                .kinds(
                        Role.LITERAL,
                        "integer_literal hex_literal oct_literal bin_literal real_literal boolean_literal 'nil")
                .kinds(
                        Role.PURE_OPERATION,
                        "additive_expression multiplicative_expression bitwise_operation conjunction_expression disjunction_expression comparison_expression equality_expression infix_expression prefix_expression")
                .kinds(Role.NAMED_OPERATOR, "custom_operator bang")
                .kinds(Role.MEMBER_NAME, "navigation_suffix/* value_argument_label/*")
                .kinds(Role.SCOPE, "subscript_declaration")
                .kinds(Role.INITIALIZER, "property_declaration")
                .words(TextFact.CONSTANT_KEYWORDS, "let");
    }
}
