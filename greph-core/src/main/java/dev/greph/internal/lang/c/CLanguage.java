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
import dev.greph.internal.code.tree.Trait;
import java.util.List;
import java.util.Map;

/** The definition of C, which that of C++ builds on. */
public final class CLanguage implements LanguageDefinition, Misreadings, OutlineProvider, EditRules.Provider {
    @Override
    public void describe(LanguageFacts facts) {
        describeSpellings(facts);
        describeNames(facts);
        describePlaces(facts);
        facts.kinds(Role.COMMENT, "comment")
                .kinds(Role.STRING, "string_literal char_literal system_lib_string")
                .kinds(Role.FUNCTION, "function_definition")
                .kinds(Role.PARENTHESES, "parenthesized_expression")
                .kinds(Role.SEQUENCE, "compound_statement field_declaration_list")
                .kinds(
                        Role.BRACELESS_OWNER,
                        "if_statement while_statement do_statement for_statement else_clause labeled_statement")
                .kinds(Role.LOOSE, "assignment_expression")
                .kinds(
                        Role.OPERATION,
                        "binary_expression unary_expression cast_expression pointer_expression sizeof_expression update_expression conditional_expression")
                .words(TextFact.STATEMENT_KEYWORDS, "return break continue goto")
                .words(TextFact.FUSING_PAIRS, "++ -- /*")
                .ranked(
                        "_|| _or",
                        "_&& _and",
                        "_| _bitor",
                        "_^ _xor",
                        "_& _bitand",
                        "_== _!= _not_eq",
                        "_< _> _<= _>=",
                        "_<=>",
                        "_<< _>>",
                        "_+ _-",
                        "_* _/ _%",
                        "delete_ new_ -_ +_ !_ ~_ not_ compl_",
                        "_. _-> _( _++ _--")
                .with(Trait.RETURN_ENDS_LINE, Trait.FIXED_KEYWORDS, Trait.FLAT_BLOCKS)
                .texts(TextFact.METAVARIABLE_STAND_IN, "\uD800\uDC00")
                .kinds(
                        Role.MODIFIER,
                        "storage_class_specifier type_qualifier attribute_specifier attribute_declaration")
                .texts(TextFact.DECLARATION_CONTEXT, "int …\n;")
                .texts(
                        TextFact.CONTEXTS,
                        "void f() { …\n}",
                        "void f() { …\n; }",
                        "int x = f(…\n);",
                        "int x[] = { …\n};",
                        "struct s { …\n};",
                        "void f(…\n);",
                        "… x;",
                        "…\n{}",
                        "void f() { if (x) {} …\n}",
                        "void f() { switch (x) { …\n} }",
                        "int x = f …;",
                        "void f …;",
                        "enum e { …\n};",
                        "enum e … x;",
                        "struct s … x;",
                        "… int x;",
                        "int x[] = { … = 1 };",
                        "struct s { int x …; };",
                        "#if …\n#endif\n",
                        "int x = sizeof(int …);",
                        "void f() { asm(\"\" : …); }",
                        "void f() { asm(\"\" …); }",
                        "void f() { asm …(\"\"); }",
                        "void f() { asm(\"\" : : …); }");
    }

    @Override
    public Map<String, Remedy> remedies() {
        return CMisreadings.REMEDIES;
    }

    @Override
    public List<KindExtractor> outline() {
        return COutline.c();
    }

    @Override
    public EditRules editRules(CodeTree code) {
        return new CEditRules(code, false);
    }

    /** Adds the facts by which a rewrite checks its edits. */
    private static void describePlaces(LanguageFacts facts) {
        facts.kinds(Role.TARGET, "assignment_expression/left: update_expression/argument: pointer_expression/'&_")
                .kinds(
                        Role.ASSIGNABLE,
                        "identifier field_expression subscript_expression pointer_expression compound_literal_expression string_literal")
                .kinds(Role.PATTERN, "parenthesized_expression pointer_declarator array_declarator")
                .kinds(
                        Role.BINDING,
                        "init_declarator/declarator: declaration/declarator: parameter_declaration/declarator:")
                .kinds(Role.SCOPE, "compound_statement for_statement function_definition")
                .kinds(Role.CALLABLE, "function_definition")
                .kinds(Role.LOOP, "for_statement while_statement do_statement")
                .kinds(Role.SWITCH, "switch_statement")
                .kinds(Role.MACRO_KEYWORD, "'#define")
                .kinds(Role.MACRO_BODY, "preproc_def/value:");
    }

    /** Adds the other spellings that a lenient pattern matches. */
    private static void describeSpellings(LanguageFacts facts) {
        // Only a declaration tells a cast to a named type from an operation or a call, and a pattern has none.
        String type = "(?<![\\w)\\]]|if |while |switch )(\\(\\w+\\))";
        facts.respelled(")", type + "([-+&*][\\w$])", "$1 $2")
                .respelled(")", type + " ([-+&*][\\w$])", "$1$2")
                .respelled(")", type + " ?(\\$[A-Z_]\\w*)", "$1($2)")
                .texts(TextFact.FILLINGS, "case x:", "else;", "x()", "int", "*", "[0]", ".x", ":")
                .kinds(
                        Role.WRAPPER,
                        "declaration init_declarator init_declarator/pointer_declarator init_declarator/array_declarator")
                .kinds(Role.TYPED_NAME, "pointer_declarator array_declarator")
                .kinds(Role.CORE, "declaration/declarator: pointer_declarator/declarator:")
                .kinds(
                        Role.OPTIONAL_BRACKETS,
                        "if_statement/* else_clause/* while_statement/* do_statement/* for_statement/*")
                .kinds(Role.KEYED, "initializer_pair")
                .kinds(Role.MEMBERS, "field_declaration_list")
                .texts(TextFact.EXCLUSIVE_MODIFIERS, "static extern")
                .texts(TextFact.DIGIT_SEPARATOR, "'")
                .kinds(Role.QUOTED, "string_literal")
                .texts(TextFact.ENCODING_LETTERS, "LuU8")
                .texts(TextFact.STANDS_FOR, "assignment_expression init_declarator")
                .kinds(Role.CALL, "call_expression")
                .kinds(Role.CHAIN_LINK, "call_expression field_expression subscript_expression")
                .kinds(Role.SEARCH_ONLY_PART, "declaration/declarator: field_declaration/declarator:")
                .kinds(
                        Role.TYPE_SUFFIX,
                        "function_definition/pointer_declarator declaration/pointer_declarator pointer_declarator/pointer_declarator")
                .kinds(Role.SWITCH_CASE, "case_statement");
    }

    /** Adds the facts by which names are resolved and constants are known. */
    private static void describeNames(LanguageFacts facts) {
        facts.kinds(Role.LITERAL, "number_literal true false null")
                .kinds(
                        Role.PURE_OPERATION,
                        "binary_expression unary_expression conditional_expression cast_expression sizeof_expression concatenated_string")
                .kinds(Role.MEMBER_NAME, "field_identifier")
                .kinds(Role.DEFINED_NAME, "preproc_def/name:")
                .kinds(Role.ARRAY_NAME, "array_declarator/declarator:")
                .kinds(
                        Role.SCOPE,
                        "declaration/function_declarator field_declaration/function_declarator type_definition/function_declarator parameter_declaration/function_declarator abstract_function_declarator")
                .kinds(Role.INITIALIZER, "init_declarator");
    }
}
