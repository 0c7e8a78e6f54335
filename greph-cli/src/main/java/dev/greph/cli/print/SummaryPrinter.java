package dev.greph.cli.print;

import dev.greph.internal.text.match.TextMatcher;
import dev.greph.text.LineSink;
import dev.greph.text.Lines;
import dev.greph.text.SearchSummary;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** At most one line for each source: its name, or a count. */
public final class SummaryPrinter extends Printer {
    /** What is printed for each input. */
    public enum Kind {
        COUNT_LINES,
        COUNT_MATCHES,
        NAME_IF_MATCHING,
        NAME_IF_NOT_MATCHING
    }

    private final Kind kind;
    private final boolean showsZero;
    private final boolean quiet;
    private final boolean counts;

    private long count;

    /** Creates a printer; a {@code quiet} one only decides the exit status. */
    public SummaryPrinter(
            Layout layout, FileOutput out, TextMatcher matcher, Kind kind, boolean showsZero, boolean quiet) {
        super(layout, out, matcher);
        this.kind = kind;
        this.showsZero = showsZero;
        this.quiet = quiet;
        counts = !quiet && (kind == Kind.COUNT_LINES || kind == Kind.COUNT_MATCHES);
    }

    @Override
    public LineSink begin(byte[] displayPath, @Nullable Path file, boolean skipsBinary) {
        LineSink lineByLine = super.begin(displayPath, file, skipsBinary);
        boolean needsNoLine = counts && kind == Kind.COUNT_LINES && !layout.countsMatches && !layout.spansLines;
        count = needsNoLine ? -1 : 0;
        return needsNoLine ? LineSink.COUNT_ONLY : lineByLine;
    }

    @Override
    public boolean selected(Lines lines) {
        if (!counts && !layout.countsMatches) {
            count++;
            return false;
        }
        marker.mark(matcher, lines);
        int matches = Math.max(1, marker.found.count);
        count += layout.spansLines || kind == Kind.COUNT_MATCHES ? matches : 1;
        tally(lines, matches);
        return true;
    }

    @Override
    boolean finish(SearchSummary summary) {
        long total = count < 0 ? summary.selected() : count;
        stats.filesWithMatch = total > 0 ? 1 : 0;
        if (summary.isBinary() && skipsBinary) {
            // The search stopped early at binary data, so a count would be wrong and is not printed.
            return kind == Kind.NAME_IF_NOT_MATCHING;
        }
        boolean success = (total > 0) != (kind == Kind.NAME_IF_NOT_MATCHING);
        if (counts && (success || showsZero)) {
            if (layout.showsPath) {
                fields.path(new byte[] {':'});
            }
            out.addNumber(total).add(layout.lineEnd());
        } else if (success && !quiet) {
            fields.pathLine();
        }
        return success;
    }
}
