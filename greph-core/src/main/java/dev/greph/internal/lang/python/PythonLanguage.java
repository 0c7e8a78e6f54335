package dev.greph.internal.lang.python;

import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OutlineProvider;
import dev.greph.internal.code.parser.OwnParser;
import dev.greph.internal.code.tree.LanguageDefinition;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.code.tree.Trait;
import dev.greph.internal.lang.python.parser.PythonParser;
import java.util.List;

/** The definition of Python. */
public final class PythonLanguage implements LanguageDefinition, OutlineProvider {
    @Override
    public void describe(LanguageFacts facts) {
        facts.kinds(Role.INDENTED_BLOCK, "block")
                .kinds(Role.COMMENT, "comment")
                .kinds(Role.STRING, "string")
                .kinds(Role.INTERPOLATION, "interpolation")
                .kinds(Role.FUNCTION, "function_definition")
                .kinds(Role.PARENTHESES, "parenthesized_expression tuple")
                .kinds(Role.SEQUENCE, "block")
                .kinds(Role.BARE_TUPLE, "expression_list pattern_list")
                .kinds(Role.LOOSE, "lambda named_expression conditional_expression yield")
                .kinds(Role.OPERATION, "boolean_operator not_operator conditional_expression for_in_clause if_clause")
                .texts(TextFact.EMPTY_STATEMENT, "pass")
                .kinds(Role.NEVER_EMPTY, "block")
                .with(Trait.SINGLE_TUPLE_NEEDS_COMMA)
                .alike(
                        "tuple tuple_pattern",
                        "list list_pattern",
                        "expression_list pattern_list",
                        "list_splat list_splat_pattern",
                        "dictionary_splat dictionary_splat_pattern",
                        "keyword_argument default_parameter",
                        "argument_list parameters")
                .words(
                        TextFact.STATEMENT_KEYWORDS,
                        "return raise pass break continue del assert import global nonlocal yield")
                .ranked("_|", "_^", "_&")
                .with(Trait.RETURN_ENDS_LINE, Trait.OWN_PARSER, Trait.FIXED_KEYWORDS, Trait.INTERCHANGEABLE_QUOTES)
                .texts(TextFact.METAVARIABLE_STAND_IN, "µ")
                .kinds(Role.MODIFIER, "decorator 'async")
                .kinds(Role.CLAUSE, "type_parameter except_clause")
                .kinds(
                        Role.OPTIONAL_PART,
                        "function_definition/'->_ assignment/':_ class_definition/superclasses: typed_default_parameter/':_")
                .kinds(Role.WRAPPER, "parameters/typed_parameter")
                .texts(TextFact.EQUIVALENT_KINDS, "default_parameter typed_default_parameter")
                .texts(TextFact.EMPTY_BODIES, ": pass", " pass")
                .texts(
                        TextFact.CONTEXTS,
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

    @Override
    public OwnParser newParser() {
        return new PythonParser();
    }

    @Override
    public List<KindExtractor> outline() {
        return PythonOutline.all();
    }
}
