package dev.greph.internal.code.tree;

import static dev.greph.internal.code.tree.LanguageFacts.Role.BARE_TUPLE;
import static dev.greph.internal.code.tree.LanguageFacts.Role.BRACELESS_OWNER;
import static dev.greph.internal.code.tree.LanguageFacts.Role.COMMENT;
import static dev.greph.internal.code.tree.LanguageFacts.Role.DECLARATION;
import static dev.greph.internal.code.tree.LanguageFacts.Role.FUNCTION;
import static dev.greph.internal.code.tree.LanguageFacts.Role.INTERPOLATION;
import static dev.greph.internal.code.tree.LanguageFacts.Role.LOOSE;
import static dev.greph.internal.code.tree.LanguageFacts.Role.OPERATION;
import static dev.greph.internal.code.tree.LanguageFacts.Role.PARENTHESES;
import static dev.greph.internal.code.tree.LanguageFacts.Role.PROSE;
import static dev.greph.internal.code.tree.LanguageFacts.Role.SEQUENCE;
import static dev.greph.internal.code.tree.LanguageFacts.Role.STRING;
import static dev.greph.internal.code.tree.LanguageFacts.Role.TOKENS;

import dev.greph.code.Language;

/** The data behind {@link LanguageFacts}. A test checks that each kind named here exists in its grammar. */
final class LanguageTable {
    private LanguageTable() {}

    static void describe(Language language, LanguageFacts facts) {
        switch (language) {
            case BASH -> bash(facts);
            case C -> c(facts);
            case CPP -> cpp(facts);
            case CSHARP -> csharp(facts);
            case CSS -> css(facts);
            case ELIXIR -> elixir(facts);
            case GO -> go(facts);
            case HASKELL -> haskell(facts);
            case HTML -> html(facts);
            case JAVA -> java(facts);
            case JAVASCRIPT -> jsx(javascript(facts));
            case TSX -> jsx(typescript(facts));
            case TYPESCRIPT -> typescript(facts).kinds(OPERATION, "type_assertion");
            case JSON -> json(facts);
            case KOTLIN -> kotlin(facts);
            case PHP -> php(facts);
            case PYTHON -> python(facts);
            case RUBY -> ruby(facts);
            case RUST -> rust(facts);
            case SCALA -> scala(facts);
            case SWIFT -> swift(facts);
            case YAML -> yaml(facts);
            default -> {}
        }
    }

    private static void bash(LanguageFacts facts) {
        facts.kinds(COMMENT, "comment")
                .kinds(STRING, "string raw_string ansi_c_string translated_string heredoc_body")
                .kinds(INTERPOLATION, "command_substitution process_substitution")
                .kinds(FUNCTION, "function_definition")
                .kinds(PARENTHESES, "parenthesized_expression")
                .kinds(SEQUENCE, "compound_statement do_group")
                .filledWith(":", "compound_statement do_group if_statement elif_clause else_clause subshell")
                .triedIn("case x in\n…\nesac", "if x; then x\n…\nfi", "for x in x; …", "x …", "[[ … ]]");
    }

    private static LanguageFacts c(LanguageFacts facts) {
        return facts.kinds(COMMENT, "comment")
                .kinds(STRING, "string_literal char_literal system_lib_string")
                .kinds(FUNCTION, "function_definition")
                .kinds(PARENTHESES, "parenthesized_expression")
                .kinds(SEQUENCE, "compound_statement field_declaration_list")
                .kinds(
                        BRACELESS_OWNER,
                        "if_statement while_statement do_statement for_statement else_clause labeled_statement")
                .kinds(LOOSE, "assignment_expression")
                .kinds(
                        OPERATION,
                        "binary_expression unary_expression cast_expression pointer_expression sizeof_expression update_expression conditional_expression")
                .keywords("return break continue goto")
                .fusing("++ -- /*")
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
                .triedIn(
                        "void f() { …\n}",
                        "void f() { …\n; }",
                        "int x = f(…\n);",
                        "int x[] = { …\n};",
                        "struct s { …\n};",
                        "void f(…\n);",
                        "… x;",
                        "…\n{}",
                        "void f() { if (x) {} …\n}",
                        "void f() { switch (x) { …\n} }");
    }

    private static void cpp(LanguageFacts facts) {
        c(facts).kinds(STRING, "raw_string_literal")
                .kinds(SEQUENCE, "declaration_list")
                .kinds(BRACELESS_OWNER, "for_range_loop")
                .triedIn(
                        "void f() { try {} …\n}",
                        "class c { …\n; };",
                        "class c : … {};",
                        "c::c() : … {}",
                        "…\nvoid f();",
                        "void f() { … catch (x) {} }");
    }

    private static void csharp(LanguageFacts facts) {
        facts.kinds(COMMENT, "comment")
                .kinds(
                        STRING,
                        "string_literal verbatim_string_literal raw_string_literal character_literal interpolated_string_expression")
                .kinds(INTERPOLATION, "interpolation")
                .kinds(FUNCTION, "method_declaration constructor_declaration local_function_statement")
                .kinds(PARENTHESES, "parenthesized_expression")
                .kinds(SEQUENCE, "block declaration_list switch_body")
                .kinds(
                        BRACELESS_OWNER,
                        "if_statement while_statement do_statement for_statement foreach_statement using_statement lock_statement fixed_statement labeled_statement")
                .kinds(LOOSE, "assignment_expression lambda_expression")
                .kinds(OPERATION, "binary_expression prefix_unary_expression cast_expression await_expression")
                .kinds(DECLARATION, "local_declaration_statement")
                .keywords("return break continue goto")
                .fusing("++ -- /*")
                .ranked(
                        "_??",
                        "_||",
                        "_&&",
                        "_|",
                        "_^",
                        "_&",
                        "_== _!=",
                        "_< _> _<= _>= _is _as",
                        "_<< _>> _>>>",
                        "_+ _-",
                        "_* _/ _%",
                        "_switch _with",
                        "alone _..",
                        "(_ -_ +_ !_ ~_ ^_ ++_ --_ await_",
                        "_. _( _++ _-- _! conditional_access_expression")
                .triedIn(
                        "…\n;",
                        "f(…\n);",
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
                        "…\n{}");
    }

    private static void css(LanguageFacts facts) {
        facts.kinds(COMMENT, "comment js_comment")
                .kinds(STRING, "string_value")
                .kinds(PARENTHESES, "parenthesized_value")
                // The grammar knows no precedence.
                .kinds(LOOSE, "binary_expression")
                .kinds(OPERATION, "binary_expression")
                .kinds(SEQUENCE, "block")
                .triedIn("a { …\n}", "a { b: …; }", "… {}", "@media … {}", "@keyframes k { … }");
    }

    private static void elixir(LanguageFacts facts) {
        facts.kinds(COMMENT, "comment")
                .kinds(STRING, "string charlist sigil char")
                .kinds(INTERPOLATION, "interpolation")
                .kinds(PARENTHESES, "block")
                .kinds(SEQUENCE, "do_block")
                .triedIn("f(…\n)", "%{…\n}", "case x do\n…\nend", "f …", "try do\nx\n…\nend");
    }

    private static void go(LanguageFacts facts) {
        facts.kinds(COMMENT, "comment")
                .kinds(STRING, "interpreted_string_literal raw_string_literal rune_literal")
                .kinds(FUNCTION, "function_declaration method_declaration")
                .kinds(PARENTHESES, "parenthesized_expression parenthesized_type")
                .kinds(SEQUENCE, "statement_list")
                .alike("selector_expression qualified_type")
                .keywords("return break continue goto defer go")
                .fusing("++ -- <- /*")
                .triedIn(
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
                        "… {}\n");
    }

    private static void haskell(LanguageFacts facts) {
        facts.kinds(COMMENT, "comment haddock")
                .kinds(STRING, "string char")
                .kinds(FUNCTION, "function")
                .kinds(PARENTHESES, "parens")
                // The grammar knows no fixities, so it cannot tell how two operators group.
                .kinds(LOOSE, "infix")
                .kinds(OPERATION, "infix")
                .kinds(SEQUENCE, "declarations imports")
                .triedIn("x = …", "x :: …", "x = do …", "x = case x of …", "x = X { … }", "data X = X …");
    }

    private static void html(LanguageFacts facts) {
        facts.kinds(COMMENT, "comment")
                .kinds(STRING, "attribute_value quoted_attribute_value")
                .kinds(PROSE, "text")
                .triedIn("<a …></a>");
    }

    private static void java(LanguageFacts facts) {
        facts.kinds(COMMENT, "line_comment block_comment")
                .kinds(STRING, "string_literal character_literal")
                .kinds(INTERPOLATION, "string_interpolation")
                .kinds(FUNCTION, "method_declaration constructor_declaration compact_constructor_declaration")
                .kinds(PARENTHESES, "parenthesized_expression")
                .kinds(SEQUENCE, "block constructor_body class_body interface_body switch_block")
                .kinds(
                        BRACELESS_OWNER,
                        "if_statement while_statement do_statement for_statement enhanced_for_statement labeled_statement switch_rule")
                .kinds(LOOSE, "assignment_expression lambda_expression")
                .kinds(
                        OPERATION,
                        "binary_expression unary_expression update_expression instanceof_expression cast_expression ternary_expression")
                .kinds(DECLARATION, "local_variable_declaration class_declaration")
                .alike(
                        "field_access scoped_identifier scoped_type_identifier",
                        "block constructor_body",
                        "local_variable_declaration field_declaration constant_declaration")
                .keywords("return throw break continue assert")
                .fusing("++ -- /*")
                .ranked("_instanceof", "_<< _>> _>>>", "_+ _-", "_* _/ _%", "(_ -_ +_ !_ ~_", "_++ _--")
                .triedIn(
                        "…\n;",
                        "f(…\n);",
                        "class C { …\n}",
                        "class C { C() { …\n} }",
                        "class C { …\nvoid f() {} }",
                        "class C { …\n{} }",
                        "class C { … x; }",
                        "class C { void f(…\n) {} }",
                        "class C { void f() … {} }",
                        "class C … {}",
                        "enum E { …\n}",
                        "@interface A { …\n}",
                        "@A(…\n) class C {}",
                        "int[] x = …\n;",
                        "try {} …",
                        "if (x) {} …",
                        "switch (x) { …\n}",
                        "module m { …\n}",
                        "… finally {}",
                        "…\n{}");
    }

    private static LanguageFacts javascript(LanguageFacts facts) {
        return facts.kinds(COMMENT, "comment html_comment")
                .kinds(STRING, "string template_string")
                .kinds(INTERPOLATION, "template_substitution")
                .kinds(FUNCTION, "function_declaration generator_function_declaration method_definition")
                .kinds(PARENTHESES, "parenthesized_expression")
                .kinds(SEQUENCE, "statement_block class_body switch_body")
                .kinds(
                        BRACELESS_OWNER,
                        "if_statement while_statement do_statement for_statement for_in_statement else_clause with_statement labeled_statement")
                .kinds(LOOSE, "assignment_expression augmented_assignment_expression arrow_function yield_expression")
                .kinds(
                        OPERATION,
                        "binary_expression unary_expression update_expression await_expression ternary_expression")
                .kinds(DECLARATION, "lexical_declaration class_declaration")
                .alike(
                        "object object_pattern named_imports",
                        "array array_pattern",
                        "pair pair_pattern",
                        "spread_element rest_pattern",
                        "assignment_expression assignment_pattern",
                        "arguments formal_parameters",
                        "function_declaration function_expression",
                        "class_declaration class")
                .keywords("return throw break continue var const")
                .fusing("++ -- /*")
                .ranked("_++ _--", "_. _( _[")
                .triedIn(
                        "f(…\n)",
                        "x = { …\n}",
                        "class C { …\n}",
                        "…\nclass C {}",
                        "class C … {}",
                        "…\n{}",
                        "try {} …",
                        "if (x) {} …",
                        "switch (x) { …\n}",
                        "import { … } from 'x'");
    }

    private static void jsx(LanguageFacts facts) {
        facts.kinds(PROSE, "jsx_text").triedIn("<a … />");
    }

    private static LanguageFacts typescript(LanguageFacts facts) {
        return javascript(facts)
                .kinds(PARENTHESES, "parenthesized_type")
                .kinds(SEQUENCE, "interface_body")
                .kinds(OPERATION, "as_expression satisfies_expression")
                .ranked(
                        "_|| _??",
                        "_&&",
                        "_|",
                        "_^",
                        "_&",
                        "_== _!= _=== _!==",
                        "_< _> _<= _>= _in _instanceof _as _satisfies",
                        "_<< _>> _>>>",
                        "_+ _-",
                        "_* _/ _%",
                        "_**",
                        "-_ +_ !_ ~_ typeof_ void_ delete_ await_",
                        "_++ _--",
                        "_. _( _[ _!")
                .triedIn("type T = …", "interface I { …\n}", "function f(…\n) {}", "let x…", "enum E { …\n}");
    }

    private static void json(LanguageFacts facts) {
        facts.kinds(COMMENT, "comment").kinds(STRING, "string").triedIn("{…}", "[…]");
    }

    private static void kotlin(LanguageFacts facts) {
        facts.kinds(COMMENT, "line_comment multiline_comment")
                .kinds(STRING, "string_literal character_literal")
                .kinds(INTERPOLATION, "interpolated_expression interpolated_identifier")
                .kinds(FUNCTION, "function_declaration secondary_constructor")
                .chained(
                        "call_expression navigation_expression indexing_expression postfix_expression prefix_expression as_expression multiplicative_expression additive_expression range_expression infix_expression elvis_expression check_expression comparison_expression equality_expression conjunction_expression disjunction_expression",
                        "\\|\\|",
                        "&&",
                        "[=!]==?",
                        "[<>]=?",
                        "!?i[ns]",
                        "\\?:",
                        "(?!as$)\\w+",
                        "\\.\\.<?",
                        "[-+]",
                        "[*/%]",
                        "as\\??")
                .kinds(PARENTHESES, "parenthesized_expression parenthesized_type")
                .kinds(SEQUENCE, "statements class_body")
                .kinds(BRACELESS_OWNER, "if_expression for_statement while_statement do_while_statement when_entry")
                .fusing("++ -- /*")
                .triedIn(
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
                        "… finally {}\n");
    }

    private static void php(LanguageFacts facts) {
        facts.kinds(COMMENT, "comment")
                .kinds(STRING, "string encapsed_string heredoc_body nowdoc_body")
                .kinds(FUNCTION, "function_definition method_declaration")
                .kinds(PARENTHESES, "parenthesized_expression")
                .kinds(SEQUENCE, "compound_statement declaration_list")
                .kinds(
                        BRACELESS_OWNER,
                        "if_statement while_statement do_statement for_statement foreach_statement else_clause else_if_clause")
                .keywords("return break continue echo")
                .fusing("++ -- /*")
                .ranked(
                        "_or",
                        "_xor",
                        "_and",
                        "print_",
                        "alone _?",
                        "_??",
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
                        "_**",
                        "clone_ new_",
                        "_-> _?-> _:: _[ _(")
                .triedIn(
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
                        "<?php … finally {}");
    }

    private static void python(LanguageFacts facts) {
        facts.kinds(COMMENT, "comment")
                .kinds(STRING, "string")
                .kinds(INTERPOLATION, "interpolation")
                .kinds(FUNCTION, "function_definition")
                .kinds(PARENTHESES, "parenthesized_expression tuple")
                .kinds(SEQUENCE, "block")
                .kinds(BARE_TUPLE, "expression_list pattern_list")
                .kinds(LOOSE, "lambda named_expression conditional_expression yield")
                .kinds(OPERATION, "boolean_operator not_operator conditional_expression for_in_clause if_clause")
                .filledWith("pass", "block")
                .markingSingleTuples()
                .alike(
                        "tuple tuple_pattern",
                        "list list_pattern",
                        "expression_list pattern_list",
                        "list_splat list_splat_pattern",
                        "dictionary_splat dictionary_splat_pattern",
                        "keyword_argument default_parameter",
                        "argument_list parameters")
                .keywords("return raise pass break continue del assert import global nonlocal yield")
                .ranked("_|", "_^", "_&")
                .triedIn(
                        "f(…\n)",
                        "{…\n}",
                        "x[…]",
                        "…\ndef f(): pass",
                        "def f(…\n): pass",
                        "try: pass\n…",
                        "if x: pass\n…",
                        "match x:\n …",
                        "[x …]",
                        "with …: pass",
                        "… pass",
                        "…: pass",
                        "…\nfinally: pass");
    }

    private static void ruby(LanguageFacts facts) {
        facts.kinds(COMMENT, "comment")
                .kinds(STRING, "string string_array character heredoc_body")
                .kinds(INTERPOLATION, "interpolation")
                .kinds(FUNCTION, "method singleton_method")
                .kinds(PARENTHESES, "parenthesized_statements")
                .kinds(SEQUENCE, "body_statement block_body then")
                .ranked("alone _.. _...", "alone _== _!= _=== _<=> _=~ _!~")
                .triedIn(
                        "f(…\n)",
                        "f …",
                        "def f(…\n)\nend",
                        "begin\n…\nend",
                        "if x\n…\nend",
                        "case x\n…\nend",
                        "…\nend");
    }

    private static void rust(LanguageFacts facts) {
        facts.kinds(COMMENT, "line_comment block_comment")
                .kinds(STRING, "string_literal raw_string_literal char_literal")
                .kinds(FUNCTION, "function_item")
                .kinds(PARENTHESES, "parenthesized_expression")
                .kinds(SEQUENCE, "block declaration_list match_block")
                .kinds(BRACELESS_OWNER, "match_arm")
                .alike("scoped_identifier scoped_type_identifier")
                .kinds(TOKENS, "token_tree")
                .keywords("let")
                .markingSingleTuples()
                .ranked("_as", "_. _? _[ _(")
                .fusing("/*")
                .triedIn(
                        "fn f() { …\n}",
                        "fn f() { …\n; }",
                        "fn f() { f(…\n) }",
                        "…\nfn f() {}",
                        "…\n{}",
                        "type T = …;",
                        "struct S { …\n}",
                        "enum E { …\n}",
                        "fn f(…\n) {}",
                        "fn f() … {}",
                        "fn f() { S { …\n} }",
                        "fn f() { match x { …\n} }",
                        "fn f() { let … = x; }",
                        "fn f() { if x {} …\n}",
                        "use …;");
    }

    private static void scala(LanguageFacts facts) {
        facts.kinds(COMMENT, "comment block_comment")
                .kinds(STRING, "string interpolated_string character_literal")
                .kinds(INTERPOLATION, "interpolation")
                .kinds(FUNCTION, "function_declaration function_definition")
                .chained(
                        "prefix_expression infix_expression",
                        "[^<>=!\\w][^\\w]*=",
                        "\\w+",
                        "\\|.*",
                        "\\^.*",
                        "&.*",
                        "[=!].*",
                        "[<>].*",
                        ":.*",
                        "[-+].*",
                        "[*/%].*")
                .kinds(PARENTHESES, "parenthesized_expression")
                .kinds(SEQUENCE, "block template_body indented_block")
                .kinds(BRACELESS_OWNER, "if_expression while_expression for_expression")
                .triedIn(
                        "def f = {\n…\n}",
                        "val x = f(…\n)",
                        "…\ndef f = 1",
                        "def f(…\n) = 1",
                        "type T = …",
                        "val x = x match {\n…\n}",
                        "val x = try {} …",
                        "val x = if (x) {} …",
                        "val x = for (…) yield x",
                        "… {}");
    }

    private static void swift(LanguageFacts facts) {
        facts.kinds(COMMENT, "comment multiline_comment")
                .kinds(STRING, "line_string_literal multi_line_string_literal raw_string_literal")
                .kinds(INTERPOLATION, "interpolated_expression raw_str_interpolation")
                .kinds(
                        FUNCTION,
                        "function_declaration init_declaration deinit_declaration protocol_function_declaration")
                .kinds(PARENTHESES, "tuple_expression")
                .alike("tuple_expression value_arguments")
                .chained(
                        "call_expression navigation_expression postfix_expression prefix_expression bitwise_operation multiplicative_expression additive_expression range_expression as_expression check_expression nil_coalescing_expression comparison_expression equality_expression conjunction_expression disjunction_expression ternary_expression infix_expression",
                        "[?:]",
                        "\\|\\|",
                        "&&",
                        "[=!]==?|[<>]=?",
                        "\\?\\?",
                        "is|as[?!]?",
                        "\\.\\.[.<]",
                        "[-+|^]",
                        "[*/%&]",
                        "<<|>>")
                .kinds(SEQUENCE, "statements class_body")
                .triedIn(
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
                        "… {}\n");
    }

    private static void yaml(LanguageFacts facts) {
        facts.kinds(COMMENT, "comment")
                .kinds(STRING, "string_scalar single_quote_scalar double_quote_scalar block_scalar")
                .kinds(SEQUENCE, "block_mapping block_sequence");
    }
}
