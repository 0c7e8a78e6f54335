package dev.greph.internal.files.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MountsTest {
    private static final String TABLE = """
            1 0 8:1 / / rw shared:1 - ext4 /dev/sda rw
            2 1 0:2 / /my\\040share rw - nfs4 host:/x rw
            3 1 0:3 / /box rw - tmpfs tmpfs rw
            4 3 0:4 / /box rw - overlay overlay rw
            """;

    @Test
    void tellsTheFileSystemOnTop() {
        var mounts = new Mounts(TABLE);
        assertTrue(mounts.revealsWriters(Path.of("/my")));
        assertFalse(mounts.isOnLocalDisk(Path.of("/my share/a")));
        assertTrue(mounts.isOnLocalDisk(Path.of("/box/a")));
        assertFalse(mounts.revealsWriters(Path.of("/box/a")));
    }

    @Test
    void aNewMountConcernsOnlyThePathsAboveAndBelowIt() {
        var before = new Mounts(TABLE);
        var after = new Mounts(TABLE + "5 1 0:5 / /a/b rw - tmpfs tmpfs rw\n");
        assertEquals(
                List.of(false, false, true),
                Stream.of("/a", "/a/b/c", "/a/c")
                        .map(path -> after.agreesWith(before, Path.of(path)))
                        .toList());
    }
}
