package dev.greph.internal.text.regions;

import dev.greph.code.Region;
import java.util.Set;

/**
 * A kind of comment or string.
 *
 * @param open the text that starts it
 * @param close the text that ends it; empty if the line's end does
 * @param features what else is true of it
 */
record Delimited(String open, String close, Region region, Set<Feature> features) {
    enum Feature {
        /** It may span lines. Without this feature a line end closes it, so that a stray quote affects only its own line. */
        MULTILINE,
        /** A backslash escapes the next character. */
        ESCAPES,
        /** Code stands in it between <code>${</code> and the matching brace. */
        INTERPOLATES,
        /** It opens only as the first thing on a line that does not continue the one before. */
        STARTS_LINE,
        /** It opens only as the first thing on a line, even one that continues the one before. */
        AFTER_INDENT,
        /** It opens only at the start of a line or after a blank, since within a word the character is plain. */
        AFTER_BLANK,
        /** It opens only where a value is expected, since elsewhere the same character is the division operator. */
        REPLACES_VALUE,
        /** It opens only within a tag, since a quote between tags is plain text. */
        IN_TAG
    }

    static Delimited comment(String open, String close, Feature... features) {
        return new Delimited(open, close, Region.COMMENT, Set.of(features));
    }

    static Delimited string(String open, String close, Feature... features) {
        return new Delimited(open, close, Region.STRING, Set.of(features));
    }

    /** A quoted name is code, but nothing opens inside it. */
    static Delimited name(String quote) {
        return new Delimited(quote, quote, Region.CODE, Set.of());
    }

    boolean has(Feature feature) {
        return features.contains(feature);
    }
}
