package dev.greph.cli.command.sg;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.text.match.CompiledQuery;
import dev.greph.text.TextPattern;

/** The regex of {@code --filter} or {@code --match}, in ast-grep's syntax. */
final class NameFilter {
    private final CompiledQuery regex;

    /** Compiles a regex, or throws {@link dev.greph.text.PatternException}. */
    NameFilter(String regex) {
        this.regex = new CompiledQuery(TextPattern.regex("(?-m)" + regex).withMultiline(true));
    }

    boolean admits(String name) {
        byte[] bytes = OsStrings.encode(name);
        return regex.matcher().find(bytes, 0, bytes.length, 0);
    }
}
