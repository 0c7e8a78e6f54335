package dev.greph.internal.code.tree;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.ByteScans;

/** In many languages a carriage return alone ends a line, but their grammars let a line comment run past it. */
public final class CarriageReturns {
    private CarriageReturns() {}

    /**
     * Returns the source with each lone carriage return replaced by a line feed, or the same source if it has none.
     * Offsets do not change.
     */
    public static SourceText asLineFeeds(SourceText source, Language language) {
        byte[] bytes = source.bytes();
        byte[] changed = null;
        int at = LanguageFacts.of(language).has(Trait.RETURN_ENDS_LINE)
                ? ByteScans.indexOf(bytes, 0, bytes.length, (byte) '\r')
                : -1;
        for (; at >= 0; at = ByteScans.indexOf(bytes, at + 1, bytes.length, (byte) '\r')) {
            if (at + 1 == bytes.length || bytes[at + 1] != '\n') {
                changed = changed == null ? bytes.clone() : changed;
                changed[at] = '\n';
            }
        }
        return changed == null ? source : new SourceText(source.name(), changed);
    }
}
