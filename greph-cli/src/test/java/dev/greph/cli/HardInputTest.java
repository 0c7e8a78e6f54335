package dev.greph.cli;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.StandardInput;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Input and circumstances at the edge of what the commands meet. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("slow")
class HardInputTest {
    @TempDir
    Path root;

    private int run(String commandLine, InputStream input, StandardOutput out, OutputStream err) {
        List<String> words = List.of(commandLine.split(" "));
        var in = new StandardInput(input, StreamKind.OTHER);
        return Commands.run(
                words.get(0),
                new Invocation(words.subList(1, words.size()), root, Map.of(), in, out, StandardOutput.pipe(err)));
    }

    private String run(String commandLine, InputStream input) {
        var out = new ByteArrayOutputStream();
        int status = run(commandLine, input, StandardOutput.pipe(out), out);
        return out.toString(StandardCharsets.UTF_8) + "[" + status + "]";
    }

    private String run(String commandLine) {
        return run(commandLine, InputStream.nullInputStream());
    }

    /** Returns a megabyte so many times, and then a line with a needle. */
    private static InputStream haystack(String unit, int megabytes) {
        byte[] block = unit.repeat(1_000_000 / unit.length()).getBytes(StandardCharsets.US_ASCII);
        return new SequenceInputStream(Collections.enumeration(IntStream.rangeClosed(0, megabytes)
                .mapToObj(i -> new ByteArrayInputStream(
                        i < megabytes ? block : "needle\n".getBytes(StandardCharsets.US_ASCII)))
                .toList()));
    }

    @Test
    void grepNamesEveryMalformedPattern() throws IOException {
        Files.writeString(root.resolve("patterns"), "a\n(\nb\n[b-a]\n(\n");
        Files.writeString(root.resolve("classes"), "[:space:]\n[:digit:]\n");

        assertEquals("""
                grep: patterns:2: Unmatched ( or \\(
                grep: patterns:4: Invalid range end
                grep: Trailing backslash
                [2]""", run("grep -E -f patterns -e a\\ -"));
        assertEquals("grep: character class syntax is [[:space:]], not [:space:]\n[2]", run("grep -f classes -"));
    }

    @Test
    void aRunawayPatternGetsTheRealToolsMessage() throws IOException {
        Files.writeString(root.resolve("f"), "a".repeat(40) + "b\n");

        assertEquals("grep: f: exceeded PCRE's backtracking limit\n[2]", run("grep -P ((a+)*)+$|(?=x) f"));
        assertEquals("rg: f: PCRE2: error matching: match limit exceeded\n[2]", run("rg -P ((a+)*)+$|(?=x) f"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rg", "grep", "greph"})
    void aVeryLongLine(String command) {
        assertEquals("1:50000000:needle\n[0]", run(command + " -nbo ne*dle -", haystack("hay ", 50)));
    }

    @Test
    void offsetsPastFourGibibytes() {
        assertEquals("4400001:4400000000:needle\n[0]", run("rg -nb needle -", haystack("x".repeat(999) + "\n", 4400)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rg -l", "grep -rl", "greph -l"})
    void aDeepDirectoryWithASocketAndAFifo(String command) throws Exception {
        String deep = "d/".repeat(1000);
        Files.writeString(Files.createDirectories(root.resolve(deep)).resolve("f"), "needle\n");
        assertEquals(0, new ProcessBuilder("mkfifo", root + "/fifo").start().waitFor());
        try (var socket = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            socket.bind(UnixDomainSocketAddress.of(root.resolve("socket")));
            assertEquals(deep + "f\n[0]", run(command + " needle"));
        }
        // JUnit resolves the whole path of each directory that it deletes, which at this depth takes ten seconds.
        assertEquals(0, new ProcessBuilder("rm", "-r", root + "/d").start().waitFor());
    }

    /** ripgrep 15.2.0 prints line 89228 of this file and not the next, since its window with the NUL begins there. */
    @Test
    void aLateNulEndsALargeFileAtRipgrepsLine() throws IOException {
        var text = new StringBuilder();
        IntStream.rangeClosed(1, 100_000).forEach(line -> text.append(line).append('\n'));
        Files.writeString(root.resolve("f"), text + "\0");
        assertEquals(
                "f:89228\nf: WARNING: stopped searching binary file after match (found \"\\0\" byte around offset 588895)\n[0]",
                run("rg ^8922[89]$"));
    }

    @Test
    void aFileThatVanishesIsReportedAndTheSearchGoesOn() throws IOException {
        for (String name : List.of("a", "b", "c")) {
            Files.writeString(root.resolve(name), "needle\n");
        }
        var out = new ByteArrayOutputStream() {
            @Override
            public void write(byte[] bytes, int offset, int length) {
                root.resolve("b").toFile().delete();
                super.write(bytes, offset, length);
            }
        };
        assertEquals(
                2,
                run(
                        "greph -l -j1 --line-buffered needle",
                        InputStream.nullInputStream(),
                        StandardOutput.pipe(out),
                        out));
        assertEquals("a\ngreph: b: No such file or directory\nc\n", out.toString(StandardCharsets.UTF_8));
    }

    @Test
    void aMappedFileThatShrinksEndsCleanly() throws IOException {
        Path file = Files.writeString(root.resolve("f"), "needle\n" + "hay\n".repeat(1 << 20));
        var out = new ByteArrayOutputStream() {
            @Override
            public void write(byte[] bytes, int offset, int length) {
                assertDoesNotThrow(() -> Files.write(file, new byte[0]));
                super.write(bytes, offset, length);
            }
        };
        int status = run(
                "rg --mmap -j1 --line-buffered needle f", InputStream.nullInputStream(), StandardOutput.pipe(out), out);
        assertEquals(
                "needle\nrg: f: the file shrank while it was being searched\n[2]",
                out.toString(StandardCharsets.UTF_8) + "[" + status + "]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rg needle", "grep -r needle", "greph needle", "sg -p needle"})
    void aFullDiskIsAnError(String commandLine) throws IOException {
        Files.writeString(root.resolve("a.js"), "needle\n");
        var full = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        var err = new ByteArrayOutputStream();
        assertEquals(2, run(commandLine, InputStream.nullInputStream(), StandardOutput.pipe(full), err));
        assertTrue(err.toString(StandardCharsets.UTF_8).matches("\\w+: write error: No space left on device\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rg -I", "grep -rhs", "greph -h --no-line-number"})
    void theOutputIsNotSearched(String command) throws IOException {
        Files.writeString(root.resolve("a"), "needle\n");
        Path file = Files.writeString(root.resolve("out"), "old needle\n");
        try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
            run(
                    command + " needle",
                    InputStream.nullInputStream(),
                    new StandardOutput(out, StreamKind.FILE, file),
                    OutputStream.nullOutputStream());
        }
        assertEquals("old needle\nneedle\n", Files.readString(file));
    }

    @Test
    void anArchiveThatExpandsTooFarIsRefused() throws IOException {
        try (var zip = new ZipOutputStream(Files.newOutputStream(root.resolve("a.zip")))) {
            zip.setLevel(1);
            zip.putNextEntry(new ZipEntry("big"));
            haystack("a", 270).transferTo(zip);
        }
        assertEquals("greph: a.zip: big: it expands to more than 256 MiB\n[2]", run("greph --archives needle"));
    }
}
