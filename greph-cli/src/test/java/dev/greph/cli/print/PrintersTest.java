package dev.greph.cli.print;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.StandardInput;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import dev.greph.files.Turn;
import dev.greph.internal.text.lines.LineSearcher;
import dev.greph.internal.text.lines.ReadOptions;
import dev.greph.internal.text.match.CompiledQuery;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.text.SearchOptions;
import dev.greph.text.TextPattern;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

@SuppressWarnings("deprecation") // The released searcher is the shortest way from bytes to a sink.
class PrintersTest {
    private static final Turn AT_ONCE = new Turn() {
        @Override
        public void deliver(int bytes, Action action) throws IOException {
            action.run();
        }

        @Override
        public void await() {}
    };

    private final ByteArrayOutputStream written = new ByteArrayOutputStream();
    private final SharedOutput shared = new SharedOutput(
            new Invocation(
                    List.of(),
                    Path.of(""),
                    Map.of(),
                    new StandardInput(InputStream.nullInputStream(), StreamKind.NULL_DEVICE),
                    StandardOutput.pipe(written),
                    StandardOutput.pipe(written)),
            false,
            utf8("==\n"));
    private final FileOutput out = new FileOutput(shared);
    private final Layout layout = new Layout();

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static String text(ByteBuilder built) {
        return new String(built.toArray(), StandardCharsets.UTF_8);
    }

    /** Searches each text as a file named f, and returns all that was written. */
    private String print(Function<TextMatcher, Printer> format, String pattern, String... files) throws IOException {
        var searcher = new LineSearcher(
                new CompiledQuery(TextPattern.regex(pattern)), ReadOptions.of(SearchOptions.defaults()));
        Printer printer = format.apply(searcher.matcher());
        for (String file : files) {
            out.begin(AT_ONCE);
            printer.end(searcher.bytes(utf8(file), utf8(file).length, printer.begin(utf8("f"), null, false)));
            out.end();
        }
        shared.flush();
        return written.toString(StandardCharsets.UTF_8);
    }

    private String printLines(String pattern, String... files) throws IOException {
        return print(matcher -> new LinePrinter(layout, out, matcher), pattern, files);
    }

    @Test
    void theSeparatorStandsOnlyBetweenFilesWithOutput() throws IOException {
        layout.showsPath = true;
        layout.heading = true;

        assertEquals("f\n2:a\n==\nf\n1:ab\n", printLines("a", "x\n", "x\na\n", "y\n", "ab"));
    }

    @Test
    void eachMatchGetsItsOwnColumnAndOffset() throws IOException {
        layout.onlyMatches = true;
        layout.showsColumn = true;
        layout.showsOffset = true;

        assertEquals("2:3:4:12\n2:6:7:3\n", printLines("\\d+", "x\né12 3\n"));
    }

    @Test
    void aPreviewIsCutBetweenCharacters() throws IOException {
        layout.maxColumns = 2;
        layout.previewsLongLines = true;

        assertEquals("1:éé [... omitted end of long line]\n", printLines("a", "éééa\n"));
    }

    @Test
    void aCountIsOfLinesOrOfMatches() throws IOException {
        print(
                matcher -> new SummaryPrinter(layout, out, matcher, SummaryPrinter.Kind.COUNT_LINES, true, false),
                "a",
                "aa\na\n",
                "b");

        assertEquals(
                "2\n0\n3\n",
                print(
                        matcher -> new SummaryPrinter(
                                layout, out, matcher, SummaryPrinter.Kind.COUNT_MATCHES, false, false),
                        "a",
                        "aa\na\n",
                        "b"));
    }

    @Test
    void jsonEscapesTheLineAndPlacesItsMatches() throws IOException {
        layout.countsMatches = true;

        String printed = print(matcher -> new JsonPrinter(layout, out, matcher), "b", "\"\u0001b\n");

        assertEquals(
                "{'type':'match','data':{'path':{'text':'f'},'lines':{'text':'\\'\\u0001b\\n'},'line_number':1,"
                        + "'absolute_offset':0,'submatches':[{'match':{'text':'b'},'start':2,'end':3}]}}",
                printed.lines().toList().get(1).replace('"', '\''));
    }

    @Test
    void aHugeLineStreamsThroughASmallBuffer() throws IOException {
        String line = "0123456789".repeat(500_000) + "a\n";

        assertEquals("1:a\n==\n1:" + line, printLines("a", "a\n", line));
        assertTrue(out.array().length < 2 << 20);
    }

    @Test
    void numbersAreWrittenAsTheJdkWritesThem() {
        var random = new Random(1);
        for (int round = 0; round < 20_000; round++) {
            long number = round < 1100 ? round : (random.nextLong() >>> 1) >>> random.nextInt(63);

            assertEquals(Long.toString(number), text(new ByteBuilder(1).addNumber(number)));
        }
    }

    @Test
    void longDataIsTextExactlyIfItIsUtf8() {
        var random = new Random(2);
        for (int round = 0; round < 100; round++) {
            String valid = "a".repeat(random.nextInt(5))
                    + List.of("é", "€", "😀").get(round % 3).repeat(30_000);
            byte[] bytes = utf8(valid);
            if (random.nextBoolean()) {
                bytes[(3 << 14) - 4 + random.nextInt(12)] = (byte) (random.nextBoolean() ? 0x80 : 0xE2);
            }
            String expected;
            try {
                expected = "{\"text\":\"" + StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)) + "\"}";
            } catch (CharacterCodingException e) {
                expected = "{\"bytes\":\"" + Base64.getEncoder().encodeToString(bytes) + "\"}";
            }
            var data = new ByteBuilder();

            Json.addData(data, bytes, 0, bytes.length);

            assertEquals(expected, text(data), "round " + round);
        }
    }
}
