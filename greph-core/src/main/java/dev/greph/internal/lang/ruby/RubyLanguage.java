package dev.greph.internal.lang.ruby;

import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.EditRules;
import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OutlineProvider;
import dev.greph.internal.code.tree.LanguageDefinition;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.code.tree.Trait;
import java.util.List;

/** The definition of Ruby. */
public final class RubyLanguage implements LanguageDefinition, OutlineProvider, EditRules.Provider {
    @Override
    public void describe(LanguageFacts facts) {
        describeSpellings(facts);
        describeNames(facts);
        describePlaces(facts);
        facts.kinds(Role.COMMENT, "comment")
                .kinds(Role.STRING, "string string_array character heredoc_body delimited_symbol")
                .kinds(Role.INTERPOLATION, "interpolation")
                .kinds(Role.FUNCTION, "method singleton_method")
                .kinds(Role.PARENTHESES, "parenthesized_statements")
                .kinds(Role.SEQUENCE, "body_statement block_body then")
                .ranked("alone _.. _...", "alone _== _!= _=== _<=> _=~ _!~")
                .texts(TextFact.METAVARIABLE_STAND_IN, "µ")
                .kinds(Role.CLAUSE, "superclass")
                .texts(TextFact.EMPTY_BODIES, "\nend")
                .texts(
                        TextFact.CONTEXTS,
                        "f(…\n)",
                        "f …",
                        "def f(…\n)\nend",
                        "begin\n…\nend",
                        "if x\n…\nend",
                        "case x\n…\nend",
                        "…\nend",
                        "f…",
                        "f { … }",
                        "f { |…| }");
    }

    @Override
    public List<KindExtractor> outline() {
        return RubyOutline.all();
    }

    @Override
    public EditRules editRules(CodeTree code) {
        return new RubyEditRules(code);
    }

    /** Adds the facts by which a rewrite checks its edits. */
    private static void describePlaces(LanguageFacts facts) {
        facts.kinds(
                        Role.BINDING,
                        "block_parameters/identifier lambda_parameters/identifier method_parameters/identifier")
                .kinds(Role.SCOPE, "block do_block lambda method")
                .kinds(Role.ARGUMENT_FORM, "argument_list/splat_argument array/splat_argument")
                .kinds(Role.ACCESS, "call element_reference")
                .kinds(Role.OPTIONAL_LINK, "'&.");
    }

    /** Adds the other spellings that a lenient pattern matches. */
    private static void describeSpellings(LanguageFacts facts) {
        facts.kinds(Role.OMITS_EMPTY_LIST, "method lambda")
                .kinds(Role.BARE_LIST, "argument_list")
                .kinds(Role.KEYED, "pair")
                .kinds(Role.WRAPPER, "optional_parameter")
                .kinds(Role.TYPED_NAME, "optional_parameter")
                .kinds(Role.EFFECT, "binary/'<<")
                .kinds(Role.SEARCH_ONLY_PART, "exceptions/*")
                .kinds(Role.QUOTED, "string")
                .texts(TextFact.BRACKETED_STRING_SIGN, "%")
                .texts(TextFact.BRACKETED_STRING, "(?s)%(?:(?<raw>q)|Q?)\\W(?<content>.*)\\W")
                .kinds(Role.CALL, "call")
                .kinds(Role.CHAIN_LINK, "call element_reference")
                .kinds(Role.LAMBDA, "block do_block")
                .kinds(
                        Role.SEARCH_ONLY_PART,
                        "if/alternative: unless/alternative: begin/rescue begin/else begin/ensure rescue/variable: block_parameters")
                .kinds(Role.SEARCH_ONLY_PART, "argument_list/'(")
                .kinds(Role.UNORDERED, "exceptions")
                .kinds(Role.OPTIONAL_TOKEN, "then/'then")
                .kinds(Role.OMITS_EMPTY_LIST, "call")
                .kinds(Role.BARE_LIST, "method_parameters")
                .kinds(Role.UNQUOTED, "hash_key_symbol simple_symbol")
                .texts(
                        TextFact.EQUIVALENT_KINDS,
                        "block do_block",
                        "block_body body_statement",
                        "call scope_resolution")
                .texts(TextFact.STANDS_FOR, "'{ 'do", "'do '{", "'} 'end", "'end '}", "': '=>", "'=> ':");
    }

    /** Adds the facts by which names are resolved and constants are known. */
    private static void describeNames(LanguageFacts facts) {
        facts.kinds(
                        Role.DEFINED_NAME,
                        "assignment/left: operator_assignment/left: left_assignment_list/* method_parameters/* block_parameters/* lambda_parameters/* optional_parameter/name: keyword_parameter/name: splat_parameter/name: for/pattern: exception_variable/*")
                .kinds(Role.IDENTIFIER, "constant")
                .kinds(Role.FUNCTION_LOCAL, "identifier")
                .kinds(Role.LITERAL, "integer float true false nil simple_symbol")
                .kinds(Role.PURE_OPERATION, "binary unary conditional chained_string")
                .kinds(Role.HEREDOC_START, "heredoc_beginning")
                .kinds(Role.HEREDOC_BODY, "heredoc_body")
                .kinds(Role.MEMBER_NAME, "call/method:")
                .kinds(Role.INITIALIZER, "assignment")
                .kinds(Role.NONLOCAL, "binary/<'<<")
                .with(Trait.ASSIGNMENT_DECLARES);
    }
}
