package dev.greph.internal.lang.javascript;

import dev.greph.code.Language;
import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.EditRules;
import dev.greph.internal.code.names.ImportSyntax;
import dev.greph.internal.code.names.ImportedName;
import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OutlineProvider;
import dev.greph.internal.code.parser.OwnParser;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.LanguageDefinition;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.code.tree.Trait;
import dev.greph.internal.lang.javascript.parser.JavaScriptParser;
import java.util.List;

/** The definition of JavaScript, with JSX. */
public final class JavaScriptLanguage implements LanguageDefinition, ImportSyntax, OutlineProvider, EditRules.Provider {
    private static final String FUNCTIONS =
            "arrow_function function_expression generator_function function_declaration generator_function_declaration method_definition";

    @Override
    public void describe(LanguageFacts facts) {
        describeCore(facts);
        describeJsx(facts);
        facts.kinds(Role.CLAUSE, "class_heritage catch_clause")
                .kinds(Role.DEFINED_NAME, "field_definition/property:")
                .kinds(Role.INITIALIZER, "field_definition");
    }

    @Override
    public OwnParser newParser() {
        return new JavaScriptParser(Language.JAVASCRIPT);
    }

    @Override
    public List<String> respell(String pattern) {
        return JavaScriptSpellings.of(pattern, false);
    }

    @Override
    public List<ImportedName> importsOf(FlatTree tree) {
        return JavaScriptImports.of(tree);
    }

    @Override
    public List<String> moduleCalledAt(FlatTree tree, int call) {
        return JavaScriptImports.required(tree, call);
    }

    @Override
    public List<KindExtractor> outline() {
        return JavaScriptOutline.javaScript();
    }

    /** Adds the facts that TypeScript shares. */
    static void describeCore(LanguageFacts facts) {
        describeSpellings(facts);
        describeNames(facts);
        describePlaces(facts);
        facts.kinds(Role.COMMENT, "comment html_comment")
                .kinds(Role.STRING, "string template_string")
                .kinds(Role.INTERPOLATION, "template_substitution")
                .kinds(Role.FUNCTION, "function_declaration generator_function_declaration method_definition")
                .kinds(Role.PARENTHESES, "parenthesized_expression")
                .kinds(Role.SEQUENCE, "statement_block class_body switch_body")
                .kinds(
                        Role.BRACELESS_OWNER,
                        "if_statement while_statement do_statement for_statement for_in_statement else_clause with_statement labeled_statement")
                .kinds(
                        Role.LOOSE,
                        "assignment_expression augmented_assignment_expression arrow_function yield_expression")
                .kinds(
                        Role.OPERATION,
                        "binary_expression unary_expression update_expression await_expression ternary_expression")
                .kinds(Role.DECLARATION, "lexical_declaration class_declaration")
                .alike(
                        "object object_pattern named_imports",
                        "array array_pattern",
                        "pair pair_pattern",
                        "spread_element rest_pattern",
                        "assignment_expression assignment_pattern",
                        "arguments formal_parameters",
                        "function_declaration function_expression",
                        "class_declaration class")
                .words(TextFact.STATEMENT_KEYWORDS, "return throw break continue var const")
                .words(TextFact.FUSING_PAIRS, "++ -- /*")
                .ranked("_++ _--", "_. _( _[")
                .with(
                        Trait.OWN_PARSER,
                        Trait.RETURN_ENDS_LINE,
                        Trait.FIXED_KEYWORDS,
                        Trait.FLAT_BLOCKS,
                        Trait.INTERCHANGEABLE_QUOTES)
                .kinds(Role.MODIFIER, "decorator 'async 'static")
                .kinds(Role.LAMBDA, "arrow_function")
                .texts(TextFact.DECLARATION_CONTEXT, "let …\n;")
                .texts(TextFact.CONSTRUCTOR_NAME, "constructor")
                .texts(
                        TextFact.CONTEXTS,
                        "f(…\n)",
                        "x = { …\n}",
                        "class C { …\n}",
                        "…\nclass C {}",
                        "class C … {}",
                        "…\n{}",
                        "try {} …",
                        "if (x) {} …",
                        "switch (x) { …\n}",
                        "import { … } from 'x'",
                        "f …",
                        "function f … {}",
                        "import … from 'x'",
                        "switch (x) …",
                        "export …",
                        "export { … }",
                        "x …y");
    }

    static void describeJsx(LanguageFacts facts) {
        facts.kinds(Role.PROSE, "jsx_text")
                .kinds(Role.MARKUP_STRING, "jsx_attribute/string")
                .kinds(Role.KEYED, "jsx_attribute")
                .texts(TextFact.CONTEXTS, "<a … />");
    }

    @Override
    public EditRules editRules(CodeTree code) {
        return new JavaScriptEditRules(code);
    }

    /** Adds the facts by which a rewrite checks its edits. */
    private static void describePlaces(LanguageFacts facts) {
        facts.kinds(
                        Role.TARGET,
                        "assignment_expression/left: augmented_assignment_expression/left: update_expression/argument: for_in_statement/left: unary_expression/'delete_ variable_declarator/name: formal_parameters")
                .kinds(
                        Role.ASSIGNABLE,
                        "identifier undefined member_expression subscript_expression shorthand_property_identifier_pattern")
                .kinds(
                        Role.PATTERN,
                        "parenthesized_expression array_pattern object_pattern pair_pattern assignment_pattern object_assignment_pattern rest_pattern formal_parameters")
                .kinds(
                        Role.BINDING,
                        "variable_declarator/name: for_in_statement/left: catch_clause/parameter: arrow_function/parameter: formal_parameters function_declaration/name: generator_function_declaration/name: class_declaration/name: import_clause/identifier namespace_import/identifier import_specifier/identifier")
                .kinds(Role.SCOPE, "statement_block switch_body for_statement for_in_statement catch_clause")
                .kinds(Role.SCOPE, FUNCTIONS)
                .kinds(Role.CALLABLE, FUNCTIONS)
                .kinds(Role.LOOP, "for_statement for_in_statement while_statement do_statement")
                .kinds(Role.SWITCH, "switch_body")
                .kinds(
                        Role.THIS_OWNER,
                        "function_expression generator_function function_declaration generator_function_declaration method_definition class_body")
                .kinds(Role.ACCESS, "member_expression subscript_expression call_expression")
                .kinds(Role.OPTIONAL_LINK, "optional_chain")
                .kinds(Role.SHORTHAND, "shorthand_property_identifier shorthand_property_identifier_pattern")
                .words(
                        TextFact.RESERVED_WORDS,
                        "case catch class debugger default delete do else enum export extends finally for function if import in instanceof new super switch this try typeof void while with");
    }

    /** Adds the other spellings that a lenient pattern matches. */
    private static void describeSpellings(LanguageFacts facts) {
        facts.expressionBody("=>", " …")
                .kinds(Role.OMITS_EMPTY_LIST, "new_expression")
                .texts(
                        TextFact.FILLINGS,
                        "x() {}",
                        "case x:",
                        "catch {}",
                        "finally {}",
                        "else {}",
                        "extends x",
                        "let x;",
                        "(x)",
                        "?.",
                        "${x}",
                        "<x>",
                        "</x>",
                        "@x")
                .kinds(Role.WRAPPER, "export_statement lexical_declaration variable_declaration")
                .kinds(
                        Role.CORE,
                        "export_statement/declaration: lexical_declaration/variable_declarator variable_declaration/variable_declarator")
                .texts(TextFact.EXPORT_KIND, "export_statement")
                .kinds(
                        Role.OPTIONAL_PART,
                        "for_in_statement/kind: export_statement/'export export_statement/'default import_specifier/'as_")
                .kinds(Role.BRACKETS, "formal_parameters")
                .kinds(Role.MEMBERS, "class_body")
                .kinds(
                        Role.OPTIONAL_BRACKETS,
                        "if_statement/* else_clause/* while_statement/* do_statement/* for_statement/* for_in_statement/* arrow_function/parameter: arrow_function/parameters:")
                .kinds(
                        Role.KEYED,
                        "pair pair_pattern shorthand_property_identifier shorthand_property_identifier_pattern object_assignment_pattern object/method_definition import_specifier export_specifier")
                .kinds(Role.PREFIX_OF_NEXT, "class_body/decorator export_statement/'export export_statement/'default")
                .kinds(Role.EFFECT, "'delete")
                .kinds(Role.EVALUATED_KEY, "computed_property_name")
                .kinds(Role.QUOTED, "string template_string")
                .kinds(Role.IDENTIFIER, "shorthand_property_identifier_pattern")
                .texts(
                        TextFact.STANDS_FOR,
                        "assignment_expression variable_declarator",
                        "identifier shorthand_property_identifier shorthand_property_identifier_pattern")
                .kinds(Role.CALL, "call_expression")
                .kinds(Role.CHAIN_LINK, "call_expression member_expression subscript_expression")
                .texts(TextFact.FOREIGN_SYNTAX, ":=|::|[ )]->|\\b(if|while) +[\\w!]|\\b(def|func|int) +[A-Z$]")
                .kinds(
                        Role.SEARCH_ONLY_PART,
                        "lexical_declaration/variable_declarator variable_declaration/variable_declarator function_expression/name: generator_function/name: generator_function/'* generator_function_declaration/'* method_definition/'*")
                .kinds(
                        Role.SEARCH_ONLY_PART,
                        "import_statement/import_clause import_statement/'from import_clause/* import_specifier export_specifier object_pattern/* for_in_statement/'await")
                .texts(
                        TextFact.STANDS_FOR,
                        "function_declaration generator_function_declaration generator_function",
                        "function_expression generator_function_declaration generator_function")
                .kinds(Role.WRAPPER, "formal_parameters/assignment_pattern object_assignment_pattern")
                .kinds(Role.TYPED_NAME, "assignment_pattern")
                .kinds(Role.UNQUOTED, "pair/key: pair_pattern/key:")
                .kinds(Role.SWITCH_CASE, "switch_case switch_default");
    }

    /** Adds the facts by which names are resolved and constants are known. */
    private static void describeNames(LanguageFacts facts) {
        facts.kinds(Role.LITERAL, "number true false null undefined regex")
                .kinds(Role.PURE_OPERATION, "binary_expression unary_expression ternary_expression")
                .kinds(Role.MEMBER_NAME, "property_identifier private_property_identifier statement_identifier")
                .kinds(
                        Role.DEFINED_NAME,
                        "function_declaration/name: generator_function_declaration/name: class_declaration/name:")
                .kinds(Role.INITIALIZER, "variable_declarator")
                .kinds(Role.HOISTED, "variable_declaration")
                .kinds(Role.BINDING, "function_expression/name: generator_function/name:")
                .kinds(Role.REBINDING, "for_in_statement/>'( class/name:")
                .with(Trait.BLOCK_WIDE_NAMES)
                .kinds(Role.MEMBER_NAME, "import_specifier/<'as")
                .kinds(Role.CLASS, "class_declaration")
                .with(Trait.MEMBERS_NEED_OWNER);
    }
}
