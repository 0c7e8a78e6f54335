package dev.greph.internal.index.cache;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.files.io.KnownFile;
import dev.greph.internal.files.walk.WalkGuide;
import dev.greph.internal.index.query.IndexPlan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The syntax trees that are stored without being asked for. */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class StoredTreesTest extends AutoIndexFixture {

    @Test
    void remembersATreeUntilItsFileChanges() throws IOException {
        Path project = tree("project/.git", 0).getParent();
        Path directory = tree("project/src", 2);
        byte[] tree = {1, 2, 3};
        assertNull(known(directory, "f0").storedTree());
        known(directory, "f0").keepTree(tree);

        restart(AMPLE, 0);
        assertArrayEquals(
                tree,
                plan(IndexPlan.Purpose.CODE)
                        .root(project)
                        .subdirectory("src", new WalkGuide.Filtering(0, false, false))
                        .file("f0", null)
                        .storedTree());
        assertNull(known(directory, "f1").storedTree());
        KnownFile inNewJvm = new IndexPlan(
                        store, null, IndexPlan.Purpose.CODE, false, () -> Requirement.NONE, environment)
                .rootFile(directory.resolve("f0"));
        assertArrayEquals(tree, inNewJvm.storedTree());
        assertFalse(inNewJvm.wantsTree());

        Files.writeString(directory.resolve("f0"), "word9\n");
        assertNull(known(directory, "f0").storedTree());
    }

    @Test
    void aDamagedLogGivesNoWrongTreeAndRecovers() throws IOException {
        Path root = tree("tree", 3);
        var random = new Random(1);
        for (int round = 0; round < 60; round++) {
            for (int pass = 0; pass < 3; pass++) {
                for (byte file = 0; file < 3; file++) {
                    KnownFile known = known(root, "f" + file);
                    byte[] stored = known.storedTree();
                    if (stored == null) {
                        known.keepTree(new byte[] {file, 7, 7});
                    } else {
                        assertArrayEquals(new byte[] {file, 7, 7}, stored);
                    }
                }
            }
            assertNotNull(known(root, "f0").storedTree(), "round " + round);
            byte[] log = Files.readAllBytes(store.treeCache(root));
            log[random.nextInt(log.length)] ^= 4;
            Files.write(store.treeCache(root), log);
            Files.write(store.treeCache(root), new byte[round % 3 * 5], StandardOpenOption.APPEND);
            restart(AMPLE, 0);
        }
    }

    @Test
    void treesKeepWithinTheBudgetAndOutdatedOnesGo() throws IOException {
        Path old = tree("old", 1);
        Path root = tree("tree", 1);
        var megabyte = new byte[1 << 20];
        restart(20 << 20, 0);
        for (int time = 0; time < 30; time++) {
            known(old, "f0").keepTree(megabyte);
        }
        assertTrue(storedBytes() <= 20 << 20);
        assertFalse(known(old, "f0").wantsTree());
        restart(AMPLE, 0);
        known(root, "f0").keepTree(megabyte);
        for (int time = 0; time < 10; time++) {
            known(old, "f0").keepTree(megabyte);
        }
        search(0);
        assertTrue(storedBytes() < 3 << 20);
        assertArrayEquals(megabyte, known(old, "f0").storedTree());
    }
}
