package dev.greph.internal.index.query;

import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.TreeRecord;
import dev.greph.internal.index.cache.OpenIndex;
import dev.greph.internal.index.format.Catalog;
import dev.greph.internal.index.format.CatalogFormat;
import dev.greph.internal.index.format.CatalogPaths;
import dev.greph.internal.index.format.ChecksummedFile;
import dev.greph.internal.index.format.CorruptIndexException;
import dev.greph.internal.index.format.IndexSegment;
import dev.greph.internal.index.format.IndexStore;
import dev.greph.internal.index.format.TreeFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;

/** CatalogDiff a sound index, and mends its checksums, so that the readers get to see the change. */
public final class IndexFuzzing {
    private static final Path INDEX = Path.of("src/test/resources/version-1");
    private static final int CATALOG_HEADER = 16;

    private IndexFuzzing() {}

    /** Each three bytes of {@code changes} are a place and a value. */
    public static void read(int part, byte[] changes) {
        try {
            Catalog catalog = IndexStore.read(INDEX);
            switch (Math.floorMod(part, 3)) {
                case 0 -> catalog(changed(CatalogFormat.write(catalog), changes));
                case 1 -> postings(catalog, changes);
                default -> tree(catalog, changes);
            }
        } catch (CorruptIndexException | NoSuchFileException e) {
            assertNotNull(e.getMessage());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] changed(byte[] bytes, byte[] changes) {
        for (ByteBuffer in = ByteBuffer.wrap(changes); in.remaining() >= 3; ) {
            bytes[in.getChar() % bytes.length] = in.get();
        }
        return bytes;
    }

    private static void catalog(byte[] bytes) throws IOException {
        var checksum = new CRC32C();
        checksum.update(bytes, CATALOG_HEADER, bytes.length - CATALOG_HEADER);
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(CATALOG_HEADER - Integer.BYTES, (int)
                checksum.getValue());
        Catalog catalog = CatalogFormat.read(bytes);
        var paths = new CatalogPaths(catalog);
        for (int directory = 0; directory < catalog.directoryCount(); directory++) {
            catalog.file(directory, paths.of(directory).toString());
        }
        IntStream.range(0, catalog.fileCount()).forEach(paths::ofFile);
        query(catalog, INDEX);
    }

    private static void postings(Catalog catalog, byte[] changes) throws IOException {
        IndexSegment segment = catalog.segments.get(0);
        byte[] bytes = changed(Files.readAllBytes(IndexSegment.postings(INDEX, segment.id())), changes);
        ChecksummedFile.seal(ByteBuffer.wrap(bytes), segment.length(), segment.id());
        Path directory = Files.createDirectories(Path.of("target/fuzzed-index"));
        Files.write(IndexSegment.postings(directory, segment.id()), bytes);
        query(catalog, directory);
    }

    private static void query(Catalog catalog, Path directory) throws IOException {
        for (boolean byLine : new boolean[] {false, true}) {
            Candidates found =
                    TrigramQuery.candidates(Requirement.of("needle"), byLine, new OpenIndex(directory, catalog), 0);
            found.files.stream()
                    .mapToObj(found::excerptsOf)
                    .flatMap(List::stream)
                    .forEach(part -> assertTrue(part.start() <= part.end()));
        }
    }

    private static void tree(Catalog catalog, byte[] changes) throws IOException {
        byte[] encoded = changed(
                TreeFile.read(IndexSegment.trees(INDEX, catalog.segments.get(0).id()), 0), changes);
        FlatTree tree = TreeRecord.decode(
                encoded, Grammar.of(Language.JAVA), SourceText.of("class A { int needle; }\n"), false, null);
        for (int node = 0; tree != null && node < tree.size(); node++) {
            assertNotNull(
                    tree.kindName(node) + tree.span(node).text() + tree.nextSibling(node) + tree.previousSibling(node));
        }
    }
}
