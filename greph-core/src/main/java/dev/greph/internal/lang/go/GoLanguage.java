package dev.greph.internal.lang.go;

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
import dev.greph.internal.lang.go.parser.GoParser;
import java.util.List;

/** The definition of Go. */
public final class GoLanguage implements LanguageDefinition, ImportSyntax, OutlineProvider, EditRules.Provider {
    @Override
    public void describe(LanguageFacts facts) {
        describeSpellings(facts);
        describeNames(facts);
        describePlaces(facts);
        facts.kinds(Role.COMMENT, "comment")
                .kinds(Role.STRING, "interpreted_string_literal raw_string_literal rune_literal")
                .kinds(Role.FUNCTION, "function_declaration method_declaration")
                .kinds(Role.PARENTHESES, "parenthesized_expression parenthesized_type")
                .kinds(Role.SEQUENCE, "statement_list")
                .alike("selector_expression qualified_type")
                .words(TextFact.STATEMENT_KEYWORDS, "return break continue goto defer go")
                .words(TextFact.FUSING_PAIRS, "++ -- <- /*")
                .with(Trait.OWN_PARSER, Trait.FIXED_KEYWORDS)
                .texts(TextFact.METAVARIABLE_STAND_IN, "µ")
                .kinds(Role.CLAUSE, "type_parameter_list")
                .kinds(
                        Role.OPTIONAL_PART,
                        "function_declaration/result: method_declaration/result: func_literal/result: var_spec/type: const_spec/type: import_spec/name: if_statement/initializer: expression_switch_statement/initializer: type_switch_statement/initializer:")
                .kinds(Role.GROUP_ENTRY, "import_spec var_spec const_spec type_spec type_alias")
                .kinds(Role.SEARCH_ONLY_PART, "import_spec_list/import_spec")
                .texts(
                        TextFact.CONTEXTS,
                        "…\n",
                        "func f() {\n…\n}\n",
                        "var x = f(…)\n",
                        "var x = T{…}\n",
                        "var x …\n",
                        "type T struct {\n…\n}\n",
                        "type T interface {\n…\n}\n",
                        "func f(…) {}\n",
                        "func f() { switch {\n…\n} }\n",
                        "func f() { select {\n…\n} }\n",
                        "func f() { if x {} …\n}\n",
                        "func f() { for … {} }\n",
                        "import (\n…\n)\n",
                        "… {}\n",
                        "var x = f …\n",
                        "func f … {}\n",
                        "func f() { return …\n}\n",
                        "const (\n…\n)\n",
                        "var (\n…\n)\n",
                        "type (\n…\n)\n",
                        "import …\n",
                        "var x = T …\n",
                        "func f() { switch x.(type) {\n…\n} }\n",
                        "type T struct …\n",
                        "var …\n",
                        "var x = make …\n");
    }

    @Override
    public OwnParser newParser() {
        return new GoParser();
    }

    @Override
    public List<ImportedName> importsOf(FlatTree tree) {
        return GoImports.of(tree);
    }

    @Override
    public List<KindExtractor> outline() {
        return GoOutline.all();
    }

    @Override
    public EditRules editRules(CodeTree code) {
        return new GoEditRules(code);
    }

    /** Adds the facts by which a rewrite checks its edits. */
    private static void describePlaces(LanguageFacts facts) {
        facts.kinds(
                        Role.TARGET,
                        "assignment_statement/left: range_clause/left: receive_statement/left: unary_expression/'&_")
                .kinds(Role.TARGET_OWNER, "inc_statement dec_statement")
                .kinds(Role.ASSIGNABLE, "identifier selector_expression index_expression type_instantiation_expression")
                .kinds(Role.PATTERN, "parenthesized_expression expression_list")
                .kinds(
                        Role.BINDING,
                        "short_var_declaration/left: range_clause/left: var_spec/name: const_spec/name: parameter_declaration/name: variadic_parameter_declaration/name:")
                .kinds(Role.BEFORE_BINDING, "short_var_declaration/right: range_clause/right: var_spec/value:")
                .kinds(
                        Role.SCOPE,
                        "statement_list if_statement for_statement expression_switch_statement func_literal function_declaration method_declaration function_type")
                .kinds(Role.CALLABLE, "func_literal function_declaration method_declaration")
                .kinds(Role.LOOP, "for_statement")
                .kinds(Role.SWITCH, "expression_switch_statement type_switch_statement select_statement")
                .words(
                        TextFact.RESERVED_WORDS,
                        "case chan const default else fallthrough for func if import interface map package range select struct switch type var");
    }

    /** Adds the other spellings that a lenient pattern matches. */
    private static void describeSpellings(LanguageFacts facts) {
        facts.texts(TextFact.FILLINGS, "case x:", "(x x)", "[x x]", "x()", "range x", "make")
                .kinds(Role.WRAPPER, "generic_type var_declaration const_declaration")
                .kinds(Role.CORE, "var_declaration/var_spec const_declaration/const_spec")
                .kinds(Role.OPTIONAL_PART, "call_expression/type_arguments: field_declaration/tag:")
                .kinds(Role.OPTIONAL_TOKEN, "field_declaration_list/'; interface_type/';")
                // The argument of new is a type.
                .texts(TextFact.STANDS_FOR, "unary_expression pointer_type")
                .kinds(Role.BRACKETS, "expression_list")
                .kinds(Role.OPTIONAL_BRACKETS, "var_spec/name: const_spec/name:")
                .kinds(Role.KEYED, "keyed_element")
                .kinds(Role.MEMBERS, "field_declaration_list interface_type")
                .kinds(Role.QUOTED, "interpreted_string_literal raw_string_literal")
                .texts(TextFact.STANDS_FOR, "assignment_statement short_var_declaration var_spec const_spec", "'= ':=")
                .kinds(Role.CALL, "call_expression")
                .kinds(Role.CHAIN_LINK, "call_expression selector_expression index_expression")
                .kinds(Role.LAMBDA, "func_literal")
                .texts(TextFact.FOREIGN_SYNTAX, "[?@]|=>|[=!]==|[ )]->|\\bnew +[A-Z$][\\w$.]*\\(")
                .words(TextFact.TYPE_ARGUMENT_KINDS, "index_expression type_arguments")
                .texts(TextFact.CONVERSION_KIND, "type_conversion_expression")
                .kinds(Role.WRAPPER, "call_expression/index_expression");
    }

    /** Adds the facts by which names are resolved and constants are known. */
    private static void describeNames(LanguageFacts facts) {
        facts.kinds(Role.LITERAL, "int_literal float_literal imaginary_literal true false nil")
                .kinds(Role.PURE_OPERATION, "binary_expression unary_expression expression_list")
                .kinds(Role.MEMBER_NAME, "field_identifier qualified_type/name: import_spec/name: package_clause/*")
                .kinds(
                        Role.OUTSIDE_SCOPE,
                        "parameter_declaration/type: variadic_parameter_declaration/type: qualified_type/package:")
                .kinds(Role.REBINDING, "range_clause/<'=")
                .kinds(Role.IMPURE_OPERATOR, "'<-")
                .kinds(Role.DEFINED_NAME, "function_declaration/name: type_spec/name:")
                .kinds(Role.SCOPE, "method_elem")
                .kinds(Role.INITIALIZER, "const_spec var_spec short_var_declaration");
    }
}
