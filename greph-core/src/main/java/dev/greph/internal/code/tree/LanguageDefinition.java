package dev.greph.internal.code.tree;

import dev.greph.code.ParseLimitException;
import dev.greph.internal.code.parser.OwnParser;
import java.util.List;

/**
 * What Greph knows about one language. The implementations are under {@code internal.lang}, and {@link
 * LanguageFacts#definition} leads to them. A package that needs code from some languages declares an interface, which
 * their definitions implement besides this one.
 */
public interface LanguageDefinition {
    /** Fills in the facts. It is called once. */
    default void describe(LanguageFacts facts) {}

    /** Returns a new parser of Greph's own, for a language with {@link Trait#OWN_PARSER}. */
    default OwnParser newParser() {
        throw new UnsupportedOperationException();
    }

    /** Returns the {@linkplain LanguageFacts#respell other spellings} of a pattern that take more than one replacement to find. */
    default List<String> respell(String pattern) {
        return List.of();
    }

    /** Throws {@link ParseLimitException} for a source that would crash the native grammar. */
    default void requireParsable(byte[] text, int from, int to) {}
}
