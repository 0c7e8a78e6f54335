package dev.greph.internal.code.edit;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.internal.code.tree.ParsedSource;
import java.nio.charset.StandardCharsets;

final class Trees {
    private Trees() {}

    static CodeTree of(Language language, String code) {
        return new CodeTree(
                new ParsedSource(new SourceText("", code.getBytes(StandardCharsets.UTF_8)), language).tree(), null);
    }
}
