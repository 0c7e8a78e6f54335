package dev.greph.cli.print;

import dev.greph.cli.data.JsonRecords;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.text.LineSink;
import dev.greph.text.Lines;
import dev.greph.text.SearchSummary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints ripgrep's JSON Lines format. It requires {@link Layout#countsMatches}. */
public final class JsonPrinter extends Printer {
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    // The constant parts of each line's message are encoded only once.
    private static final byte[] MATCH = Json.ascii("match");
    private static final byte[] CONTEXT = Json.ascii("context");
    private static final byte[] BEGIN = Json.ascii("begin");
    private static final byte[] END = Json.ascii("end");
    private static final byte[] TYPE_KEY = Json.ascii("{\"type\":\"");
    private static final byte[] LINES_KEY = Json.ascii(",\"lines\":");
    private static final byte[] LINE_NUMBER_KEY = Json.ascii(",\"line_number\":");
    private static final byte[] OFFSET_KEY = Json.ascii(",\"absolute_offset\":");
    private static final byte[] SUBMATCHES_KEY = Json.ascii(",\"submatches\":[");
    private static final byte[] FIRST_MATCH_KEY = Json.ascii("{\"match\":");
    private static final byte[] NEXT_MATCH_KEY = Json.ascii(",{\"match\":");
    private static final byte[] START_KEY = Json.ascii(",\"start\":");
    private static final byte[] END_KEY = Json.ascii(",\"end\":");
    private static final byte[] BINARY_OFFSET_KEY = Json.ascii(",\"binary_offset\":");
    private static final byte[] LINE_CLOSER = Json.ascii("]}}\n");

    private byte[] path = {};
    private @Nullable Deque<FoundMatch> codeMatches;
    private final ByteBuilder pathField = new ByteBuilder();

    public JsonPrinter(Layout layout, FileOutput out, TextMatcher matcher) {
        super(layout, out, matcher);
    }

    @Override
    public LineSink begin(byte[] displayPath, @Nullable Path file, boolean skipsBinary) {
        path = displayPath;
        pathField.clear();
        return super.begin(displayPath, file, skipsBinary);
    }

    @Override
    public boolean selected(Lines lines) throws IOException {
        marker.mark(matcher, lines);
        tally(lines, marker.found.count);
        return print(MATCH, lines);
    }

    @Override
    public boolean context(Lines line) throws IOException {
        if (layout.inverted) {
            marker.markContext(matcher, line);
        } else {
            marker.unmarked(line);
        }
        return print(CONTEXT, line);
    }

    private boolean print(byte[] type, Lines lines) throws IOException {
        if (pathField.length() == 0) {
            Json.addData(pathField.add("\",\"data\":{\"path\":"), path, 0, path.length);
            open(BEGIN).add("}}\n");
        }
        MarkedText found = marker.found;
        int from = lines.start();
        int to = lines.end();
        boolean cut = layout.cutsAroundMatch && lines.contentEnd() - from > layout.maxColumns;
        if (cut) {
            LineExcerpt window = LineExcerpt.around(found, from, lines.contentEnd(), 0, layout.maxColumns);
            from = window.start();
            to = window.end();
        }
        Json.addData(open(type).add(LINES_KEY), lines.bytes(), from, to);
        addOptional(LINE_NUMBER_KEY, lines.number() > 0 ? lines.number() : -1);
        out.add(OFFSET_KEY).addNumber(lines.offset() + from - lines.start());
        if (cut) {
            Json.addValue(
                    out.add(",\"cut\":"),
                    JsonRecords.object("before", from - lines.start(), "after", lines.contentEnd() - to));
        }
        if (codeMatches != null && Arrays.equals(type, MATCH)) {
            addCodeMatches(codeMatches, lines);
        }
        out.add(SUBMATCHES_KEY);
        for (int match = 0; match < found.count && (!cut || found.start(match) < to); match++) {
            int end = cut ? Math.min(to, found.end(match)) : found.end(match);
            out.add(match == 0 ? FIRST_MATCH_KEY : NEXT_MATCH_KEY);
            Json.addData(out, found.bytes, found.start(match), end);
            if (layout.replacement != null) {
                MarkedText replaced = marker.replaced;
                Json.addData(out.add(",\"replacement\":"), replaced.bytes, replaced.start(match), replaced.end(match));
            }
            out.add(START_KEY).addNumber(found.start(match) - from);
            out.add(END_KEY).addNumber(end - from).add('}');
            out.endOfLine();
        }
        out.add(LINE_CLOSER);
        out.endOfLine();
        return true;
    }

    /** Sets the next file's structural matches. Each is added to the message of the line on which it starts. */
    public void describe(List<FoundMatch> matches) {
        codeMatches = new ArrayDeque<>(matches.stream()
                .sorted(Comparator.comparingInt(match -> match.span().start()))
                .toList());
    }

    private void addCodeMatches(Deque<FoundMatch> pending, Lines lines) {
        var records = new JsonRecords(
                layout.cutsAroundMatch ? (int) Math.min(layout.maxColumns, Integer.MAX_VALUE) : Integer.MAX_VALUE);
        long end = lines.offset() + lines.end() - lines.start();
        List<Object> described = new ArrayList<>();
        while (!pending.isEmpty() && pending.getFirst().span().start() < end) {
            described.add(records.match(pending.removeFirst()));
        }
        Json.addValue(out.add(",\"code_matches\":"), described);
    }

    private ByteBuilder open(byte[] type) {
        return out.add(TYPE_KEY).add(type).add(pathField.array(), 0, pathField.length());
    }

    private void addOptional(byte[] key, long numberOrNegative) {
        if (numberOrNegative < 0) {
            out.add(key).add("null");
        } else {
            out.add(key).addNumber(numberOrNegative);
        }
    }

    @Override
    boolean finish(SearchSummary summary) {
        boolean matched = stats.matchedLines > 0;
        stats.filesWithMatch = matched ? 1 : 0;
        stats.bytesPrinted = out.total();
        if (pathField.length() > 0) {
            open(END);
            addOptional(BINARY_OFFSET_KEY, summary.binaryOffset());
            out.add(",\"stats\":{\"elapsed\":{\"secs\":" + stats.nanos / NANOS_PER_SECOND
                    + ",\"nanos\":" + stats.nanos % NANOS_PER_SECOND
                    + ",\"human\":\"" + OutputStats.seconds(stats.nanos)
                    + "s\"},\"searches\":1,\"searches_with_match\":" + stats.filesWithMatch
                    + ",\"bytes_searched\":" + stats.bytesSearched
                    + ",\"bytes_printed\":" + stats.bytesPrinted
                    + ",\"matched_lines\":" + stats.matchedLines
                    + ",\"matches\":" + stats.matches + "}}}\n");
        }
        return matched;
    }

    /** Returns the line that ends the output. */
    public static String summary(OutputStats totals, long elapsedNanos) {
        return "{\"data\":{\"elapsed_total\":" + duration(elapsedNanos)
                + ",\"stats\":{\"bytes_printed\":" + totals.bytesPrinted
                + ",\"bytes_searched\":" + totals.bytesSearched
                + ",\"elapsed\":" + duration(totals.nanos)
                + ",\"matched_lines\":" + totals.matchedLines
                + ",\"matches\":" + totals.matches
                + ",\"searches\":" + totals.files
                + ",\"searches_with_match\":" + totals.filesWithMatch
                + "}},\"type\":\"summary\"}\n";
    }

    private static String duration(long nanos) {
        return "{\"human\":\"" + OutputStats.seconds(nanos) + "s\",\"nanos\":" + nanos % NANOS_PER_SECOND + ",\"secs\":"
                + nanos / NANOS_PER_SECOND + "}";
    }
}
