package dev.greph.internal.code.tree;

import dev.greph.code.Language;
import java.util.List;

/** The way from generic code to the languages, which depend on it and so cannot be named by it. */
public interface LanguageRegistry {
    LanguageDefinition definitionOf(Language language);

    /** Returns the languages whose code a file may hold. A walk asks this of every language, so it loads no definition. */
    List<Language> guestsOf(Language host);
}
