package dev.greph.internal.lang.java.symbols;

import dev.greph.internal.text.match.CompiledQuery;
import dev.greph.internal.text.match.MatchCursor;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.text.Syntax;
import dev.greph.text.TextPattern;
import java.util.Collection;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Finds some names as whole words in the bytes of a file, without parsing it. It belongs to one thread. */
public final class WordFinder {
    private final TextMatcher matcher;

    public WordFinder(Collection<String> words) {
        matcher = new CompiledQuery(TextPattern.anyOf(List.copyOf(words))
                        .withSyntax(Syntax.FIXED)
                        .withWholeWord(true))
                .matcher();
    }

    public boolean occursIn(byte[] text) {
        return matcher.findLine(text, 0, text.length) >= 0;
    }

    /** Returns the offset of each occurrence. */
    public NavigableSet<Integer> offsetsIn(byte[] text) {
        NavigableSet<Integer> offsets = new TreeSet<>();
        var cursor = new MatchCursor(matcher, text, false);
        while (cursor.next()) {
            offsets.add(matcher.start());
        }
        return offsets;
    }
}
