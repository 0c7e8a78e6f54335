package dev.greph.internal.code.outline;

import static dev.greph.code.Symbol.Type.MODULE;
import static dev.greph.internal.code.outline.BuiltIn.item;

import java.util.List;

/** The outline of Markdown, which is its headings. */
final class MarkdownExtractors {
    private MarkdownExtractors() {}

    static List<BuiltIn> all() {
        return List.of(
                item("markdown-atx-heading", MODULE, "atx_heading").named(node -> node.find("inline")),
                item("markdown-setext-heading", MODULE, "setext_heading").named(node -> node.find("inline")));
    }
}
