package dev.greph.internal.lang.php;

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

/** The definition of PHP. */
public final class PhpLanguage implements LanguageDefinition, OutlineProvider, EditRules.Provider {
    @Override
    public void describe(LanguageFacts facts) {
        describeSpellings(facts);
        describeNames(facts);
        describePlaces(facts);
        facts.kinds(Role.COMMENT, "comment")
                .kinds(Role.STRING, "string encapsed_string heredoc heredoc_body nowdoc nowdoc_body")
                .kinds(Role.FUNCTION, "function_definition method_declaration")
                .kinds(Role.PARENTHESES, "parenthesized_expression")
                .kinds(Role.SEQUENCE, "compound_statement declaration_list")
                .kinds(
                        Role.BRACELESS_OWNER,
                        "if_statement while_statement do_statement for_statement foreach_statement else_clause else_if_clause")
                .words(TextFact.STATEMENT_KEYWORDS, "return break continue echo")
                .words(TextFact.FUSING_PAIRS, "++ -- /*")
                .ranked(
                        "_or",
                        "_xor",
                        "_and",
                        "print_",
                        "alone _?",
                        "right _??",
                        "_||",
                        "_&&",
                        "_|",
                        "_^",
                        "_&",
                        "alone _== _!= _<> _=== _!== _<=>",
                        "alone _< _> _<= _>=",
                        "_.",
                        "_<< _>>",
                        "_+ _-",
                        "_* _/ _%",
                        "!_",
                        "_instanceof",
                        "(_ -_ +_ ~_ @_",
                        "right _**",
                        "clone_ new_",
                        "_-> _?-> _:: _[ _(")
                .kinds(
                        Role.REGROUPED,
                        "binary_expression unary_op_expression cast_expression error_suppression_expression print_intrinsic")
                .with(Trait.FLAT_BLOCKS)
                .texts(TextFact.METAVARIABLE_STAND_IN, "µ")
                // ast-grep's PHP grammar starts in code; ours starts in HTML.
                .texts(TextFact.OPENING_TAG, "<?php ")
                .texts(TextFact.PLACEHOLDER, "$x")
                .words(
                        TextFact.BEFORE_PLAIN_NAMES,
                        "function class interface trait enum extends implements namespace const")
                .kinds(
                        Role.MODIFIER,
                        "attribute_list visibility_modifier static_modifier final_modifier abstract_modifier readonly_modifier")
                .kinds(Role.CLAUSE, "base_clause class_interface_clause")
                .kinds(
                        Role.OPTIONAL_PART,
                        "function_definition/':_ method_declaration/':_ anonymous_function/':_ arrow_function/':_")
                .kinds(Role.LAMBDA, "arrow_function")
                .texts(
                        TextFact.CONTEXTS,
                        "<?php …",
                        "<?php …\n;",
                        "<?php f(…\n);",
                        "<?php […\n];",
                        "<?php class C { …\n}",
                        "<?php …\nfunction f() {}",
                        "<?php function f(…\n) {}",
                        "<?php try {} …",
                        "<?php if (x) {} …",
                        "<?php switch (x) { …\n}",
                        "<?php …\n{}",
                        "<?php … finally {}",
                        "<?php f …;",
                        "<?php function f … {}",
                        "<?php function f(… $x) {}",
                        "<?php class C { … function f() {} }",
                        "<?php class C …",
                        "<?php class C … {}",
                        "<?php declare(…);",
                        "<?php const …;");
    }

    @Override
    public List<KindExtractor> outline() {
        return PhpOutline.all();
    }

    @Override
    public EditRules editRules(CodeTree code) {
        return new PhpEditRules(code);
    }

    /** Adds the facts by which a rewrite checks its edits. */
    private static void describePlaces(LanguageFacts facts) {
        facts.kinds(
                        Role.TARGET,
                        "assignment_expression/left: augmented_assignment_expression/left: reference_assignment_expression/left: update_expression/argument:")
                .kinds(Role.TARGET_OWNER, "unset_statement")
                .kinds(
                        Role.ASSIGNABLE,
                        "variable_name dynamic_variable_name member_access_expression scoped_property_access_expression subscript_expression list_literal")
                .kinds(Role.CALLABLE, "arrow_function anonymous_function function_definition method_declaration")
                .kinds(Role.LOOP, "for_statement foreach_statement while_statement do_statement switch_statement")
                .kinds(
                        Role.ACCESS,
                        "member_access_expression member_call_expression nullsafe_member_access_expression nullsafe_member_call_expression subscript_expression")
                .kinds(Role.OPTIONAL_LINK, "'?->");
    }

    /** Adds the other spellings that a lenient pattern matches. */
    private static void describeSpellings(LanguageFacts facts) {
        facts.kinds(Role.OMITS_EMPTY_LIST, "object_creation_expression attribute")
                .kinds(
                        Role.SEARCH_ONLY_PART,
                        "attribute_group/attribute namespace_use_declaration/namespace_use_clause")
                .kinds(
                        Role.CASELESS,
                        "boolean null function_call_expression/name member_call_expression/name nullsafe_member_call_expression/name scoped_call_expression/name object_creation_expression/name function_definition/name method_declaration/name class_declaration/name")
                .texts(TextFact.FILLINGS, "$x;", "function x() {}", "case x:", "catch (X) {}", "else {}", "public")
                .words(TextFact.PLAIN_VARIABLES, "_GET _POST _REQUEST _COOKIE _SESSION _SERVER _ENV _FILES GLOBALS")
                .kinds(Role.OPTIONAL_PART, "simple_parameter/type:")
                .kinds(Role.WRAPPER, "simple_parameter")
                .kinds(Role.CORE, "simple_parameter/name:")
                .kinds(Role.WRAPPER, "qualified_name")
                .kinds(Role.CORE, "qualified_name/name")
                .texts(TextFact.GLOBAL_NAME_SIGN, "\\")
                .kinds(Role.TYPED_NAME, "simple_parameter")
                .kinds(Role.UNORDERED, "type_list")
                .kinds(Role.MEMBERS, "declaration_list")
                .kinds(
                        Role.OPTIONAL_BRACKETS,
                        "if_statement/* else_clause/* else_if_clause/* while_statement/* do_statement/* for_statement/* foreach_statement/*")
                .kinds(Role.ARGUMENT_NAME, "argument/name: array_element_initializer/<'=>")
                .texts(TextFact.EXCLUSIVE_MODIFIERS, "abstract final")
                .kinds(Role.EFFECT, "nullsafe_member_call_expression")
                .kinds(Role.SEARCH_ONLY_PART, "type_list/*")
                .kinds(Role.EVALUATED_KEY, "array_element_initializer/<'=>")
                .kinds(Role.QUOTED, "string encapsed_string")
                .kinds(Role.CALL, "function_call_expression member_call_expression scoped_call_expression")
                .kinds(
                        Role.CHAIN_LINK,
                        "member_call_expression member_access_expression nullsafe_member_call_expression nullsafe_member_access_expression subscript_expression")
                .kinds(
                        Role.SEARCH_ONLY_PART,
                        "try_statement/catch_clause array_creation_expression/'array anonymous_function_use_clause")
                .kinds(Role.UNORDERED, "base_clause class_interface_clause")
                .kinds(Role.SWITCH_CASE, "case_statement default_statement")
                .texts(TextFact.STANDS_FOR, "'[ '(", "'] ')");
    }

    /** Adds the facts by which names are resolved and constants are known. */
    private static void describeNames(LanguageFacts facts) {
        facts.kinds(Role.CALLABLE, "anonymous_function")
                .kinds(Role.LITERAL, "integer float boolean null")
                .kinds(
                        Role.PURE_OPERATION,
                        "binary_expression unary_op_expression conditional_expression cast_expression")
                .kinds(Role.IDENTIFIER, "name variable_name")
                .kinds(
                        Role.MEMBER_NAME,
                        "member_access_expression/name: member_call_expression/name: scoped_call_expression/name: function_call_expression/function: argument/name:")
                .kinds(
                        Role.DEFINED_NAME,
                        "const_element/<'= simple_parameter/name: variadic_parameter/name: static_variable_declaration/name: catch_clause/name: foreach_statement/>'as pair/* list_literal/*")
                .kinds(Role.INITIALIZER, "assignment_expression const_element")
                .kinds(Role.NONLOCAL, "global_declaration/* by_ref/* reference_assignment_expression/right:")
                .kinds(Role.FUNCTION_LOCAL, "variable_name")
                .with(Trait.ASSIGNMENT_DECLARES)
                .kinds(Role.CLASS, "class_declaration")
                .kinds(Role.DEFINED_NAME, "class_declaration/name:")
                .kinds(Role.MEMBER_NAME, "class_constant_access_expression/>'::")
                .kinds(Role.CHAIN_LINK, "class_constant_access_expression");
    }
}
