package dev.greph.index;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.Search;
import dev.greph.SearchReport;
import dev.greph.code.Language;
import dev.greph.internal.index.format.CatalogFormat;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IndexesTest {
    @TempDir
    Path temporary;

    private Path root;
    private Indexes indexes;
    private SearchReport report;

    @BeforeEach
    void build() throws IOException {
        root = Files.createDirectory(temporary.resolve("tree")).toRealPath();
        for (int file = 0; file < 10; file++) {
            Files.writeString(root.resolve("F" + file + ".java"), "class A { int word" + file + " = f(1); }\n");
        }
        indexes = Indexes.in(temporary.resolve("indexes"));
        indexes.buildWithSyntax(root, Progress.NONE);
    }

    private long textMatches() throws IOException {
        return count(Search.literal("word7"));
    }

    private long codeMatches() throws IOException {
        return count(Search.code("$F($A)").language(Language.JAVA));
    }

    private long count(Search search) throws IOException {
        var count = new AtomicLong();
        report = search.under(root)
                .using(indexes)
                .run(() -> file -> count.addAndGet(file.matches().size()) >= 0);
        return count.get();
    }

    private List<Path> stored() throws IOException {
        try (Stream<Path> files = Files.walk(indexes.folder())) {
            return files.toList();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"catalog", ".postings", ".trees"})
    void damageGivesOneWarningAndTheRightAnswer(String suffix) throws IOException {
        Path file = stored().stream()
                .filter(path -> path.toString().endsWith(suffix))
                .findFirst()
                .orElseThrow();
        byte[] sound = Files.readAllBytes(file);
        var random = new Random(1);
        for (int round = 0; round < 40; round++) {
            byte[] damaged = round % 4 == 0 ? Arrays.copyOf(sound, random.nextInt(sound.length)) : sound.clone();
            if (round % 4 != 0) {
                damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(8));
            }
            Files.write(file, damaged);
            assertEquals(suffix.equals(".trees") ? 10 : 1, suffix.equals(".trees") ? codeMatches() : textMatches());
            assertEquals(1, report.warnings().size());
        }
        indexes.build(root, Progress.NONE);
        assertEquals(1, textMatches());
        assertEquals(List.of(), report.warnings());
    }

    @ParameterizedTest
    @ValueSource(strings = {"catalog", ".postings", ".trees"})
    void aRefreshRepairsAnyDamage(String suffix) throws IOException {
        for (int round = 0; round < 3; round++) {
            Path file = stored().stream()
                    .filter(path -> path.toString().endsWith(suffix))
                    .findFirst()
                    .orElseThrow();
            byte[] bytes = Files.readAllBytes(file);
            bytes[bytes.length / 2] ^= 1;
            Files.write(file, round == 0 ? bytes : new byte[0]);
            if (round == 2 && !suffix.equals("catalog")) {
                Files.delete(file);
            }
            assertThrows(IOException.class, () -> indexes.stats(root));

            indexes.refresh(root, Progress.NONE);

            assertTrue(indexes.stats(root).hasSyntax());
            assertEquals(1, textMatches());
            assertEquals(9, report.filesSkipped());
            assertEquals(10, codeMatches());
            assertEquals(List.of(), report.warnings());
        }
    }

    @Test
    void aRefreshLeavesTheIndexOfALaterReleaseAlone() throws IOException {
        Path catalog = stored().stream()
                .filter(path -> path.endsWith("catalog"))
                .findFirst()
                .orElseThrow();
        byte[] bytes = Files.readAllBytes(catalog);
        bytes["GREPHIDX".length()] = CatalogFormat.VERSION + 1;
        Files.write(catalog, bytes);
        assertThrows(IOException.class, () -> indexes.refresh(root, Progress.NONE));
        assertTrue(Arrays.equals(bytes, Files.readAllBytes(catalog)));
    }

    @Test
    void aFailedBuildLeavesTheOldIndex() throws IOException {
        List<Path> before = stored();
        assertThrows(
                UncheckedIOException.class,
                () -> indexes.buildWithSyntax(root, (done, total) -> {
                    if (done > 0) {
                        throw new UncheckedIOException(new IOException("No space left on device"));
                    }
                }));
        assertEquals(Set.copyOf(before), Set.copyOf(stored()));
        assertEquals(1, textMatches());
        assertEquals(9, report.filesSkipped());
    }

    @Test
    void searchesGoOnWhileTwoBuildersCompete() throws IOException {
        Runnable builder = () -> assertDoesNotThrow(() -> {
            for (int round = 0; round < 10; round++) {
                indexes.buildWithSyntax(root, Progress.NONE);
            }
        });
        Executor ownThread = task -> new Thread(task).start();
        var builders = CompletableFuture.allOf(
                CompletableFuture.runAsync(builder, ownThread), CompletableFuture.runAsync(builder, ownThread));
        do {
            assertEquals(1, textMatches());
            assertEquals(List.of(), report.warnings());
            assertEquals(10, codeMatches());
            assertEquals(List.of(), report.warnings());
        } while (!builders.isDone());
        builders.join();
    }

    @Test
    void countsWhatHasChangedAndDropsEverything() throws IOException {
        Files.writeString(root.resolve("F1.java"), "word7");
        Files.delete(root.resolve("F2.java"));
        assertEquals(2, indexes.stats(root).changedFiles());
        assertEquals(2, indexes.refresh(root.resolve("F1.java"), Progress.NONE).changedFiles());
        assertEquals(0, indexes.stats(root).changedFiles());
        assertEquals(2, textMatches());
        indexes.drop(root);
        assertEquals(List.of(indexes.folder(), indexes.folder().resolve("lock")), stored());
    }

    @Test
    void aRefreshKeepsTheTreesAndPostingsOfUnchangedFiles() throws IOException {
        for (int gone : new int[] {0, 9, 4}) {
            Files.delete(root.resolve("F" + gone + ".java"));
            indexes.refresh(root, Progress.NONE);
        }
        assertEquals(7, indexes.stats(root).files());
        assertEquals(7, codeMatches());
        assertEquals(List.of(), report.warnings());
        assertEquals(1, textMatches());
        assertEquals(6, report.filesSkipped());
    }

    @Test
    void onlyTheUserCanReadIt() throws IOException {
        for (Path path : stored()) {
            assertTrue(
                    PosixFilePermissions.toString(Files.getPosixFilePermissions(path))
                            .endsWith("------"),
                    path.toString());
        }
    }
}
