package dev.greph.internal.index;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.io.FolderReader;
import dev.greph.internal.io.Stamps;
import dev.greph.internal.syntax.FlatTree;
import dev.greph.internal.syntax.Grammar;
import dev.greph.internal.syntax.TreeCodec;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The files in {@code version-1} were written by the first release, and must stay readable. */
class FormatTest {
    private static final Path INDEX = Path.of("src/test/resources/version-1");

    @Test
    void readsVersionOne() throws IOException {
        Catalog catalog = Store.read(INDEX);
        Candidates found = TrigramQuery.candidates(Requirement.of("needle"), true, new OpenIndex(INDEX, null), 0);
        int file = catalog.file(catalog.subfolder(0, "src"), "A.java");
        assertEquals(Path.of("/tmp/tree"), catalog.root);
        assertEquals(List.of(file), found.files.stream().boxed().toList());

        long segment = catalog.segments.get(catalog.fileSegments[file]).id();
        byte[] stored = TreeFile.read(Segment.trees(INDEX, segment), catalog.treeOffsets[file]);
        FlatTree tree = TreeCodec.decode(stored, Grammar.of(Language.JAVA), SourceText.of("class A { int needle; }\n"));
        assertEquals(13, tree.size());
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
