package dev.greph.internal.lang.html;

import dev.greph.code.Language;
import dev.greph.internal.code.rule.HostLanguage;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.LanguageDefinition;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.code.tree.Trait;
import java.util.Optional;

/** The definition of HTML, whose scripts and styles are code in other languages. */
public final class HtmlLanguage implements LanguageDefinition, HostLanguage {
    @Override
    public void describe(LanguageFacts facts) {
        describeSpellings(facts);
        facts.kinds(Role.COMMENT, "comment")
                .kinds(Role.STRING, "attribute_value quoted_attribute_value")
                .kinds(Role.PROSE, "text")
                .with(Trait.INCIDENTAL, Trait.ANY_TEXT_PARSES, Trait.INTERCHANGEABLE_QUOTES)
                .texts(TextFact.METAVARIABLE_STAND_IN, "z")
                .texts(TextFact.CONTEXTS, "<a …></a>");
    }

    @Override
    public Optional<Language> guestAt(FlatTree tree, int node) {
        return tree.is(node, "raw_text") ? languageOf(tree, tree.parent(node)) : Optional.empty();
    }

    private static Optional<Language> languageOf(FlatTree tree, int element) {
        for (int node = element; node < tree.after(element); node++) {
            if (tree.is(node, "attribute_value")) {
                int attribute =
                        tree.is(tree.parent(node), "attribute") ? tree.parent(node) : tree.parent(tree.parent(node));
                if (tree.text(attribute + 1).equals("lang")) {
                    return Language.named(tree.text(node));
                }
            }
        }
        return Optional.of(tree.is(element, "style_element") ? Language.CSS : Language.JAVASCRIPT);
    }

    /** Adds the other spellings that a lenient pattern matches. */
    private static void describeSpellings(LanguageFacts facts) {
        facts.kinds(Role.KEYED, "attribute")
                .kinds(Role.QUOTED, "quoted_attribute_value attribute_value")
                .kinds(Role.CASELESS, "tag_name attribute_name")
                .texts(
                        TextFact.STANDS_FOR,
                        "start_tag self_closing_tag",
                        "self_closing_tag start_tag",
                        "'> '/>",
                        "'/> '>");
    }
}
