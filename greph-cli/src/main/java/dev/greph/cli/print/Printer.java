package dev.greph.cli.print;

import dev.greph.internal.text.match.LineTerminator;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.text.LineSink;
import dev.greph.text.Lines;
import dev.greph.text.SearchSummary;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Prints the results of one source after another, in one format, and keeps their totals. */
public abstract sealed class Printer implements LineSink permits LinePrinter, SummaryPrinter, JsonPrinter {
    final Layout layout;
    final FileOutput out;
    final FieldWriter fields;
    final MatchMarker marker;
    final TextMatcher matcher;

    /** The counts for the current input. Matches and lines are counted only if {@link Layout#countsMatches} is set. */
    OutputStats stats = new OutputStats();

    boolean skipsBinary;

    private final OutputStats totals = new OutputStats();

    Printer(Layout layout, FileOutput out, TextMatcher matcher) {
        this.layout = layout;
        this.out = out;
        this.matcher = matcher;
        fields = new FieldWriter(layout, out);
        marker = new MatchMarker(layout);
    }

    /**
     * Starts a source, and returns the sink for its search.
     *
     * @param file what links lead to, if anything
     * @param skipsBinary whether the search stops at binary data, rather than going on to see whether it matches
     */
    public LineSink begin(byte[] displayPath, @Nullable Path file, boolean skipsBinary) {
        this.skipsBinary = skipsBinary;
        fields.begin(displayPath, file);
        if (layout.countsMatches) {
            stats = new OutputStats();
            stats.nanos = System.nanoTime();
        }
        return this;
    }

    /** Ends the source, and returns whether it counts as a success for the exit status. */
    public final boolean end(SearchSummary summary) {
        if (layout.countsMatches) {
            stats.nanos = System.nanoTime() - stats.nanos;
            stats.files = 1;
            stats.filesWithMatch = summary.selected() > 0 ? 1 : 0;
            stats.bytesSearched = summary.bytesSearched();
        }
        boolean success = finish(summary);
        if (layout.countsMatches) {
            totals.add(stats);
        }
        return success;
    }

    abstract boolean finish(SearchSummary summary);

    /** Returns the totals of all sources so far, if the layout asks for matches to be counted. */
    public final OutputStats totals() {
        return totals;
    }

    @Override
    public final void caughtUp() throws IOException {
        out.caughtUp();
    }

    final void tally(Lines lines, int matches) {
        stats.matches += matches;
        stats.matchedLines++;
        if (layout.spansLines) {
            int terminator = layout.terminator == LineTerminator.NUL ? 0 : '\n';
            for (int at = lines.start(); at < lines.end() - 1; at++) {
                stats.matchedLines += lines.bytes()[at] == terminator ? 1 : 0;
            }
        }
    }
}
