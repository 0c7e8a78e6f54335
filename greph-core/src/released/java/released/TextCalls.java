package released;

import dev.greph.Greph;
import dev.greph.files.FileWalk;
import dev.greph.text.CaseMode;
import dev.greph.text.Conventions;
import dev.greph.text.Encodings;
import dev.greph.text.LineSink;
import dev.greph.text.LineTerminator;
import dev.greph.text.Lines;
import dev.greph.text.MatchLimitException;
import dev.greph.text.PatternException;
import dev.greph.text.Replacement;
import dev.greph.text.SearchOptions;
import dev.greph.text.SearchSummary;
import dev.greph.text.SourceException;
import dev.greph.text.Syntax;
import dev.greph.text.TextMatch;
import dev.greph.text.TextMatcher;
import dev.greph.text.TextQuery;
import dev.greph.text.TextSearcher;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Uses the package {@code text}, and the text searches of {@code Greph}. */
final class TextCalls {
    private static final String TEXT = "alpha beta\r\nGamma \u00e9\u00df \ud83d\ude00 beta\n\nbetamax a.b\nlast beta";

    private final Program out;

    TextCalls(Program out) {
        this.out = out;
    }

    void run() throws IOException {
        queries();
        matchers();
        searchers();
        streams();
    }

    private void query(String pattern, UnaryOperator<TextQuery.Builder> settings) {
        out.show("query " + pattern, () -> {
            TextQuery query =
                    settings.apply(TextQuery.builder().pattern(pattern)).build();
            return Program.all(
                    query.spansLines(),
                    query.conventions(),
                    query.lineTerminator(),
                    query.warnings(),
                    Greph.searchText(query, TEXT));
        });
    }

    private void queries() {
        for (String pattern : List.of(
                "beta",
                "",
                "^",
                "$",
                "x*",
                "b*",
                "\\b",
                "\\B",
                "^$",
                "\\p{Lu}\\w+",
                "a|alpha",
                "(?-u:.)",
                "(",
                "a\\nb")) {
            query(pattern, builder -> builder);
        }
        query("gamma", builder -> builder.caseMode(CaseMode.INSENSITIVE));
        query("gamma", builder -> builder.caseMode(CaseMode.SMART).pattern("Last"));
        query("beta", builder -> builder.wholeWord(true));
        query("alpha beta", builder -> builder.wholeLine(true).lineTerminator(LineTerminator.CRLF));
        query("beta$", builder -> builder.lineTerminator(LineTerminator.NUL));
        query("a.b", builder -> builder.syntax(Syntax.FIXED));
        query("\\(m\\)\\1", builder -> builder.syntax(Syntax.BASIC).conventions(Conventions.GREP));
        query("*a|m{2}", builder -> builder.syntax(Syntax.EXTENDED).conventions(Conventions.GREP));
        query("(?<=a )b\\w+", builder -> builder.syntax(Syntax.PERL));
        query("beta\\n+beta", builder -> builder.multiline(true));
        query("Gamma.*?max", builder -> builder.multiline(true).dotAll(true));
        query("\\s*", builder -> builder.multiline(true));
        query("\\w+ ", builder -> builder.unicode(false).cacheLimit(0));
        query("\\x00", builder -> builder.forbidNul(true));
        query("\\w{100}", builder -> builder.sizeLimit(100));
        out.show("no pattern", () -> Greph.searchText(TextQuery.builder().build(), TEXT));
        for (String text : List.of("", "\n", "\ufeffa\nb a", "\ufeff\ufeffa", "a\0a\na", "\ud800a")) {
            out.show("in memory", () -> Greph.searchText(TextQuery.regex("a|^$"), text));
        }
        out.show("builder used again", () -> {
            TextQuery.Builder builder = TextQuery.builder().pattern("alpha");
            TextQuery first = builder.build();
            TextQuery second = builder.pattern("last").build();
            return Program.all(
                    Greph.searchText(first, TEXT).size(),
                    Greph.searchText(second, TEXT).size());
        });
        out.show("fault", () -> {
            try {
                return TextQuery.regex("a[z-a]");
            } catch (PatternException e) {
                return Program.all(e.pattern(), e.reason(), e.start(), e.end());
            }
        });
        out.show(
                "exceptions",
                () -> Program.all(
                        new PatternException("why"),
                        new PatternException("why", "p", 0, 1),
                        new MatchLimitException().getClass(),
                        new SourceException(new IOException("why")).failure()));
        out.show(
                "encodings",
                () -> Program.all(
                        Encodings.forLabel("utf-16le"),
                        Encodings.forLabel("none of them"),
                        Encodings.forLabel("latin1").map(charset -> new String(new byte[] {(byte) 0x80}, charset))));
        var match = new TextMatch(Path.of("a"), 1, 2, "text", List.of(new TextMatch.Span(0, 1)));
        out.show(
                "value",
                () -> Program.all(
                        match.path(),
                        match.lineNumber(),
                        match.byteOffset(),
                        match.text(),
                        match.spans().get(0).start(),
                        match.spans().get(0).end()));
    }

    private void matchers() {
        out.show("matcher", () -> {
            TextMatcher matcher = TextQuery.regex("(?<first>b)(x)?eta").matcher();
            byte[] text = Program.bytes(TEXT);
            boolean found = matcher.find(text, 0, text.length, 8);
            Replacement replacement = Replacement.parse(Program.bytes("[$first|$2|$$|$9]"));
            var expanded = new ByteArrayOutputStream();
            replacement.expand(matcher, text, expanded);
            return Program.all(
                    found,
                    matcher.start(),
                    matcher.end(),
                    matcher.start(2),
                    matcher.end(1),
                    matcher.groupCount(),
                    matcher.groupNamed("first"),
                    expanded,
                    replacement.unknownReferences(matcher),
                    matcher.findLine(text, 0, 4));
        });
    }

    /** A sink written against the released interface, which must need no method that was added later. */
    private static final class Recorder implements LineSink {
        final List<Object> seen = new ArrayList<>();

        private boolean note(String kind, Lines lines) {
            return seen.add(kind + lines.number() + "@" + lines.offset() + (lines.followsGap() ? "~" : "")
                    + (lines.end() - lines.contentEnd()) + (lines.bufferEnd() >= lines.end() ? " " : "!")
                    + Program.latin(Arrays.copyOfRange(lines.bytes(), lines.start(), lines.contentEnd())));
        }

        @Override
        public boolean selected(Lines lines) {
            return note(":", lines);
        }

        @Override
        public boolean context(Lines lines) {
            return note("-", lines);
        }

        @Override
        public boolean binary(long offset) {
            return seen.add("binary at " + offset);
        }
    }

    private static List<SearchOptions> options() {
        SearchOptions plain = SearchOptions.defaults();
        return List.of(
                plain,
                plain.withContext(1, 1),
                plain.withInverted(true),
                plain.withLimit(1).withContext(0, 3).withPastLimit(SearchOptions.PastLimit.CONTEXT),
                plain.withLimit(0),
                plain.withLineNumbers(false).withThreads(2).withFullSummaries(true),
                plain.withPassthrough(true).withMapping(SearchOptions.Mapping.ALWAYS),
                plain.withStopAtNonMatch(true)
                        .withBinary(SearchOptions.Binary.REPORT)
                        .withBinarySampling(true),
                plain.withByteOrderMarks(false).withBinary(SearchOptions.Binary.TEXT),
                plain.withEncoding(StandardCharsets.ISO_8859_1));
    }

    private void searchers() throws IOException {
        Path file = out.write("text/a.txt", TEXT);
        TextQuery query = TextQuery.literal("beta");
        for (SearchOptions each : options()) {
            out.show(
                    "options",
                    () -> Program.all(
                            each.before(),
                            each.after(),
                            each.limit(),
                            each.pastLimit(),
                            each.binary(),
                            each.mapping(),
                            each.inverted(),
                            each.lineNumbers(),
                            each.passthrough(),
                            each.byteOrderMarks(),
                            each.encoding(),
                            each.samplesForBinary(),
                            each.stopsAtNonMatch(),
                            each.summarizesEverySource(),
                            each.threads() > 0));
            out.show("searcher", () -> {
                var sink = new Recorder();
                var searcher = new TextSearcher(query, each);
                return Program.all(
                        searcher.search(file, sink),
                        searcher.search(Program.bytes("beta\n\0beta\n"), sink),
                        searcher.search(
                                new ByteArrayInputStream("\ufeffx\nbeta".getBytes(StandardCharsets.UTF_16LE)), sink),
                        sink.seen);
            });
        }
        var searcher = new TextSearcher(query.matcher(), SearchOptions.defaults());
        out.show("count", () -> {
            SearchSummary summary = searcher.search(file, TextSearcher.COUNT_ONLY);
            return Program.all(
                    summary.selected(),
                    summary.bytesSearched(),
                    summary.binaryOffset(),
                    summary.isBinary(),
                    summary.equals(new SearchSummary(4, 0, 0)),
                    searcher.matcher().groupCount());
        });
        out.showFailure("missing file", () -> searcher.search(file.resolveSibling("gone"), line -> true));
        out.show(
                "failing sink",
                () -> searcher.search(file, line -> {
                    throw new IOException("the sink's own");
                }));
    }

    private void streams() throws IOException {
        Path binary = out.write("text/b.bin", "beta\n\0beta\n");
        out.write("text/c.utf16", "\ufeffx\nbeta \u00e9\n".getBytes(StandardCharsets.UTF_16BE));
        out.write("text/d.latin", "\u00e9 beta \u00e9\n".getBytes(StandardCharsets.ISO_8859_1));
        out.write("text/e.bom", "\ufeffbeta\n");
        TextQuery query = TextQuery.literal("beta");
        for (SearchOptions each : options()) {
            out.show(
                    "stream",
                    () -> Program.drain(Greph.search(query, out.walk("text").build(), each, problem -> {})));
        }
        Path folder = out.root.resolve("text");
        out.show(
                "roots",
                () -> Program.drain(Greph.search(query, binary, folder.resolve("./e.bom"), folder.resolve("e.bom"))));
        out.show(
                "missing roots",
                () -> Program.drain(Greph.search(query, folder.resolve("gone"), folder.resolve("lost"))));
        out.show("problems in order", () -> {
            List<Object> seen = new ArrayList<>();
            FileWalk files = out.walk("")
                    .operand("text/e.bom")
                    .operand("gone")
                    .operand("text")
                    .operand("./text//e.bom")
                    .recursive(false)
                    .build();
            try (Stream<TextMatch> matches = Greph.search(query, files, SearchOptions.defaults(), seen::add)) {
                matches.forEach(seen::add);
            }
            return seen;
        });
        out.write("dash/-", "beta\n");
        out.show("a dash", () -> {
            List<Object> seen = new ArrayList<>();
            seen.addAll(Program.drain(Greph.search(
                    query, out.walk("dash").root(Path.of("-")).build(), SearchOptions.defaults(), seen::add)));
            return seen;
        });
        out.showFailure("interrupted", () -> {
            Thread.currentThread().interrupt();
            try {
                return Program.drain(Greph.search(query, folder));
            } finally {
                Thread.interrupted();
            }
        });
        out.showFailure("interrupted in memory", () -> {
            Thread.currentThread().interrupt();
            try {
                return Greph.searchText(query, "beta");
            } finally {
                Thread.interrupted();
            }
        });
        out.show("version", () -> Greph.version().isEmpty());
    }
}
