package dev.greph.code;

import java.io.Serializable;
import java.util.List;

/** A built-in language or a custom one. Its {@code toString} is its name. */
public sealed interface SourceLanguage extends Serializable permits Language, CustomLanguage {
    /** Returns the extensions of its files, without dots. */
    List<String> extensions();

    /** Whether there is a grammar to parse it with. */
    boolean isSupported();
}
