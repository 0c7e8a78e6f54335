package dev.greph.internal.files.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ArchivesTest {
    private static final byte[] TEXT = "some text, some text, some more text\n".getBytes(ISO_8859_1);

    /** Makes a tar with an entry between the files {@code first} and {@code last}. */
    private static byte[] tarAround(String name, byte type, byte[] content) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var tar = new TarArchiveOutputStream(bytes)) {
            for (String each : List.of("first", name, "last")) {
                var entry = new TarArchiveEntry(each, each.equals(name) ? type : TarConstants.LF_NORMAL);
                entry.setSize((each.equals(name) ? content : TEXT).length);
                tar.putArchiveEntry(entry);
                tar.write(each.equals(name) ? content : TEXT);
                tar.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] zipAround(String name, byte[] content) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (String each : List.of("first", name, "last")) {
                zip.putNextEntry(new ZipEntry(each));
                zip.write(each.equals(name) ? content : TEXT);
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] gzip(byte[] content) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(bytes)) {
            gzip.write(content);
        }
        return bytes.toByteArray();
    }

    /** Returns the paths that are visited, and the message if there is one. */
    private static String read(String name, InputStream archive) {
        List<String> seen = new ArrayList<>();
        try {
            Archives.read(
                    name, archive, path -> true, (member, content) -> seen.add(member.substring(name.length() + 2)));
            return seen.toString();
        } catch (IOException e) {
            return seen + " " + e.getMessage();
        }
    }

    private static String read(String name, byte[] archive) {
        return read(name, new ByteArrayInputStream(archive));
    }

    private static int indexOf(byte[] bytes, String text) {
        return new String(bytes, ISO_8859_1).indexOf(text);
    }

    private static void assertStartsWith(String expected, String actual) {
        assertTrue(actual.startsWith(expected), actual);
    }

    @Test
    void passesOverLinksAndDevicesWhateverTheirNames() throws IOException {
        for (byte type : "12346".getBytes(ISO_8859_1)) {
            assertEquals("[first, last]", read("a.tar", tarAround("lib.jar", type, new byte[0])));
            assertEquals("[first, last]", read("a.tar", tarAround("a.txt", type, new byte[0])));
        }
    }

    @Test
    void goesOnAfterAnInnerArchiveThatIsNone() throws IOException {
        for (String name : List.of("lib.jar", "x.tar", "x.tgz", "x.tar.xz")) {
            assertStartsWith(
                    "[first, last] " + name + ": ", read("a.tar", tarAround(name, TarConstants.LF_NORMAL, TEXT)));
            assertStartsWith("[first, last] " + name + ": ", read("a.zip", zipAround(name, TEXT)));
        }
    }

    @Test
    void goesOnAfterADamagedTarHeader() throws IOException {
        for (int offset : new int[] {0, 125, 150}) {
            byte[] tar = tarAround("middle", TarConstants.LF_NORMAL, TEXT);
            tar[indexOf(tar, "middle") + offset] = 'X';

            assertStartsWith("[first, last] ", read("a.tgz", gzip(tar)));
        }
    }

    @Test
    void goesOnAfterADamagedZipEntry(@TempDir Path directory) throws IOException {
        byte[] zip = zipAround("middle", TEXT);
        zip[indexOf(zip, "middle") + 10] ^= 0x55;

        assertStartsWith("[first, last] middle: ", read("a.zip", zip));
        Path file = Files.write(directory.resolve("a.zip"), zip);
        List<String> seen = new ArrayList<>();
        assertThrows(
                IOException.class,
                () -> Archives.readFile("a.zip", file, path -> true, (name, content) -> seen.add(name)));
        assertEquals(List.of("a.zip!/first", "a.zip!/last"), seen);
    }

    @Test
    void readsWhatIsLeftOfAZipThatIsCutOff() throws IOException {
        byte[] zip = zipAround("middle", TEXT);

        assertStartsWith("[first, middle] ", read("a.zip", Arrays.copyOf(zip, indexOf(zip, "last") + 8)));
    }

    @Test
    void readsAJarAfterAShellScript() throws IOException {
        var script = new ByteArrayInputStream("#!/bin/sh\nexec java -jar $0\n".getBytes(ISO_8859_1));

        assertEquals(
                "[first, A, last]",
                read("a.jar", new SequenceInputStream(script, new ByteArrayInputStream(zipAround("A", TEXT)))));
    }

    @Test
    void passesOnTheVisitorsFailureAtOnce() throws IOException {
        var failure = new IOException();
        var zip = new ByteArrayInputStream(zipAround("A", TEXT));

        assertSame(
                failure,
                assertThrows(
                        IOException.class,
                        () -> Archives.read("a.zip", zip, path -> true, (name, content) -> {
                            throw failure;
                        })));
    }

    @Test
    void endsWithNoUncheckedExceptionHoweverAnArchiveIsDamaged() throws IOException {
        var random = new Random(1);
        byte[] tar = tarAround("in.zip", TarConstants.LF_NORMAL, zipAround("A", TEXT));
        List<byte[]> sound = List.of(tar, gzip(tar), zipAround("in.tgz", gzip(tar)));
        for (int round = 0; round < 1500; round++) {
            byte[] damaged = sound.get(round % 3).clone();
            random.ints(1 + random.nextInt(3), 0, damaged.length).forEach(at -> damaged[at] = (byte) random.nextInt());
            int length = random.nextInt(4) == 0 ? random.nextInt(damaged.length) : damaged.length;

            assertStartsWith(
                    "[", read(List.of("a.tar", "a.tgz", "a.zip").get(round % 3), Arrays.copyOf(damaged, length)));
        }
    }

    @Test
    void readsEveryGzipMemberOfAStreamThatNeverHasInputReady() throws IOException {
        InputStream members = new SequenceInputStream(
                new ByteArrayInputStream(gzip(TEXT)),
                new SequenceInputStream(new ByteArrayInputStream(gzip(TEXT)), new ByteArrayInputStream(new byte[99])));

        assertEquals(2 * TEXT.length, Compression.GZIP.decompress(members).readAllBytes().length);
    }
}
