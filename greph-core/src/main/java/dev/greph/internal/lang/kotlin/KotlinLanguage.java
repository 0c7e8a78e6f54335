package dev.greph.internal.lang.kotlin;

import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.EditRules;
import dev.greph.internal.code.names.ImportSyntax;
import dev.greph.internal.code.names.ImportedName;
import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OutlineProvider;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.LanguageDefinition;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Misreadings;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.code.tree.Trait;
import java.util.List;
import java.util.Map;

/** The definition of Kotlin. */
public final class KotlinLanguage
        implements LanguageDefinition, Misreadings, ImportSyntax, OutlineProvider, EditRules.Provider {
    private static final String OPERATIONS =
            "call_expression navigation_expression indexing_expression postfix_expression prefix_expression as_expression multiplicative_expression additive_expression range_expression infix_expression elvis_expression check_expression comparison_expression equality_expression conjunction_expression disjunction_expression";

    @Override
    public void describe(LanguageFacts facts) {
        describeSpellings(facts);
        describeNames(facts);
        describePlaces(facts);
        facts.kinds(Role.COMMENT, "line_comment multiline_comment")
                .kinds(Role.STRING, "string_literal character_literal")
                .kinds(Role.INTERPOLATION, "interpolated_expression interpolated_identifier")
                .kinds(Role.FUNCTION, "function_declaration secondary_constructor")
                .kinds(Role.CHAIN, OPERATIONS)
                .kinds(Role.REGROUPED, OPERATIONS)
                .kinds(
                        Role.POSTFIX_OPERATION,
                        "call_expression navigation_expression indexing_expression as_expression")
                .ranked(
                        "_||",
                        "_&&",
                        "_== _!= _=== _!==",
                        "_< _> _<= _>=",
                        "_in _!in _is _!is",
                        "_?:",
                        "_/\\w+/",
                        "_.. _..<",
                        "_+ _-",
                        "_* _/ _%",
                        "_as _as?",
                        "prefix_expression",
                        "_(")
                .kinds(Role.PARENTHESES, "parenthesized_expression parenthesized_type")
                .kinds(Role.SEQUENCE, "statements class_body")
                .kinds(
                        Role.BRACELESS_OWNER,
                        "if_expression for_statement while_statement do_while_statement when_entry")
                .words(TextFact.FUSING_PAIRS, "++ -- /*")
                .words(TextFact.RESERVED_WORDS, "class fun interface object typealias val var")
                .with(Trait.RETURN_ENDS_LINE)
                .texts(TextFact.METAVARIABLE_STAND_IN, "µ")
                .kinds(Role.MODIFIER, "modifiers")
                .kinds(Role.UNORDERED, "modifiers")
                .kinds(Role.CLAUSE, "type_parameters type_constraints")
                .kinds(
                        Role.OPTIONAL_PART,
                        "function_declaration/':_ variable_declaration/':_ class_declaration/':_ object_declaration/':_")
                .texts(
                        TextFact.CONTEXTS,
                        "…\n",
                        "fun f() {\n…\n}\n",
                        "val x = f(…\n)\n",
                        "class C {\n…\n}\n",
                        "…\nfun f() {}\n",
                        "fun f(…\n) {}\n",
                        "val x: …\n",
                        "val x = try {} …\n",
                        "val x = if (x) {} …\n",
                        "val x = when (x) {\n…\n}\n",
                        "… {}\n",
                        "import …\n",
                        "… finally {}\n",
                        "fun f … {}\n",
                        "class C …\n",
                        "enum class E …\n");
    }

    @Override
    public List<ImportedName> importsOf(FlatTree tree) {
        return KotlinImports.of(tree);
    }

    @Override
    public List<String> packageOf(FlatTree tree) {
        return ImportSyntax.identifiersIn(tree, tree.childOfKind(0, "package_header"));
    }

    @Override
    public Map<String, Remedy> remedies() {
        return KotlinMisreadings.REMEDIES;
    }

    @Override
    public List<KindExtractor> outline() {
        return KotlinOutline.all();
    }

    @Override
    public EditRules editRules(CodeTree code) {
        return new KotlinEditRules(code);
    }

    /** Adds the facts by which a rewrite checks its edits. */
    private static void describePlaces(LanguageFacts facts) {
        facts.kinds(Role.BINDING, "variable_declaration/simple_identifier parameter/simple_identifier")
                .kinds(Role.ARGUMENT_FORM, "value_argument/spread_expression")
                .kinds(Role.TRAILING_LAMBDA, "call_suffix/annotated_lambda")
                .kinds(
                        Role.SCOPE,
                        "lambda_literal anonymous_function function_declaration for_statement control_structure_body class_body");
    }

    /** Adds the other spellings that a lenient pattern matches. */
    private static void describeSpellings(LanguageFacts facts) {
        // An annotation's first argument may be written with or without "value =". A lone metavariable keeps that name,
        // since without it the metavariable would also match an argument of another name.
        String annotation = "((?<!\\w)@[\\w.:$]++\\(\\s*+)";
        facts.respelled("@", annotation + "value\\s*=\\s*+(?!\\$\\w+\\s*[,)])", "$1")
                .respelled("@", annotation + "(?!\\$\\$\\$|\\)|[\\w$]+\\s*=[^=])", "$1value = ")
                .respelled("@", "(@[\\w.$]+)\\(\\${3}\\w*\\)", "$1")
                .expressionBody("\\bfun\\b[^{}]*", " = …")
                .texts(TextFact.MODIFIER_FILLING, "private")
                .texts(TextFact.FILLINGS, "fun x() {}", "x -> x", "<X>", ".x", "@X", "private", "val")
                .kinds(
                        Role.OPTIONAL_PART,
                        "user_type/type_arguments call_suffix/type_arguments property_declaration/binding_pattern_kind import_header/import_alias")
                .kinds(Role.BRACKETS, "control_structure_body directly_assignable_expression")
                .kinds(
                        Role.OPTIONAL_BRACKETS,
                        "if_expression/* for_statement/* while_statement/* do_while_statement/* control_structure_body/* property_declaration/variable_declaration")
                .kinds(Role.WRAPPER, "variable_declaration")
                .kinds(Role.TYPED_NAME, "variable_declaration parameter")
                .kinds(Role.WRAPPER, "parameter")
                .kinds(Role.MEMBERS, "class_body")
                .kinds(Role.ARGUMENT_NAME, "value_argument/<'=")
                .texts(
                        TextFact.EXCLUSIVE_MODIFIERS,
                        "const var",
                        "lateinit val",
                        "final abstract",
                        "final open",
                        "data abstract",
                        "data open",
                        "data sealed",
                        "data inner")
                .kinds(Role.EFFECT, "infix_expression")
                .kinds(Role.QUOTED, "string_literal")
                .with(Trait.RAW_TRIPLE_QUOTES)
                .texts(TextFact.STANDS_FOR, "assignment property_declaration")
                .texts(
                        TextFact.STANDS_FOR,
                        "navigation_expression directly_assignable_expression",
                        "indexing_expression directly_assignable_expression")
                .kinds(Role.CALL, "call_expression")
                .kinds(Role.CHAIN_LINK, "call_expression navigation_expression indexing_expression postfix_expression")
                .kinds(Role.LAMBDA, "lambda_literal")
                .kinds(
                        Role.SEARCH_ONLY_PART,
                        "parameter_modifiers function_value_parameters/'=_ primary_constructor delegation_specifier catch_block function_declaration/<'. function_declaration/'.")
                .kinds(Role.WRAPPER, "constructor_invocation")
                .kinds(Role.OPTIONAL_TOKEN, "string_literal/'} if_expression/';")
                .texts(TextFact.STANDS_FOR, "'${ '$")
                .kinds(Role.OMITS_EMPTY_LIST, "class_declaration object_declaration call_suffix");
    }

    /** Adds the facts by which names are resolved and constants are known. */
    private static void describeNames(LanguageFacts facts) {
        facts.kinds(
                        Role.LITERAL,
                        "integer_literal hex_literal bin_literal real_literal long_literal unsigned_literal boolean_literal 'null")
                .kinds(
                        Role.PURE_OPERATION,
                        "additive_expression multiplicative_expression comparison_expression equality_expression conjunction_expression disjunction_expression prefix_expression")
                .kinds(
                        Role.MEMBER_NAME,
                        "navigation_suffix/* identifier/* user_type/>'. value_argument/<'= import_alias/*")
                .kinds(
                        Role.DEFINED_NAME,
                        "function_declaration/simple_identifier class_declaration/type_identifier object_declaration/type_identifier")
                .kinds(
                        Role.BINDING,
                        "class_parameter/simple_identifier parameter_with_optional_type/simple_identifier catch_block/simple_identifier")
                .kinds(Role.SCOPE, "catch_block")
                .kinds(Role.CLASS, "class_declaration object_declaration")
                .kinds(Role.SCOPE, "function_type setter")
                .kinds(Role.INITIALIZER, "property_declaration")
                .words(TextFact.CONSTANT_KEYWORDS, "val")
                .words(TextFact.IMPLICIT_IMPORTS, "kotlin kotlin.collections kotlin.io kotlin.text java.lang")
                .with(Trait.PACKAGES)
                .kinds(Role.SHARED_SCOPE, "companion_object/class_body");
    }
}
