package dev.greph.internal.lang.kotlin;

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

/** The definition of Kotlin. */
public final class KotlinLanguage implements LanguageDefinition, OutlineProvider, EditRules.Provider {
    @Override
    public void describe(LanguageFacts facts) {
        describePlaces(facts);
        facts.kinds(Role.COMMENT, "line_comment multiline_comment")
                .kinds(Role.STRING, "string_literal character_literal")
                .kinds(Role.INTERPOLATION, "interpolated_expression interpolated_identifier")
                .kinds(Role.FUNCTION, "function_declaration secondary_constructor")
                .kinds(
                        Role.CHAIN,
                        "call_expression navigation_expression indexing_expression postfix_expression prefix_expression as_expression multiplicative_expression additive_expression range_expression infix_expression elvis_expression check_expression comparison_expression equality_expression conjunction_expression disjunction_expression")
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
                .with(Trait.RETURN_ENDS_LINE)
                .texts(TextFact.METAVARIABLE_STAND_IN, "µ")
                .kinds(Role.MODIFIER, "modifiers")
                .kinds(Role.UNORDERED, "modifiers")
                .kinds(Role.CLAUSE, "type_parameters type_constraints")
                .kinds(Role.OPTIONAL_PART, "function_declaration/':_ variable_declaration/':_ class_declaration/':_")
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
                        "… finally {}\n");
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
                .kinds(
                        Role.SCOPE,
                        "lambda_literal anonymous_function function_declaration for_statement control_structure_body class_body");
    }
}
