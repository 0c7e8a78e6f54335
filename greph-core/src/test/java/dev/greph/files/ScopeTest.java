package dev.greph.files;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.Search;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.DirectoryReader;
import dev.greph.internal.files.walk.WalkEntry;
import dev.greph.internal.files.walk.Walker;
import dev.greph.text.TextMatch;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ScopeTest {
    @TempDir
    Path root;

    private List<String> writeTree(Random random, int files) throws IOException {
        var names = new TreeSet<String>();
        while (names.size() < files) {
            names.add("d" + random.nextInt(4) + "/d" + random.nextInt(4) + (random.nextBoolean() ? "/e" : "e")
                    + random.nextInt(200));
        }
        for (String name : names) {
            Files.createDirectories(root.resolve(name).getParent());
            Files.writeString(root.resolve(name), (name + "\n").repeat(random.nextInt(50) == 0 ? 20_000 : 1));
        }
        return List.copyOf(names);
    }

    private Scope scope() {
        return Scope.of().withWorkingDirectory(root).withThreads(4);
    }

    @Test
    void outputKeepsPathOrderOnManyThreads() throws IOException {
        List<String> expected = writeTree(new Random(5), 600);
        for (int held : new int[] {0, 3 << 20}) {
            List<String> seen = new ArrayList<>();
            Search.files().under(scope()).run(() -> file -> {
                String name = file.name();
                file.turn().deliver(held, () -> seen.add(name));
                return true;
            });
            assertEquals(expected, seen);
        }
    }

    @Test
    void globsStartFromTheWorkingDirectoryAlsoWhenTheRootIsAboveIt() throws IOException {
        Path wanted = Files.createFile(
                Files.createDirectories(root.resolve("lib/src")).resolve("a.c"));
        Files.createFile(Files.createDirectories(root.resolve("src")).resolve("b.c"));
        Scope scope = Scope.of(root)
                .withWorkingDirectory(root.resolve("lib"))
                .withGlobs(Globs.of(List.of("src/*.c", "!lib"), List.of()));

        try (Stream<Path> found = Search.files().under(scope).paths()) {
            assertEquals(List.of(wanted), found.toList());
        }
    }

    @Test
    void stoppingFinishesTheFilesBefore() throws IOException {
        List<String> expected = writeTree(new Random(6), 300);
        List<String> seen = new ArrayList<>();

        Search.files().under(scope()).run(() -> file -> {
            String name = file.name();
            file.turn().deliver(0, () -> seen.add(name));
            return !name.equals(expected.get(200));
        });

        assertEquals(expected.subList(0, 201), seen);
    }

    @Test
    void aVisitorsFailureEndsTheWalkAndItsThreads() throws IOException {
        writeTree(new Random(7), 200);

        assertThrows(
                IOException.class,
                () -> Search.files().under(scope()).run(() -> file -> {
                    throw new IOException("full");
                }));

        assertTrue(Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().startsWith("greph")));
    }

    /** Where the system calls cannot be linked, this holds the JDK's way against the files themselves. */
    @Test
    void systemCallsReadWhatTheJdkReads() throws IOException {
        List<String> expected = new ArrayList<>();
        for (String name : writeTree(new Random(8), 200)) {
            Files.readAllLines(root.resolve(name)).forEach(line -> expected.add(name + ":" + line));
        }
        Files.createSymbolicLink(root.resolve("link"), root.resolve("d0"));
        DirectoryReader.link();

        try (Stream<TextMatch> matches = Search.text("d").under(scope()).lines()) {
            assertEquals(
                    expected,
                    matches.map(match -> match.path() + ":" + match.text()).toList());
        }
    }

    @Test
    void namesThatAreNotUtf8Survive() {
        var random = new Random(9);
        for (int round = 0; round < 2000; round++) {
            var name = new byte[1 + random.nextInt(6)];
            for (int i = 0; i < name.length; i++) {
                name[i] = (byte) (random.nextBoolean() ? 'a' : 0x80 + random.nextInt(0x80));
            }
            assertArrayEquals(name, OsStrings.bytes(OsStrings.toPath(OsStrings.decode(name))));
        }
    }

    @ParameterizedTest
    @EnumSource(Scope.Order.class)
    void forgetsTheDirectoriesThatItHasLeft(Scope.Order order, @TempDir Path tree) throws IOException {
        for (int directory = 0; directory < 10; directory++) {
            Files.createFile(
                    Files.createDirectory(tree.resolve("d" + directory)).resolve("f"));
        }
        List<WeakReference<WalkEntry>> seen = new ArrayList<>();
        Walker.run(Scope.of(tree).withOrder(order).withThreads(1), null, () -> entry -> {
            seen.add(new WeakReference<>(entry));
            if (seen.size() == 10) {
                System.gc();
                assertNull(seen.get(4).get());
            }
            return true;
        });
        assertEquals(10, seen.size());
    }
}
