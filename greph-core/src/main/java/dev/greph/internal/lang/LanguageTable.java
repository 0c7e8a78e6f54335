package dev.greph.internal.lang;

import dev.greph.code.Language;
import dev.greph.internal.code.tree.LanguageDefinition;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.LanguageRegistry;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.code.tree.Trait;
import dev.greph.internal.lang.c.CLanguage;
import dev.greph.internal.lang.c.CppLanguage;
import dev.greph.internal.lang.csharp.CSharpLanguage;
import dev.greph.internal.lang.go.GoLanguage;
import dev.greph.internal.lang.html.HtmlLanguage;
import dev.greph.internal.lang.java.JavaLanguage;
import dev.greph.internal.lang.javascript.JavaScriptLanguage;
import dev.greph.internal.lang.javascript.TypeScriptLanguage;
import dev.greph.internal.lang.kotlin.KotlinLanguage;
import dev.greph.internal.lang.markdown.MarkdownLanguage;
import dev.greph.internal.lang.php.PhpLanguage;
import dev.greph.internal.lang.python.PythonLanguage;
import dev.greph.internal.lang.ruby.RubyLanguage;
import dev.greph.internal.lang.rust.RustLanguage;
import dev.greph.internal.lang.scala.ScalaLanguage;
import dev.greph.internal.lang.swift.SwiftLanguage;
import java.util.List;

/** Gives each language its definition, and holds the facts of the languages that need no code of their own. */
public final class LanguageTable implements LanguageRegistry {
    @Override
    public LanguageDefinition definitionOf(Language language) {
        return switch (language) {
            case C -> new CLanguage();
            case CPP -> new CppLanguage();
            case CSHARP -> new CSharpLanguage();
            case GO -> new GoLanguage();
            case HTML -> new HtmlLanguage();
            case JAVA -> new JavaLanguage();
            case JAVASCRIPT -> new JavaScriptLanguage();
            case KOTLIN -> new KotlinLanguage();
            case MARKDOWN -> new MarkdownLanguage();
            case PHP -> new PhpLanguage();
            case PYTHON -> new PythonLanguage();
            case RUBY -> new RubyLanguage();
            case RUST -> new RustLanguage();
            case SCALA -> new ScalaLanguage();
            case SWIFT -> new SwiftLanguage();
            case TSX, TYPESCRIPT -> new TypeScriptLanguage(language == Language.TSX);
            default -> new Row(language);
        };
    }

    @Override
    public List<Language> guestsOf(Language host) {
        return host == Language.HTML
                ? List.of(Language.JAVASCRIPT, Language.TYPESCRIPT, Language.TSX, Language.CSS)
                : List.of();
    }

    /** Most grammars give these kinds the same names. A name that a grammar lacks selects nothing there. */
    @Override
    public void describeConventions(LanguageFacts facts) {
        facts.kinds(Role.PLAIN_NAME, "identifier type_identifier name")
                .kinds(Role.EXPRESSION_STATEMENT, "expression_statement")
                .kinds(Role.ASSIGNMENT, "assignment_expression")
                .kinds(Role.DECLARATOR, "variable_declarator init_declarator")
                .kinds(Role.BINARY, "binary_expression")
                .kinds(Role.ASSOCIATIVE_OPERATOR, "'&& '|| 'and 'or '& '| '^")
                .kinds(Role.COMMUTATIVE_OPERATOR, "'& '|")
                .kinds(Role.TERNARY, "ternary_expression conditional_expression")
                .kinds(Role.CAST, "cast_expression")
                .kinds(Role.PREFIX_OPERATION, "prefix_expression")
                .kinds(Role.RETURN, "return_statement return_expression")
                .kinds(Role.BREAK, "break_statement break_expression")
                .kinds(Role.CONTINUE, "continue_statement continue_expression")
                .kinds(Role.EFFECT, "'++ '-- '<- ':= 'await 'yield 'new macro_invocation anchor alias")
                .kinds(Role.THIS, "this 'this")
                .kinds(Role.COUNTING_LOOP, "for_statement")
                .kinds(Role.LINE_CONTINUATION, "line_continuation")
                .words(TextFact.STORAGE_MODIFIERS, "static const constexpr")
                .words(TextFact.SELF_NAMES, "this self cls");
    }

    private record Row(Language language) implements LanguageDefinition {
        @Override
        public void describe(LanguageFacts facts) {
            switch (language) {
                case BASH -> bash(facts);
                case CSS -> css(facts);
                case ELIXIR -> elixir(facts);
                case HASKELL -> haskell(facts);
                case JSON -> json(facts);
                case YAML -> yaml(facts);
                case NIX -> facts.with(Trait.NO_PUBLISHED_GRAMMAR);
                default -> {}
            }
        }
    }

    private static void bash(LanguageFacts facts) {
        facts.kinds(Role.COMMENT, "comment")
                .kinds(Role.STRING, "string raw_string ansi_c_string translated_string heredoc_body")
                .kinds(Role.INTERPOLATION, "command_substitution process_substitution")
                .kinds(Role.FUNCTION, "function_definition")
                .kinds(Role.PARENTHESES, "parenthesized_expression")
                .kinds(Role.SEQUENCE, "compound_statement do_group")
                .kinds(Role.QUOTED, "string raw_string")
                .kinds(
                        Role.SEARCH_ONLY_PART,
                        "command/variable_assignment command/file_redirect function_definition/'function")
                // On one line, the keywords also parse as the arguments of a command.
                .respelled("esac", "\\bin +(\\${3}\\w*) +esac", "in\n$1\nesac")
                .texts(TextFact.EMPTY_STATEMENT, ":")
                .kinds(Role.NEVER_EMPTY, "compound_statement do_group if_statement elif_clause else_clause subshell")
                .with(Trait.INCIDENTAL)
                .texts(
                        TextFact.CONTEXTS,
                        "case x in\n…\nesac",
                        "if x; then x\n…\nfi",
                        "for x in x; …",
                        "x …",
                        "[[ … ]]");
    }

    private static void css(LanguageFacts facts) {
        facts.kinds(Role.COMMENT, "comment js_comment")
                .kinds(Role.STRING, "string_value")
                .kinds(Role.QUOTED, "string_value")
                .kinds(Role.PARENTHESES, "parenthesized_value")
                // The grammar knows no precedence.
                .kinds(Role.LOOSE, "binary_expression")
                .kinds(Role.OPERATION, "binary_expression")
                .kinds(Role.SEQUENCE, "block")
                .with(Trait.INCIDENTAL, Trait.FLAT_BLOCKS, Trait.INTERCHANGEABLE_QUOTES)
                .texts(TextFact.METAVARIABLE_STAND_IN, "_")
                .texts(TextFact.CONTEXTS, "a { …\n}", "a { b: …; }", "… {}", "@media … {}", "@keyframes k { … }");
    }

    private static void elixir(LanguageFacts facts) {
        facts.kinds(Role.COMMENT, "comment")
                .kinds(Role.STRING, "string charlist sigil char")
                .kinds(Role.INTERPOLATION, "interpolation")
                .kinds(Role.PARENTHESES, "block")
                .kinds(Role.SEQUENCE, "do_block")
                .kinds(Role.KEYED, "pair")
                .kinds(Role.QUOTED, "string")
                .kinds(Role.CALL, "call")
                .texts(TextFact.METAVARIABLE_STAND_IN, "µ")
                .texts(TextFact.CONTEXTS, "f(…\n)", "%{…\n}", "case x do\n…\nend", "f …", "try do\nx\n…\nend");
    }

    private static void haskell(LanguageFacts facts) {
        facts.kinds(Role.COMMENT, "comment haddock")
                .kinds(Role.STRING, "string char")
                .kinds(Role.FUNCTION, "function")
                .kinds(Role.PARENTHESES, "parens")
                // The grammar knows no fixities, so it cannot tell how two operators group.
                .kinds(Role.LOOSE, "infix")
                .kinds(Role.OPERATION, "infix")
                .kinds(Role.SEQUENCE, "declarations imports")
                .texts(TextFact.METAVARIABLE_STAND_IN, "µ")
                .texts(
                        TextFact.CONTEXTS,
                        "x = …",
                        "x :: …",
                        "x = do …",
                        "x = case x of …",
                        "x = X { … }",
                        "data X = X …");
    }

    private static void json(LanguageFacts facts) {
        facts.kinds(Role.COMMENT, "comment")
                .kinds(Role.STRING, "string")
                .with(Trait.INCIDENTAL)
                .texts(TextFact.PLACEHOLDER, "\"x\"")
                .kinds(Role.KEYED, "pair")
                .kinds(Role.QUOTED, "string")
                .texts(TextFact.CONTEXTS, "{…}", "[…]");
    }

    private static void yaml(LanguageFacts facts) {
        facts.kinds(Role.COMMENT, "comment")
                .kinds(Role.STRING, "string_scalar single_quote_scalar double_quote_scalar block_scalar")
                .kinds(Role.SEQUENCE, "block_mapping block_sequence")
                .kinds(Role.KEYED, "block_mapping_pair flow_pair")
                .texts(TextFact.STANDS_FOR, "block_mapping_pair flow_pair")
                .kinds(Role.OTHER_SYNTAX, "flow_pair")
                .kinds(Role.MARKED_ELEMENT, "block_sequence_item")
                .texts(TextFact.BEFORE_INDENTED_CODE, "x:\n")
                .texts(TextFact.FILLINGS, "x: x", "- x")
                .kinds(Role.QUOTED, "string_scalar single_quote_scalar double_quote_scalar")
                .texts(
                        TextFact.TYPED_UNLESS_QUOTED,
                        "(?i)yes|no|on|off|[-+]?\\d[\\d_:xb]*(\\.[\\d_]*)?|\\d{4}-\\d\\d?-\\d\\d?([t ].*)?")
                .with(Trait.STRINGS_IGNORE_INDENTATION, Trait.INCIDENTAL, Trait.ANY_TEXT_PARSES);
    }
}
