package dev.greph.internal.code.rule;

import dev.greph.code.Language;
import dev.greph.internal.code.tree.FlatTree;
import java.util.Optional;

/** The definition of a language whose files hold code in other languages, as HTML holds scripts and styles. */
public interface HostLanguage {
    /** Returns the language of a node whose text is code in another language. */
    Optional<Language> guestAt(FlatTree tree, int node);
}
