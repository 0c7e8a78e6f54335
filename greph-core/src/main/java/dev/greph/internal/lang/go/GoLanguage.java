package dev.greph.internal.lang.go;

import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OutlineProvider;
import dev.greph.internal.code.parser.OwnParser;
import dev.greph.internal.code.tree.LanguageDefinition;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.code.tree.Trait;
import dev.greph.internal.lang.go.parser.GoParser;
import java.util.List;

/** The definition of Go. */
public final class GoLanguage implements LanguageDefinition, OutlineProvider {
    @Override
    public void describe(LanguageFacts facts) {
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
                        "function_declaration/result: method_declaration/result: func_literal/result: var_spec/type: const_spec/type: import_spec/name: if_statement/initializer:")
                .kinds(Role.GROUP_ENTRY, "import_spec var_spec const_spec type_spec")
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
                        "… {}\n");
    }

    @Override
    public OwnParser newParser() {
        return new GoParser();
    }

    @Override
    public List<KindExtractor> outline() {
        return GoOutline.all();
    }
}
