package dev.greph.internal.lang.scala;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.LanguageDefinition;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Misreadings;
import dev.greph.internal.code.tree.PatchedSource;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.code.tree.Trait;
import java.util.Map;

/** The definition of Scala. */
public final class ScalaLanguage implements LanguageDefinition, Misreadings {
    @Override
    public void describe(LanguageFacts facts) {
        describeRespellings(facts);
        facts.kinds(Role.COMMENT, "comment block_comment")
                .kinds(Role.STRING, "string interpolated_string character_literal")
                .kinds(Role.INTERPOLATION, "interpolation")
                .kinds(Role.FUNCTION, "function_declaration function_definition")
                .kinds(Role.CHAIN, "prefix_expression infix_expression")
                .kinds(
                        Role.REGROUPED,
                        "infix_expression prefix_expression generic_function field_expression call_expression")
                .kinds(Role.POSTFIX_OPERATION, "generic_function field_expression call_expression")
                .texts(TextFact.EQUIVALENT_KINDS, "field_expression stable_identifier")
                .ranked(
                        "_/[^<>=!\\w][^\\w]*=/",
                        "_/\\w+/",
                        "_/\\|.*/",
                        "_/\\^.*/",
                        "_/&.*/",
                        "_/[=!].*/",
                        "_/[<>].*/",
                        "_/:.*/",
                        "_/[-+].*/",
                        "_/[*/%].*/",
                        "_/[?~#@\\\\].*/",
                        "prefix_expression",
                        "_(")
                .words(TextFact.RESERVED_WORDS, "class def object trait val var")
                .kinds(Role.PARENTHESES, "parenthesized_expression")
                .kinds(Role.SEQUENCE, "block template_body indented_block")
                .kinds(Role.BRACELESS_OWNER, "if_expression while_expression for_expression")
                .kinds(Role.MODIFIER, "annotation modifiers")
                .kinds(Role.UNORDERED, "modifiers")
                .kinds(Role.WRAPPER, "generic_type generic_function binding")
                .kinds(Role.TYPED_NAME, "binding")
                .kinds(Role.BRACKETS, "bindings")
                .kinds(Role.OPTIONAL_BRACKETS, "lambda_expression/parameters:")
                .kinds(Role.OPTIONAL_PART, "val_definition/'val var_definition/'var")
                .texts(TextFact.STANDS_FOR, "assignment_expression val_definition var_definition", "block case_block")
                .texts(TextFact.FILLINGS, "case x => x")
                .kinds(
                        Role.SEARCH_ONLY_PART,
                        "class_definition/'case object_definition/'case class_definition/class_parameters")
                .kinds(
                        Role.OMITS_EMPTY_LIST,
                        "class_definition object_definition trait_definition function_definition instance_expression")
                .kinds(Role.OPTIONAL_BRACKETS, "if_expression/* while_expression/* function_definition/body:")
                .kinds(Role.KEYED, "arguments/assignment_expression")
                .kinds(Role.ARGUMENT_FORM, "arguments/assignment_expression arguments/ascription_expression")
                .kinds(Role.TRAILING_LAMBDA, "call_expression/block call_expression/case_block")
                .kinds(Role.MEMBERS, "template_body")
                .kinds(Role.EFFECT, "infix_expression field_expression")
                .kinds(Role.QUOTED, "string")
                .with(Trait.RAW_TRIPLE_QUOTES)
                .kinds(Role.CALL, "call_expression")
                .kinds(Role.CHAIN_LINK, "call_expression field_expression generic_function")
                .kinds(Role.LITERAL, "integer_literal floating_point_literal boolean_literal null_literal")
                .kinds(Role.PURE_OPERATION, "infix_expression prefix_expression")
                .kinds(Role.NAMED_OPERATOR, "operator_identifier")
                .kinds(Role.MEMBER_NAME, "field_expression/field:")
                .kinds(Role.INITIALIZER, "val_definition")
                .kinds(
                        Role.DEFINED_NAME,
                        "val_definition/pattern: var_definition/pattern: parameter/name: class_parameter/name: binding/name: lambda_expression/parameters: case_clause/pattern: tuple_pattern/* case_class_pattern/pattern: typed_pattern/pattern: enumerator/<'<-")
                .kinds(Role.SCOPE, "lambda_expression case_clause for_expression class_definition")
                .kinds(Role.CLAUSE, "type_parameters extends_clause")
                .kinds(Role.OPTIONAL_PART, "function_definition/':_ val_definition/':_ var_definition/':_")
                .kinds(Role.LAMBDA, "lambda_expression")
                .texts(
                        TextFact.CONTEXTS,
                        "def f = {\n…\n}",
                        "val x = f(…\n)",
                        "…\ndef f = 1",
                        "def f(…\n) = 1",
                        "type T = …",
                        "val x = x match {\n…\n}",
                        "val x = try {} …",
                        "val x = if (x) {} …",
                        "val x = for (…) yield x",
                        "… {}",
                        "class C …",
                        "import x.…",
                        "val x = x match { case … => x }");
    }

    /** Adds the other syntax that Scala has for imports, calls and loops. */
    private static void describeRespellings(LanguageFacts facts) {
        String imported = "^(import +[\\w.]+\\.)(\\w+)$";
        facts.respelled("import ", imported, "$1{\\$\\$\\$, $2, \\$\\$\\$}")
                .respelled("import ", imported, "$1{\\$\\$\\$, $2 => \\$_, \\$\\$\\$}")
                .respelled(".", "^([\\w$.]+)\\.([a-z]\\w*)\\((?!\\$\\$)([\\w$.]+)\\)$", "$1 $2 $3")
                .respelled("for", "\\bfor\\s*\\(([^()]*(?:\\([^()]*\\)[^()]*)*)\\)", "for { $1 }")
                .respelled("for", "\\bfor\\s*\\{([^{}\\n]*)}", "for ($1)");
    }

    @Override
    public Map<String, Remedy> remedies() {
        return Map.of("postfix_expression", ScalaLanguage::operatorAtLineEnd);
    }

    /** The grammar often takes an operator at the end of a line for a postfix one, and the next line for a new statement. */
    private static void operatorAtLineEnd(FlatTree tree, int postfix, PatchedSource text) {
        int next = text.skipBlanks(tree.end(postfix));
        if (!tree.is(tree.lastChild(postfix), "operator_identifier") || ")]},;\0".indexOf(text.charAt(next)) >= 0) {
            return;
        }
        text.replace(tree.end(postfix), next, " ");
        while (text.charAt(next) == '/') {
            int comment = tree.parent(tree.innermostAt(0, next));
            if (comment == FlatTree.NONE || !tree.grammar.isComment(tree.kind(comment))) {
                break;
            }
            text.disguise(comment, "/* */");
            next = text.skipBlanks(tree.end(comment));
            text.replace(tree.end(comment), next, " ");
        }
    }
}
