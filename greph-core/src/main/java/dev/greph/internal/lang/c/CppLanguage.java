package dev.greph.internal.lang.c;

import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.EditRules;
import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OutlineProvider;
import dev.greph.internal.code.tree.LanguageDefinition;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Misreadings;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import java.util.List;
import java.util.Map;

/** The definition of C++. */
public final class CppLanguage implements LanguageDefinition, Misreadings, OutlineProvider, EditRules.Provider {
    @Override
    public void describe(LanguageFacts facts) {
        describeSpellings(facts);
        describeNames(facts);
        describePlaces(facts);
        new CLanguage().describe(facts);
        facts.kinds(Role.STRING, "raw_string_literal")
                .kinds(Role.QUOTED, "raw_string_literal")

                // Designators must keep the order of the fields.
                .kinds(Role.EFFECT, "field_designator")
                .texts(TextFact.EXCLUSIVE_MODIFIERS, "static virtual")
                .texts(TextFact.BRACKETED_STRING_SIGN, "R\"")
                .texts(TextFact.BRACKETED_STRING, "(?s)\\w*(?<raw>R)\"[^(]*\\((?<content>.*)\\)[^)]*\"")
                .kinds(Role.SEQUENCE, "declaration_list")
                .kinds(Role.REGROUPED, "binary_expression unary_expression update_expression delete_expression")
                .kinds(Role.BRACELESS_OWNER, "for_range_loop")
                .kinds(Role.MODIFIER, "'virtual explicit_function_specifier")
                .kinds(Role.CLAUSE, "noexcept virtual_specifier base_class_clause field_initializer_list")
                .kinds(Role.LAMBDA, "lambda_expression")
                .texts(
                        TextFact.CONTEXTS,
                        "void f() { try {} …\n}",
                        "class c { …\n; };",
                        "class c : … {};",
                        "c::c() : … {}",
                        "…\nvoid f();",
                        "void f() { … catch (x) {} }");
    }

    @Override
    public Map<String, Remedy> remedies() {
        return CMisreadings.REMEDIES;
    }

    @Override
    public List<KindExtractor> outline() {
        return COutline.cpp();
    }

    @Override
    public EditRules editRules(CodeTree code) {
        return new CEditRules(code, true);
    }

    /** Adds the facts by which a rewrite checks its edits. */
    private static void describePlaces(LanguageFacts facts) {
        facts.kinds(
                        Role.ASSIGNABLE,
                        "qualified_identifier template_function conditional_expression assignment_expression update_expression")
                .kinds(Role.PATTERN, "reference_declarator structured_binding_declarator")
                .kinds(Role.BINDING, "for_range_loop/declarator:")
                .kinds(Role.SCOPE, "lambda_expression for_range_loop catch_clause")
                .kinds(Role.CALLABLE, "lambda_expression")
                .kinds(Role.LOOP, "for_range_loop");
    }

    /** Adds the other spellings that a lenient pattern matches. */
    private static void describeSpellings(LanguageFacts facts) {
        facts.texts(TextFact.FILLINGS, "<x>", "catch (...) {}", "[]", ": x()", "public")
                .kinds(
                        Role.WRAPPER,
                        "template_type template_function template_method init_declarator/reference_declarator")
                .kinds(Role.CORE, "reference_declarator/identifier")
                .kinds(Role.OPTIONAL_BRACKETS, "for_range_loop/body:")
                .kinds(Role.SEARCH_ONLY_PART, "for_range_loop/type:")
                .kinds(Role.SEARCH_ONLY_PART, "try_statement/catch_clause")
                .kinds(
                        Role.TYPE_SUFFIX,
                        "function_definition/reference_declarator declaration/reference_declarator for_range_loop/reference_declarator for_range_loop/pointer_declarator")
                .kinds(Role.OMITS_EMPTY_LIST, "new_expression")
                .texts(TextFact.STANDS_FOR, "parameter_declaration optional_parameter_declaration")
                // Only the arguments tell T x(a) from the declaration of a function.
                .texts(TextFact.STANDS_FOR, "function_declarator init_declarator", "parameter_list argument_list");
    }

    /** Adds the facts by which names are resolved and constants are known. */
    private static void describeNames(LanguageFacts facts) {
        facts.kinds(Role.MEMBER_NAME, "qualified_identifier/name:")
                .kinds(Role.LITERAL, "user_defined_literal")
                .kinds(Role.BINDING, "optional_parameter_declaration/declarator: lambda_capture_initializer/left:")
                .kinds(Role.SCOPE, "template_declaration")
                // The grammar takes int n(f()) for the declaration of a function.
                .kinds(Role.DEFINED_NAME, "function_declarator/identifier")
                // Any call may take a variable by reference.
                .words(TextFact.CONSTANT_KEYWORDS, "const constexpr");
    }
}
