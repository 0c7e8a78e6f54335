package dev.greph.rewrite;

import dev.greph.Search;
import dev.greph.code.Language;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Rewrites sources that are only in memory. */
final class Rewrites {
    private Rewrites() {}

    static Optional<FileChange> plan(Language language, String pattern, String template, byte[] source) {
        return Search.code(pattern).language(language).over(source).rewrite(template).plan().changes().stream()
                .findFirst();
    }

    static FileChange plan(Language language, String pattern, String template, String source) {
        return plan(language, pattern, template, source.getBytes(StandardCharsets.UTF_8))
                .orElseThrow(() -> new AssertionError(pattern + " has no match in " + source));
    }

    static String result(FileChange change) {
        return new String(change.result(), StandardCharsets.UTF_8);
    }
}
