package dev.greph.internal.lang.rust;

import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OutlineProvider;
import dev.greph.internal.code.tree.LanguageDefinition;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.code.tree.Trait;
import java.util.List;

/** The definition of Rust. */
public final class RustLanguage implements LanguageDefinition, OutlineProvider {
    @Override
    public void describe(LanguageFacts facts) {
        facts.kinds(Role.COMMENT, "line_comment block_comment")
                .kinds(Role.STRING, "string_literal raw_string_literal char_literal")
                .kinds(Role.FUNCTION, "function_item")
                .kinds(Role.PARENTHESES, "parenthesized_expression")
                .kinds(Role.SEQUENCE, "block declaration_list match_block")
                .kinds(Role.BRACELESS_OWNER, "match_arm")
                .alike("scoped_identifier scoped_type_identifier")
                .kinds(Role.TOKENS, "token_tree")
                .words(TextFact.STATEMENT_KEYWORDS, "let")
                .with(Trait.SINGLE_TUPLE_NEEDS_COMMA)
                .ranked("_as", "_. _? _[ _(")
                .words(TextFact.FUSING_PAIRS, "/*")
                .with(Trait.FIXED_KEYWORDS, Trait.FLAT_BLOCKS)
                .texts(TextFact.METAVARIABLE_STAND_IN, "µ")
                .kinds(Role.MODIFIER, "visibility_modifier function_modifiers")
                .kinds(Role.CLAUSE, "type_parameters where_clause attribute_item")
                .kinds(
                        Role.OPTIONAL_PART,
                        "function_item/'->_ function_signature_item/'->_ let_declaration/':_ let_declaration/mutable_specifier parameter/mutable_specifier")
                .kinds(Role.UNORDERED, "function_modifiers")
                .texts(
                        TextFact.CONTEXTS,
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

    @Override
    public List<KindExtractor> outline() {
        return RustOutline.all();
    }
}
