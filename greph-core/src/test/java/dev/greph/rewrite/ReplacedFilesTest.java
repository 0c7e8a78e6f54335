package dev.greph.rewrite;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.greph.code.SourceText;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplacedFilesTest {
    @TempDir
    Path root;

    private static void prepend(Path file) throws IOException {
        var content = new SourceText("a", Files.readAllBytes(file));
        FileChange.of(file, content, List.of(new Edit(0, 0, "x"))).apply();
    }

    @Test
    void everyConcurrentEditIsMadeOrReported() throws Exception {
        Path file = Files.writeString(root.resolve("a"), "");
        Callable<Integer> edit = () -> {
            try {
                prepend(file);
                return 1;
            } catch (IOException reported) {
                return 0;
            }
        };
        ExecutorService threads = Executors.newFixedThreadPool(4);
        int made = 0;
        for (Future<Integer> result : threads.invokeAll(Collections.nCopies(60, edit))) {
            made += result.get();
        }
        threads.shutdown();

        assertEquals("x".repeat(Math.max(1, made)), Files.readString(file));
        assertArrayEquals(new String[] {"a"}, root.toFile().list());
    }

    @Test
    void extendedAttributesAreKept() throws IOException {
        Path file = Files.writeString(root.resolve("a"), "a long text");
        assumeTrue(Files.getFileStore(file).supportsFileAttributeView("user"));
        Files.setAttribute(file, "user:origin", new byte[] {1, 2});

        prepend(file);

        assertArrayEquals(new byte[] {1, 2}, (byte[]) Files.getAttribute(file, "user:origin"));
    }

    @Test
    void onlyAbandonedTemporaryFilesAreCleared() throws IOException {
        Files.createFile(root.resolve(".greph-0123456789abcdef.tmp"));
        Files.createFile(root.resolve(".greph-notes.tmp"));
        Path inUse = Files.createFile(root.resolve(".greph-fedcba9876543210.tmp"));

        try (FileChannel owner = FileChannel.open(inUse, StandardOpenOption.WRITE)) {
            owner.lock();
            prepend(Files.writeString(root.resolve("a"), ""));
        }

        assertEquals(
                Set.of("a", ".greph-notes.tmp", ".greph-fedcba9876543210.tmp"),
                Set.of(root.toFile().list()));
    }
}
