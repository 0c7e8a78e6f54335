package dev.greph.code;

import java.util.List;

/** What kind of text a place in a source is. */
public enum Region {
    CODE,
    COMMENT,
    /** A string or character literal, but for the code that is interpolated into it. */
    STRING;

    private static final List<String> STRING_KINDS = List.of(
            "string",
            "char_literal",
            "character_literal",
            "rune_literal",
            "heredoc_body",
            "quote_scalar",
            "attribute_value");

    /** Returns the region that a node lies in. */
    public static Region of(SyntaxNode node) {
        for (SyntaxNode around = node; around != null; around = around.parent().orElse(null)) {
            String kind = around.isNamed() ? around.kind() : "";
            if (kind.contains("comment") || kind.equals("haddock")) {
                return COMMENT;
            } else if ((kind.contains("interpolat") && !kind.contains("interpolated_string"))
                    || kind.endsWith("_substitution")) {
                return CODE;
            } else if (STRING_KINDS.stream().anyMatch(kind::contains)) {
                return STRING;
            }
        }
        return CODE;
    }
}
