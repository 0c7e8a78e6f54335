package dev.greph.internal.files.io;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.greph.internal.bytes.OsStrings;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each way of reading a file, against the bytes that were written. */
class FileReadingTest {
    @TempDir
    Path directory;

    private static byte[] noise(int length) {
        var bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return bytes;
    }

    private static byte[] readSmall(Path file, int size) throws IOException {
        var reader = new SmallFileReader();
        int length = reader.read(file, size, null);
        return Arrays.copyOf(reader.bytes(), length);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRangeGivesItsBytes(boolean mapped) throws IOException {
        byte[] content = noise(18 << 20);
        var random = new Random(1);
        try (var channel = FileChannel.open(Files.write(directory.resolve("f"), content));
                var range = new FileRange(channel, content.length, mapped)) {
            for (int round = 0; round < 20; round++) {
                int from = random.nextInt(content.length);
                int to = Math.min(content.length, from + random.nextInt(1 << (4 + round)));
                range.select(from, to);
                int next = from;
                while (next < to && content[next] != 7) {
                    next++;
                }

                assertEquals(next - from, range.distanceTo((byte) 7, Long.MAX_VALUE));
                assertEquals(to - from, range.remaining());
                var read = new byte[to - from];
                assertEquals(read.length, range.read(read, 0, read.length));
                assertArrayEquals(Arrays.copyOfRange(content, from, to), read);
                assertEquals(-1, range.read());
            }
        }
    }

    @Test
    void aRangeGoesOnIntoWhatWasAppended() throws IOException {
        byte[] content = noise(5000);
        try (var channel = FileChannel.open(Files.write(directory.resolve("f"), content));
                var range = new FileRange(channel, 3000, true)) {
            assertArrayEquals(content, range.readAllBytes());
        }
    }

    @Test
    void aSmallFileMayHaveChangedItsSize() throws IOException {
        Path file = Files.write(directory.resolve("f"), noise(100));

        assertArrayEquals(noise(100), readSmall(file, 100));
        assertArrayEquals(noise(100), readSmall(file, 150));
        assertEquals(SmallFileReader.GREW, new SmallFileReader().read(file, 99, null));
    }

    @Test
    void aMissingSmallFileFailsByKind() {
        assertThrows(NoSuchFileException.class, () -> readSmall(directory.resolve("missing"), 1));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aNameThatIsNotUtf8IsNotTakenForItsReplacement() throws IOException {
        Path odd = Files.write(directory.resolve(OsStrings.toPath(OsStrings.decode(new byte[] {-1}))), noise(10));
        Files.write(directory.resolve(OsStrings.toPath("\uFFFD")), noise(9));

        assertArrayEquals(noise(10), readSmall(odd, 10));
    }

    @Test
    void aSmallFileMayLieInAnotherFileSystem() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(directory.resolve("a.zip"), Map.of("create", "true"))) {
            assertArrayEquals(noise(10), readSmall(Files.write(zip.getPath("f"), noise(10)), 10));
        }
    }

    @Test
    void systemCallsListAndReadAsTheJdkDoes() throws IOException {
        assumeTrue(DirectoryReader.link(), "the calls need Linux and JDK 22");
        byte[] content = noise(250_000);
        Files.write(directory.resolve("f"), content);
        try (DirectoryReader reader = DirectoryReader.acquire()) {
            List<DirectoryReader.Name> names = reader.list(directory);
            assumeTrue(names != null, "the file system is not a local one");
            assertEquals(1, names.size());
            byte[] name = names.get(0).bytes();
            int window = reader.content.length;

            assertEquals(window, reader.read(directory, name));
            assertArrayEquals(content, reader.stream().readAllBytes());

            reader.read(directory, name);
            assertEquals(window, reader.readOn(1000));
            assertArrayEquals(Arrays.copyOfRange(content, 1000, 1000 + window), reader.content);
            assertEquals(-1, reader.read(directory, new byte[] {'g'}));
        }
    }
}
