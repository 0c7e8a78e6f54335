package dev.greph.cli.serve.mcp;

import dev.greph.cli.data.JsonRecords;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.print.LineExcerpt;
import dev.greph.cli.serve.mcp.Page.Result;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.StopSignal;
import dev.greph.internal.run.VisitedFile;
import dev.greph.internal.text.lines.ReadOptions;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.text.LineSink;
import dev.greph.text.Lines;
import dev.greph.text.SearchOptions;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** {@code search_text}: the lines that match a regex. */
record TextSearchTool(ServedRoots workspace) {
    /** How many bytes of a line are shown. */
    private static final int WIDTH = 300;

    private static final ToolParameter CONTEXT =
            ToolParameter.number("context", 0, 10, "Also give so many lines before and after each result.");
    private static final ToolParameter FILES_ONLY =
            ToolParameter.toggle("files_only", "Give one result for each file, with its count of matching lines.");

    Tool tool() {
        return new Tool(
                "search_text",
                "Find the lines that match a regex in ripgrep's syntax, in path order. Hidden, ignored and binary files are"
                        + " passed over. Lines and columns count from 1, and a long line is cut around its first match.",
                ToolParameter.all(
                        Queries.TEXT, List.of(CONTEXT, FILES_ONLY), FileSelection.PARAMETERS, Page.PARAMETERS),
                Schema.LINES,
                this::call);
    }

    private Map<String, Object> call(Arguments arguments, StopSignal cancellation) throws IOException {
        boolean counts = arguments.isSet(FILES_ONLY);
        int context = arguments.number(CONTEXT, 0);
        if (counts && context > 0) {
            throw new UsageException("files_only cannot be combined with context");
        }
        var page = new Page(workspace, arguments);
        SearchOptions options = SearchOptions.defaults().withLineNumbers(!counts);
        WalkRequest files = new FileSelection(workspace, arguments).from(page.firstFile());
        Request.Builder search = workspace.request(Queries.text(arguments), files, arguments, cancellation);
        search.options = ReadOptions.of(options.withBinary(SearchOptions.Binary.SKIP));
        search.rootOptions = ReadOptions.of(options.withBinary(SearchOptions.Binary.TEXT));
        boolean spansLines = search.build().spansLines();
        return page.fill(search, (file, passed, wanted) -> {
            if (counts) {
                long count = file.lines(LineSink.COUNT_ONLY).selected();
                return count == 0 ? List.of() : List.of(records -> JsonRecords.object("count", count));
            }
            var hits = new MatchedLines(file, spansLines, passed, wanted);
            file.lines(hits);
            if (context == 0 || hits.found.isEmpty()) {
                return Result.of(hits.found, hit -> hit::describe);
            }
            SourceText source = file.source().text();
            return Result.of(hits.found, hit -> records -> hit.describe(records, source, context));
        });
    }

    /** A line that matches, or several if a match crosses them. */
    private record MatchedLine(long line, long lastLine, int column, String text, boolean isCut) {
        Map<String, Object> describe(JsonRecords records) {
            Map<String, Object> described =
                    records.withText(JsonRecords.object("line", line, "column", column), "text", text);
            if (isCut) {
                described.put("text_cut", true);
            }
            if (lastLine > line) {
                described.put("last_line", lastLine);
            }
            return described;
        }

        Map<String, Object> describe(JsonRecords records, SourceText source, int context) {
            Map<String, Object> described = describe(records);
            described.put("before", lines(records, source, (int) line - 1 - context, (int) line - 1));
            described.put("after", lines(records, source, (int) lastLine, (int) lastLine + context));
            return described;
        }

        /** Returns a range of lines, counted from 0 and clipped to the file. A line that has been cut ends in an ellipsis. */
        private static List<String> lines(JsonRecords records, SourceText source, int from, int to) {
            byte[] bytes = source.bytes();
            return IntStream.range(Math.max(0, from), to)
                    .filter(line -> source.lineStart(line) < bytes.length)
                    .mapToObj(line -> {
                        int start = source.lineStart(line);
                        int end = withoutReturn(bytes, start, source.lineEnd(line));
                        // The lines of context share the budget of characters that one text has.
                        int width = Math.min(WIDTH, records.maxText() / 5);
                        int cut = LineExcerpt.around(bytes, start, end, start, start, width)
                                .end();
                        return source.text(start, cut) + (cut < end ? "\u2026" : "");
                    })
                    .toList();
        }
    }

    private static int withoutReturn(byte[] bytes, int start, int end) {
        return end > start && bytes[end - 1] == '\r' ? end - 1 : end;
    }

    /** Copies those of a file's lines that the page may need. */
    private static final class MatchedLines implements LineSink {
        final List<MatchedLine> found = new ArrayList<>();

        private final VisitedFile file;
        private final boolean spansLines;
        private final int wanted;
        private int toPass;

        MatchedLines(VisitedFile file, boolean spansLines, int passed, int wanted) {
            this.file = file;
            this.spansLines = spansLines;
            this.wanted = wanted;
            toPass = passed;
        }

        @Override
        public boolean selected(Lines lines) {
            if (toPass > 0) {
                toPass--;
                return true;
            }
            byte[] bytes = lines.bytes();
            int start = lines.start();
            int end = withoutReturn(bytes, start, lines.contentEnd());
            TextMatcher matcher = file.matcher();
            boolean located = matcher.find(
                    bytes, spansLines ? 0 : start, spansLines ? lines.bufferEnd() : lines.contentEnd(), start);
            int matchStart = located ? Math.min(end, matcher.start()) : start;
            LineExcerpt shown = LineExcerpt.around(
                    bytes, start, end, matchStart, located ? Math.min(end, matcher.end()) : start, WIDTH);
            long breaks = spansLines
                    ? IntStream.range(start, end)
                            .filter(at -> bytes[at] == '\n')
                            .count()
                    : 0;
            found.add(new MatchedLine(
                    lines.number(),
                    lines.number() + breaks,
                    1
                            + (int) IntStream.range(start, matchStart)
                                    .filter(at -> !Utf8.isContinuation(bytes[at]))
                                    .count(),
                    new String(bytes, shown.start(), shown.end() - shown.start(), StandardCharsets.UTF_8),
                    shown.start() > start || shown.end() < end));
            return found.size() < wanted;
        }
    }
}
