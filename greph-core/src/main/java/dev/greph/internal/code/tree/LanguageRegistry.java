package dev.greph.internal.code.tree;

import dev.greph.code.Language;
import java.util.List;

/** Lets generic code look up the languages. They depend on that code, so it cannot refer to them directly. */
public interface LanguageRegistry {
    LanguageDefinition definitionOf(Language language);

    /** Adds the facts that hold for every language, custom ones included. */
    void describeConventions(LanguageFacts facts);

    /** Returns the languages whose code a file may hold. A walk asks this of every language, so it loads no definition. */
    List<Language> guestsOf(Language host);
}
