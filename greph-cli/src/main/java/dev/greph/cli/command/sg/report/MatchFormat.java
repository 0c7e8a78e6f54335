package dev.greph.cli.command.sg.report;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.rule.FoundMatch;
import java.util.List;

/** One way of showing matches. */
public interface MatchFormat {
    /** Returns the text for one file's matches, escaped as by {@code OsStrings}. */
    String render(List<FoundMatch> matches);

    /** Returns the same as bytes. A format that makes bytes anyway overrides this, to save two copies. */
    default byte[] renderBytes(List<FoundMatch> matches) {
        return OsStrings.encode(render(matches));
    }

    /** Returns how many of a file's matches may be rendered together, as if the rest were in another file. */
    default int matchesAtOnce() {
        return Integer.MAX_VALUE;
    }

    /** Returns the text that precedes a file's matches, such as an opening bracket or a comma. */
    default String before(boolean first) {
        return "";
    }

    /** Returns what ends the output. */
    default String end(boolean empty) {
        return "";
    }

    static MatchFormat names(AnsiPainter ink) {
        return matches -> ink.path(matches.get(0).span().source().name());
    }
}
