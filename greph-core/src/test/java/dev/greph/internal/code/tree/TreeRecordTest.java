package dev.greph.internal.code.tree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.Varints;
import dev.greph.internal.files.io.KnownFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeRecordTest {
    private static final Grammar JAVA = Grammar.of(Language.JAVA);

    private final FlatTree tree = new ParserComparison(Language.JAVA)
            .theirs(("class A { /* c */ int f() { return g(1, \"a\"); } }\n".repeat(40) + "f(; }").getBytes(UTF_8));
    private final byte[] encoded = TreeRecord.of(tree);

    private static FlatTree decode(byte[] record, SourceText source) {
        return TreeRecord.decode(record, JAVA, source, false, null);
    }

    /** Stands in for the server's cache of one file. */
    private static final class CachedFile implements KnownFile {
        byte[] record;
        int writes;

        @Override
        public boolean isRuledOut() {
            return false;
        }

        @Override
        public long size() {
            return 0;
        }

        @Override
        public List<LineRange> excerpts() {
            return List.of();
        }

        @Override
        public byte[] storedTree() {
            return record;
        }

        @Override
        public boolean wantsTree() {
            return true;
        }

        @Override
        public void keepTree(byte[] encoded) {
            record = encoded;
            writes++;
        }
    }

    private static void assertSameTreeWithCache(
            SourceText source, Language language, boolean asLanguage, CachedFile file) {
        FlatTree fresh = new ParsedSource(source, language, asLanguage).tree();
        var parsed = new ParsedSource(source, language, asLanguage);
        try (var parser = new TreeParser()) {
            parsed.lend(parser, file, true);
            parsed.searchTree(cached -> {
                assertTrue(cached.isSameAs(fresh));
                assertEquals(fresh.followsLanguage, cached.followsLanguage);
                return true;
            });
            parsed.endLoan();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            KOTLIN     | val x = !a && b
            KOTLIN     | fun f() { return emptyList() }
            KOTLIN     | val x = 1
            TYPESCRIPT | a && b!.c()
            TYPESCRIPT | a.b()
            TYPESCRIPT | a.b(
            YAML       | a: b
            """)
    void searchesInBothDialectsGetTheirOwnTreeAndSoonStopParsing(Language language, String code) {
        SourceText source = SourceText.of(code + "\n");
        for (boolean first : new boolean[] {false, true}) {
            var file = new CachedFile();
            for (int round = 0; round < 8; round++) {
                assertSameTreeWithCache(source, language, first == (round % 2 == 0), file);
            }
            assertTrue(file.writes <= 3, file.writes + " writes");
        }
    }

    @Test
    void usesOnlyTheGrammarsTreeFromAnotherRelease() {
        SourceText source = SourceText.of("val x = !a && b\n");
        Grammar kotlin = Grammar.of(Language.KOTLIN);
        var file = new CachedFile();
        assertSameTreeWithCache(source, Language.KOTLIN, true, file);
        assertTrue(TreeRecord.decode(file.record, kotlin, source, true, null).followsLanguage);

        var header = new Varints(file.record);
        header.next();
        file.record[header.position] ^= 1;

        FlatTree old = TreeRecord.decode(file.record, kotlin, source, true, null);
        assertFalse(old.followsLanguage);
        assertTrue(old.isSameAs(TreeParser.parseOnce(kotlin, source)));
    }

    @Test
    void aTreeThatEndsWithItsLoanCannotShowTheNextFilesNodes() {
        var parsed = new ParsedSource(SourceText.of("class A {}"), Language.JAVA);
        List<FlatTree> kept = new ArrayList<>();
        try (var parser = new TreeParser()) {
            parsed.lend(parser, null, true);
            parsed.searchTree(kept::add);
            parsed.endLoan();
        }
        assertThrows(IndexOutOfBoundsException.class, () -> kept.get(0).kind(0));
    }

    @Test
    void decodesWhatItEncoded() {
        assertTrue(decode(encoded, tree.source).isSameAs(tree));
    }

    @Test
    void refusesAnotherTextAndAShortenedTree() {
        assertNull(decode(encoded, SourceText.of(tree.span(0).text().replace('g', 'h'))));
        assertNull(decode(Arrays.copyOf(encoded, encoded.length - 1), tree.source));
    }

    @Test
    void damageGivesNoTreeOrOneThatIsSafeToWalk() {
        var random = new Random(5);
        for (int round = 0; round < 2000; round++) {
            byte[] damaged = encoded.clone();
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt(256);
            FlatTree decoded = decode(damaged, tree.source);
            for (int node = 1; decoded != null && node < decoded.size(); node++) {
                assertTrue(decoded.after(node) > node && decoded.after(node) <= decoded.after(decoded.parent(node)));
                assertTrue(decoded.start(node) >= 0 && decoded.end(node) <= tree.source.bytes().length);
            }
        }
    }
}
