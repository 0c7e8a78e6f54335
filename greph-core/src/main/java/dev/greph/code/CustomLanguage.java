package dev.greph.code;

import java.util.List;

/**
 * A language whose tree-sitter grammar is a native library on disk. The library is loaded when something is first parsed
 * with it. From then on its code runs with all the rights of this process, and it is never unloaded.
 *
 * @param library the library's absolute path; empty if there is none for this platform
 * @param symbol the function that returns the grammar, such as {@code tree_sitter_lua}
 * @param metaVarChar what starts a metavariable in patterns and templates, usually {@code $}
 * @param expandoChar what the parser is given in its place, so that a metavariable reads as a name
 */
@SuppressWarnings("serial") // List.copyOf returns a serialisable list.
public record CustomLanguage(
        String name, List<String> extensions, String library, String symbol, char metaVarChar, int expandoChar)
        implements SourceLanguage {
    /** Copies the extensions. */
    public CustomLanguage {
        extensions = List.copyOf(extensions);
    }

    @Override
    public boolean isSupported() {
        return true;
    }

    @Override
    public String toString() {
        return name;
    }
}
