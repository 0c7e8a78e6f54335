package dev.greph.internal.index;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.greph.internal.files.io.Foreign;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways to change a file of which its folder's watch hears nothing. */
@EnabledOnOs(OS.LINUX)
class WatcherTest {
    private static final Duration LONG = Duration.ofHours(1);

    @TempDir
    Path temporary;

    private Path root;
    private Path file;
    private Store store;
    private OpenIndex index;

    @BeforeEach
    void writeTree() throws IOException {
        root = Files.createDirectories(temporary.toRealPath().resolve("tree"));
        file = Files.writeString(Files.createDirectory(root.resolve("sub")).resolve("f"), "old text\n");
        store = new Store(temporary.resolve("indexes"));
    }

    @AfterEach
    void close() throws IOException {
        if (index != null) {
            index.close();
        }
    }

    private void open(Duration trust) throws IOException {
        new Upkeep(store, Map.of()).build(root, false, BuildControl.FOREGROUND);
        index = new OpenIndex(store.indexOf(root), trust);
    }

    private boolean seemsUnchanged() {
        return new Freshness(index).isUnchanged(0, 1, null);
    }

    private void openAndTrust() throws IOException {
        open(LONG);
        assertTrue(seemsUnchanged());
        assertTrue(index.watcher.trustedNow().get(1));
    }

    private ByteBuffer map() throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            return channel.map(FileChannel.MapMode.READ_WRITE, 0, 3);
        }
    }

    private static boolean succeeds(String... command) throws Exception {
        return new ProcessBuilder(command).start().waitFor() == 0;
    }

    @Test
    void aNewMountIsSeenAtOnce() throws Exception {
        Path other = Files.writeString(temporary.resolve("other"), "new text\n");
        openAndTrust();
        assumeTrue(Files.getOwner(file).getName().equals("root")
                && succeeds("mount", "--bind", other.toString(), file.toString()));
        try {
            assertFalse(seemsUnchanged());
        } finally {
            assertTrue(succeeds("umount", file.toString()));
        }
    }

    @Test
    void aWriteThroughAHardLinkThatIsGoneAgainIsSeenAtOnce() throws IOException {
        assumeTrue(Foreign.isAvailable());
        openAndTrust();
        Files.delete(Files.writeString(Files.createLink(temporary.resolve("link"), file), "new text\n"));
        assertFalse(seemsUnchanged());
    }

    @Test
    void aFileThatWasOpenForWritingIsReadAgainWhateverItsStamp() throws IOException {
        assumeTrue(Foreign.isAvailable());
        openAndTrust();
        FileChannel.open(file, StandardOpenOption.WRITE).close();
        assertFalse(seemsUnchanged());
        var upkeep = new Upkeep(store, Map.of());
        assertEquals(
                1,
                upkeep.refresh(root, index.watcher.suspectStamps(), false, BuildControl.FOREGROUND)
                        .changedFiles());
    }

    @Test
    void aWriteThroughALiveMappingIsSeenOnceTrustRunsOut() throws Exception {
        open(Duration.ofMillis(50));
        assertTrue(seemsUnchanged());
        ByteBuffer mapping = map().put(0, (byte) 'n');
        Thread.sleep(51);
        assertTrue(index.watcher.dueForCheck().get(1));
        assertFalse(seemsUnchanged());
        assertEquals('n', mapping.get(0));
    }

    @Test
    void aFileThatIsMappedDuringABuildIsAlwaysRead() throws Exception {
        ByteBuffer mapping = map().put(0, (byte) 'n');
        open(LONG);
        // The page is dirty already, so this leaves the file's times as they are.
        mapping.put(1, (byte) 'e');
        assertFalse(seemsUnchanged());
        assertEquals('e', mapping.get(1));
    }

    @Test
    void aFileThatIsMappedThroughALinkOutsideTheTreeIsAlwaysRead() throws Exception {
        assumeFalse(Set.of("btrfs", "overlay").contains(Files.getFileStore(root).type()));
        file = Files.createLink(temporary.resolve("link"), file);
        aFileThatIsMappedDuringABuildIsAlwaysRead();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void bothSourcesReportEveryFinishedWrite(boolean direct) throws Exception {
        assumeTrue(!direct || Foreign.isAvailable());
        try (FileEvents events = direct ? InotifyEvents.open() : WatchServiceEvents.open(temporary)) {
            int watch = events.watchFolder(root);
            for (int round = 0; round < 100; round++) {
                Files.createFile(root.resolve("new" + round));
                List<String> created = new ArrayList<>();
                assertTrue(events.catchUp((which, kind, name) -> {
                    if (which == watch && kind == FileEvents.Kind.CREATED) {
                        created.add(name);
                    }
                }));
                assertEquals(List.of("new" + round), created);
            }
        }
    }
}
