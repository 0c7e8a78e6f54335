package dev.greph.internal.lang.markdown;

import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OutlineProvider;
import dev.greph.internal.code.tree.LanguageDefinition;
import java.util.List;

/** The definition of Markdown, whose grammar is fetched. */
public final class MarkdownLanguage implements LanguageDefinition, OutlineProvider {

    @Override
    public List<KindExtractor> outline() {
        return MarkdownOutline.all();
    }

    @Override
    public void requireParsable(byte[] text, int from, int to) {
        MarkdownNesting.check(text, from, to);
    }
}
