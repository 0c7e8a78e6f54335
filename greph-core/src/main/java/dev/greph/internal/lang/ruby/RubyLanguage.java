package dev.greph.internal.lang.ruby;

import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.EditRules;
import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OutlineProvider;
import dev.greph.internal.code.tree.LanguageDefinition;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import java.util.List;

/** The definition of Ruby. */
public final class RubyLanguage implements LanguageDefinition, OutlineProvider, EditRules.Provider {
    @Override
    public void describe(LanguageFacts facts) {
        describePlaces(facts);
        facts.kinds(Role.COMMENT, "comment")
                .kinds(Role.STRING, "string string_array character heredoc_body")
                .kinds(Role.INTERPOLATION, "interpolation")
                .kinds(Role.FUNCTION, "method singleton_method")
                .kinds(Role.PARENTHESES, "parenthesized_statements")
                .kinds(Role.SEQUENCE, "body_statement block_body then")
                .ranked("alone _.. _...", "alone _== _!= _=== _<=> _=~ _!~")
                .texts(TextFact.METAVARIABLE_STAND_IN, "µ")
                .kinds(Role.CLAUSE, "superclass")
                .texts(TextFact.EMPTY_BODIES, "\nend")
                .texts(
                        TextFact.CONTEXTS,
                        "f(…\n)",
                        "f …",
                        "def f(…\n)\nend",
                        "begin\n…\nend",
                        "if x\n…\nend",
                        "case x\n…\nend",
                        "…\nend");
    }

    @Override
    public List<KindExtractor> outline() {
        return RubyOutline.all();
    }

    @Override
    public EditRules editRules(CodeTree code) {
        return new RubyEditRules(code);
    }

    /** Adds the facts by which a rewrite checks its edits. */
    private static void describePlaces(LanguageFacts facts) {
        facts.kinds(
                        Role.BINDING,
                        "block_parameters/identifier lambda_parameters/identifier method_parameters/identifier")
                .kinds(Role.SCOPE, "block do_block lambda method")
                .kinds(Role.ACCESS, "call element_reference")
                .kinds(Role.OPTIONAL_LINK, "'&.");
    }
}
