package dev.greph.internal.lang.markdown;

import static dev.greph.code.Symbol.Type.MODULE;
import static dev.greph.internal.code.outline.KindExtractor.item;

import dev.greph.internal.code.outline.KindExtractor;
import java.util.List;

/** The outline of Markdown, which is its headings. */
final class MarkdownOutline {
    private MarkdownOutline() {}

    static List<KindExtractor> all() {
        return List.of(
                item("markdown-atx-heading", MODULE, "atx_heading").named(node -> node.find("inline")),
                item("markdown-setext-heading", MODULE, "setext_heading").named(node -> node.find("inline")));
    }
}
