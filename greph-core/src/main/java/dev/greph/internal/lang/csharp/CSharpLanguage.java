package dev.greph.internal.lang.csharp;

import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.EditRules;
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

/** The definition of C#. */
public final class CSharpLanguage implements LanguageDefinition, Misreadings, OutlineProvider, EditRules.Provider {
    @Override
    public void describe(LanguageFacts facts) {
        describeSpellings(facts);
        describeNames(facts);
        describePlaces(facts);
        facts.kinds(Role.COMMENT, "comment")
                .kinds(
                        Role.STRING,
                        "string_literal verbatim_string_literal raw_string_literal character_literal interpolated_string_expression")
                .kinds(Role.INTERPOLATION, "interpolation")
                .kinds(Role.FUNCTION, "method_declaration constructor_declaration local_function_statement")
                .kinds(Role.PARENTHESES, "parenthesized_expression")
                .kinds(Role.SEQUENCE, "block declaration_list switch_body")
                .kinds(
                        Role.BRACELESS_OWNER,
                        "if_statement while_statement do_statement for_statement foreach_statement using_statement lock_statement fixed_statement labeled_statement")
                .kinds(Role.LOOSE, "assignment_expression lambda_expression")
                .kinds(Role.OPERATION, "binary_expression prefix_unary_expression cast_expression await_expression")
                .kinds(Role.DECLARATION, "local_declaration_statement")
                .words(TextFact.STATEMENT_KEYWORDS, "return break continue goto")
                .words(TextFact.FUSING_PAIRS, "++ -- /*")
                .ranked(
                        "right _?",
                        "right _??",
                        "_||",
                        "_&&",
                        "_|",
                        "_^",
                        "_&",
                        "_== _!=",
                        "_< _> _<= _>= _is _as",
                        "or_pattern",
                        "and_pattern",
                        "negated_pattern",
                        "constant_pattern relational_pattern",
                        "_<< _>> _>>>",
                        "_+ _-",
                        "_* _/ _%",
                        "_switch _with",
                        "alone _..",
                        "(_ -_ +_ !_ ~_ ^_ ++_ --_ await_",
                        "_. _( _++ _-- _! conditional_access_expression")
                .kinds(
                        Role.REGROUPED,
                        "conditional_expression binary_expression is_pattern_expression is_expression as_expression or_pattern and_pattern negated_pattern constant_pattern relational_pattern range_expression switch_expression with_expression prefix_unary_expression cast_expression await_expression postfix_unary_expression member_access_expression conditional_access_expression element_access_expression invocation_expression")
                .kinds(Role.PREFIX_OPERATION, "constant_pattern")
                .kinds(
                        Role.POSTFIX_OPERATION,
                        "is_expression as_expression member_access_expression conditional_access_expression element_access_expression invocation_expression")
                .with(Trait.RETURN_ENDS_LINE, Trait.FLAT_BLOCKS)
                .texts(TextFact.METAVARIABLE_STAND_IN, "µ")
                .texts(TextFact.GRAMMAR_NAME, "c-sharp")
                .kinds(Role.MODIFIER, "attribute_list modifier")
                .kinds(Role.CLAUSE, "type_parameter_list base_list type_parameter_constraints_clause catch_clause")
                .kinds(Role.LAMBDA, "lambda_expression")
                .texts(TextFact.DECLARATION_CONTEXT, "class C { int …\n; }")
                .texts(
                        TextFact.CONTEXTS,
                        "…\n;",
                        "f(…\n);",
                        "x = …\n;",
                        "class C { void F() { …\n} }",
                        "class C { …\n}",
                        "class C { …\nvoid F() {} }",
                        "class C { …\n{} }",
                        "class C { void F(…\n) {} }",
                        "class C { … x; }",
                        "class C { int P { …\n} }",
                        "class C : … {}",
                        "try {} …",
                        "if (x) {} …",
                        "switch (x) { …\n}",
                        "x = x switch { …\n};",
                        "… finally {}",
                        "…\n{}",
                        "f …;",
                        "class C { void F … {} }",
                        "class C …",
                        "class C … {}",
                        "enum E …",
                        "switch (x) …");
    }

    @Override
    public Map<String, Remedy> remedies() {
        return Map.of(
                "declaration_expression",
                CSharpLanguage::product,
                "cast_expression",
                CSharpLanguage::operandInParentheses);
    }

    /** The grammar reads the argument in {@code f(a * b)} as the declaration of a pointer, which needs {@code out}. */
    private static void product(FlatTree tree, int declaration, PatchedSource text) {
        if (tree.is(declaration + 1, "pointer_type")
                && isName(tree, declaration + 2)
                && !tree.is(declaration - 1, "out")) {
            text.disguise(tree.lastChild(declaration + 1), "/");
        }
    }

    /** The grammar reads {@code (a) - 1} as a cast. By the specification, a name before a sign is never the type of one. */
    private static void operandInParentheses(FlatTree tree, int cast, PatchedSource text) {
        int type = tree.child(cast, "type");
        int sign = tree.innermostAt(cast, tree.start(tree.lastChild(cast)));
        if (isName(tree, type) && tree.kindName(sign).matches("[-+*&^]")) {
            text.enclose(tree.start(type), tree.end(type), "(", ")");
        }
    }

    private static boolean isName(FlatTree tree, int type) {
        return tree.is(type, "identifier") || tree.is(type, "qualified_name");
    }

    @Override
    public List<KindExtractor> outline() {
        return CSharpOutline.all();
    }

    @Override
    public EditRules editRules(CodeTree code) {
        return new CSharpEditRules(code);
    }

    /** Adds the facts by which a rewrite checks its edits. */
    private static void describePlaces(LanguageFacts facts) {
        facts.kinds(
                        Role.TARGET,
                        "assignment_expression/left: prefix_unary_expression/'++_ prefix_unary_expression/'--_ argument/'ref_ argument/'out_")
                .kinds(
                        Role.ASSIGNABLE,
                        "identifier member_access_expression element_access_expression element_binding_expression conditional_access_expression prefix_unary_expression tuple_expression declaration_expression")
                .kinds(Role.PATTERN, "parenthesized_expression")
                .kinds(
                        Role.BINDING,
                        "variable_declarator/name: parameter/name: implicit_parameter foreach_statement/left: catch_declaration/name:")
                .kinds(
                        Role.SCOPE,
                        "block for_statement foreach_statement using_statement catch_clause lambda_expression anonymous_method_expression method_declaration constructor_declaration local_function_statement declaration_list")
                .kinds(
                        Role.CALLABLE,
                        "lambda_expression anonymous_method_expression method_declaration constructor_declaration local_function_statement accessor_declaration")
                .kinds(Role.LOOP, "for_statement foreach_statement while_statement do_statement")
                .kinds(Role.SWITCH, "switch_body")
                .kinds(Role.THIS, "'base")
                .kinds(Role.THIS_OWNER, "declaration_list")
                .kinds(
                        Role.ACCESS,
                        "member_access_expression element_access_expression invocation_expression conditional_access_expression")
                .kinds(Role.OPTIONAL_LINK, "conditional_access_expression/'?");
    }

    /** Adds the other spellings that a lenient pattern matches. */
    private static void describeSpellings(LanguageFacts facts) {
        // This is the header of a method whose body ends the pattern: a type, a name and parameters.
        String signature = "^(?!(?:new|else|await)\\b)[^{}();]+\\s[\\w$<>]+\\([^{};]*\\)(?=\\s*\\{[^{}]*}$)";
        facts.expressionBody("=>", " …")
                .expressionBody(signature, " => …;")
                .texts(
                        TextFact.FILLINGS,
                        "<X>",
                        "catch {}",
                        "finally {}",
                        "case x: x();",
                        "[X]",
                        ": X",
                        "=> x",
                        "get;",
                        "x()")
                .kinds(
                        Role.WRAPPER,
                        "generic_name local_declaration_statement field_declaration variable_declaration parameter")
                .kinds(
                        Role.CORE,
                        "local_declaration_statement/variable_declaration field_declaration/variable_declaration variable_declaration/variable_declarator parameter/name:")
                .kinds(Role.TYPED_NAME, "parameter")
                .kinds(Role.OPTIONAL_PART, "parameter/type:")
                .kinds(Role.BRACKETS, "parameter_list")
                .kinds(Role.IDENTIFIER, "implicit_parameter")
                .kinds(
                        Role.OPTIONAL_BRACKETS,
                        "if_statement/* while_statement/* do_statement/* for_statement/* foreach_statement/* using_statement/* lock_statement/* lambda_expression/parameters:")
                .kinds(Role.UNORDERED, "base_list")
                .kinds(Role.MEMBERS, "declaration_list")
                .kinds(Role.KEYED, "initializer_expression/assignment_expression")
                .kinds(Role.ARGUMENT_NAME, "argument/name: attribute_argument/assignment_expression")
                .kinds(
                        Role.QUOTED,
                        "string_literal verbatim_string_literal raw_string_literal interpolated_string_expression")
                .texts(
                        TextFact.EXCLUSIVE_MODIFIERS,
                        "const readonly volatile",
                        "const static",
                        "const var",
                        "static sealed",
                        "abstract sealed virtual",
                        "virtual override",
                        "abstract async")
                .kinds(Role.SEARCH_ONLY_PART, "using_statement/'await foreach_statement/'await")
                .texts(TextFact.ENCODING_LETTERS, "uU8")
                .with(Trait.RAW_TRIPLE_QUOTES)
                .texts(TextFact.STANDS_FOR, "assignment_expression variable_declarator")
                .texts(TextFact.EQUIVALENT_KINDS, "member_access_expression qualified_name")
                .kinds(Role.CALL, "invocation_expression")
                .kinds(Role.CHAIN_LINK, "invocation_expression member_access_expression element_access_expression")
                .kinds(
                        Role.SEARCH_ONLY_PART,
                        "variable_declaration/variable_declarator attribute_list/attribute using_directive/'static using_directive/'global local_declaration_statement/'using local_declaration_statement/'await catch_filter_clause catch_declaration/name:")
                .kinds(Role.SEARCH_ONLY_PART, "foreach_statement/type: constructor_initializer")
                .kinds(Role.OMITS_EMPTY_LIST, "attribute object_creation_expression")
                .kinds(Role.SWITCH_CASE, "switch_section");
    }

    /** Adds the facts by which names are resolved and constants are known. */
    private static void describeNames(LanguageFacts facts) {
        facts.kinds(Role.LITERAL, "integer_literal real_literal boolean_literal null_literal")
                .kinds(
                        Role.PURE_OPERATION,
                        "binary_expression prefix_unary_expression conditional_expression cast_expression")
                .kinds(Role.MEMBER_NAME, "member_access_expression/name: argument/name:")
                .kinds(Role.CLASS, "class_declaration struct_declaration")
                .kinds(Role.DEFINED_NAME, "class_declaration/name: struct_declaration/name:")
                .kinds(
                        Role.BINDING,
                        "declaration_pattern/name: recursive_pattern/name: declaration_expression/name: tuple_pattern/name: from_clause/name: let_clause/<'= join_clause/<'in join_into_clause/identifier")
                .kinds(Role.SCOPE, "query_expression")
                .kinds(
                        Role.SCOPE,
                        "delegate_declaration indexer_declaration operator_declaration conversion_operator_declaration")
                .kinds(Role.INITIALIZER, "variable_declarator")
                .kinds(Role.NONLOCAL, "argument/>'ref argument/>'out");
    }
}
