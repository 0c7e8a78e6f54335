package dev.greph.internal.index.query;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.greph.Match;
import dev.greph.Search;
import dev.greph.SearchReport;
import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.index.Indexes;
import dev.greph.index.Progress;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.TreeRecord;
import dev.greph.internal.files.io.DirectoryReader;
import dev.greph.internal.files.io.Stamps;
import dev.greph.internal.index.cache.OpenIndex;
import dev.greph.internal.index.format.Catalog;
import dev.greph.internal.index.format.CatalogFormat;
import dev.greph.internal.index.format.IndexSegment;
import dev.greph.internal.index.format.IndexStore;
import dev.greph.internal.index.format.TreeFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files in {@code version-1} were written by the first release, and must stay readable. */
class FormatTest {
    private static final Path INDEX = Path.of("src/test/resources/version-1");
    private static final int HEADER = 16;
    private static final String SOURCE = "class A { int needle; }\n";

    @Test
    void readsVersionOne() throws IOException {
        Catalog catalog = IndexStore.read(INDEX);
        Candidates found = TrigramQuery.candidates(Requirement.of("needle"), true, new OpenIndex(INDEX, catalog), 0);
        int file = catalog.file(catalog.subdirectory(0, "src"), "A.java");
        assertEquals(Path.of("/tmp/tree"), catalog.root);
        assertEquals(List.of(file), found.files.stream().boxed().toList());

        long segment = catalog.segments.get(catalog.fileSegments[file]).id();
        byte[] stored = TreeFile.read(IndexSegment.trees(INDEX, segment), catalog.treeOffsets[file]);
        FlatTree tree = TreeRecord.decode(stored, Grammar.of(Language.JAVA), SourceText.of(SOURCE), false, null);
        assertEquals(13, tree.size());
    }

    @Test
    void aSearchUsesVersionOne(@TempDir Path directory) throws IOException, InterruptedException {
        Path tree = Files.createDirectories(directory.resolve("tree/src"))
                .getParent()
                .toRealPath();
        Catalog catalog = plantTreeOf(IndexStore.read(INDEX), tree);
        Path index = Files.createDirectories(directory.resolve("indexes").resolve(IndexStore.nameFor(tree)));
        try (Stream<Path> files = Files.list(INDEX)) {
            for (Path file : files.toList()) {
                Files.copy(file, index.resolve(file.getFileName()));
            }
        }
        Files.write(index.resolve(IndexStore.CATALOG), asVersionOne(catalog));
        Indexes indexes = Indexes.in(index.getParent());

        for (Search search : List.of(
                Search.literal("needle"),
                Search.code("class $A { int needle; }").language(Language.JAVA))) {
            Search indexed = search.under(tree).using(indexes);
            SearchReport report = indexed.run(() -> file -> true);
            assertEquals(
                    List.of(tree.resolve("src/A.java")),
                    indexed.list().stream().map(Match::path).toList());
            assertEquals(catalog.fileCount() - 1, report.filesSkipped());
            assertEquals(List.of(), report.warnings());
        }
        Search absent = Search.literal("absent").under(tree).using(indexes);
        assertEquals(catalog.fileCount(), absent.run(() -> file -> true).filesSkipped());

        assertTrue(indexes.refresh(tree, Progress.NONE).hasSyntax());
        assertEquals(CatalogFormat.VERSION, IndexStore.read(index).version);
        assertEquals(catalog.fileCount(), absent.run(() -> file -> true).filesSkipped());
    }

    /** A reader of version 1 stops before the fields that version 2 adds, and the checksum does not cover the version. */
    private static byte[] asVersionOne(Catalog catalog) {
        byte[] bytes = CatalogFormat.write(catalog);
        bytes["GREPHIDX".length()] = 1;
        return bytes;
    }

    @Test
    void whatVersionOneStoredUnaskedIsDiscardedAtFirstSight(@TempDir Path store) throws IOException {
        Path byHand = Files.createDirectory(store.resolve("0".repeat(16)));
        Path automatic = Files.createDirectory(store.resolve("1".repeat(16)));
        Path trees =
                Files.createFile(Files.createDirectory(store.resolve("trees")).resolve("1".repeat(16) + ".1"));
        Files.copy(INDEX.resolve(IndexStore.CATALOG), byHand.resolve(IndexStore.CATALOG));
        Files.copy(INDEX.resolve(IndexStore.CATALOG), automatic.resolve(IndexStore.CATALOG));
        Files.writeString(automatic.resolve(IndexStore.AUTOMATIC), "/tmp/tree");

        Search.literal("absent").under(INDEX).using(Indexes.in(store)).list();

        assertEquals(
                List.of(true, false, false),
                Stream.of(byHand, automatic, trees).map(Files::exists).toList());
    }

    /**
     * Makes the files of the stored index again. A stamp holds an inode and a change time, which no copy can have, so the
     * catalog gets the new root and stamps. The postings and the trees stay as they were released.
     */
    private static Catalog plantTreeOf(Catalog catalog, Path tree) throws IOException, InterruptedException {
        List<Path> directories = List.of(tree, tree.resolve("src"));
        assertEquals(directories.size(), catalog.directoryCount());
        List<Path> files = new ArrayList<>();
        for (int file = 0; file < catalog.fileCount(); file++) {
            String name = catalog.fileName(file);
            String text = name.equals("A.java") ? SOURCE : " ".repeat(catalog.sizes[file]);
            files.add(Files.writeString(
                    directories.get(file < catalog.firstFiles[1] ? 0 : 1).resolve(name), text));
        }
        while (Stamps.of(files.get(files.size() - 1)) == Stamps.NONE) {
            Thread.sleep(Stamps.SETTLING_MILLIS);
        }
        catalog.root = tree;
        catalog.stamps = files.stream().mapToLong(Stamps::of).toArray();
        catalog.directoryStamps = directories.stream().mapToLong(Stamps::of).toArray();
        return catalog;
    }

    @Test
    void writesWhatItReads() throws IOException {
        byte[] released = Files.readAllBytes(INDEX.resolve(IndexStore.CATALOG));
        byte[] written = CatalogFormat.write(IndexStore.read(INDEX));
        // Version 2 only adds fields at the end.
        assertArrayEquals(
                Arrays.copyOfRange(released, HEADER, released.length),
                Arrays.copyOfRange(written, HEADER, released.length));
        assertArrayEquals(written, CatalogFormat.write(CatalogFormat.read(written)));
    }

    @Test
    void quickStampsAgreeWithPlainOnes() {
        assumeTrue(DirectoryReader.link());
        Path directory = INDEX.toAbsolutePath();
        byte[] name = IndexStore.CATALOG.getBytes(StandardCharsets.US_ASCII);
        try (DirectoryReader reader = DirectoryReader.acquire()) {
            assertEquals(Stamps.of(directory), reader.stamp(directory));
            assertEquals(
                    Stamps.of(directory.resolve(IndexStore.CATALOG)), reader.stamp(directory, name, 0, name.length));
        }
    }
}
