package dev.greph.internal.index;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.greph.Match;
import dev.greph.Search;
import dev.greph.SearchReport;
import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.index.Indexes;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.TreeCodec;
import dev.greph.internal.files.io.FolderReader;
import dev.greph.internal.files.io.Stamps;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files in {@code version-1} were written by the first release, and must stay readable. */
class FormatTest {
    private static final Path INDEX = Path.of("src/test/resources/version-1");
    private static final String SOURCE = "class A { int needle; }\n";

    @Test
    void readsVersionOne() throws IOException {
        Catalog catalog = Store.read(INDEX);
        Candidates found = TrigramQuery.candidates(Requirement.of("needle"), true, new OpenIndex(INDEX, null), 0);
        int file = catalog.file(catalog.subfolder(0, "src"), "A.java");
        assertEquals(Path.of("/tmp/tree"), catalog.root);
        assertEquals(List.of(file), found.files.stream().boxed().toList());

        long segment = catalog.segments.get(catalog.fileSegments[file]).id();
        byte[] stored = TreeFile.read(Segment.trees(INDEX, segment), catalog.treeOffsets[file]);
        FlatTree tree = TreeCodec.decode(stored, Grammar.of(Language.JAVA), SourceText.of(SOURCE));
        assertEquals(13, tree.size());
    }

    @Test
    void aSearchUsesVersionOne(@TempDir Path folder) throws IOException, InterruptedException {
        Path tree =
                Files.createDirectories(folder.resolve("tree/src")).getParent().toRealPath();
        Catalog catalog = plantTreeOf(Store.read(INDEX), tree);
        Path index = Files.createDirectories(folder.resolve("indexes").resolve(Store.nameFor(tree)));
        try (Stream<Path> files = Files.list(INDEX)) {
            for (Path file : files.toList()) {
                Files.copy(file, index.resolve(file.getFileName()));
            }
        }
        Files.write(index.resolve(Store.CATALOG), CatalogFormat.write(catalog));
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
    }

    /**
     * Makes the files of the stored index again. A stamp holds an inode and a change time, which no copy can have, so the
     * catalog gets the new root and stamps. The postings and the trees stay as they were released.
     */
    private static Catalog plantTreeOf(Catalog catalog, Path tree) throws IOException, InterruptedException {
        List<Path> folders = List.of(tree, tree.resolve("src"));
        assertEquals(folders.size(), catalog.folderCount());
        List<Path> files = new ArrayList<>();
        for (int file = 0; file < catalog.fileCount(); file++) {
            String name = catalog.fileName(file);
            String text = name.equals("A.java") ? SOURCE : " ".repeat(catalog.sizes[file]);
            files.add(Files.writeString(
                    folders.get(file < catalog.firstFiles[1] ? 0 : 1).resolve(name), text));
        }
        while (Stamps.of(files.get(files.size() - 1)) == Stamps.NONE) {
            Thread.sleep(Stamps.SETTLING_MILLIS);
        }
        catalog.root = tree;
        catalog.stamps = files.stream().mapToLong(Stamps::of).toArray();
        catalog.folderStamps = folders.stream().mapToLong(Stamps::of).toArray();
        return catalog;
    }

    @Test
    void writesWhatItReads() throws IOException {
        assertArrayEquals(Files.readAllBytes(INDEX.resolve(Store.CATALOG)), CatalogFormat.write(Store.read(INDEX)));
    }

    @Test
    void quickStampsAgreeWithPlainOnes() {
        assumeTrue(FolderReader.link());
        Path folder = INDEX.toAbsolutePath();
        byte[] name = Store.CATALOG.getBytes(StandardCharsets.US_ASCII);
        try (FolderReader reader = FolderReader.acquire()) {
            assertEquals(Stamps.of(folder), reader.stamp(folder));
            assertEquals(Stamps.of(folder.resolve(Store.CATALOG)), reader.stamp(folder, name, 0, name.length));
        }
    }
}
