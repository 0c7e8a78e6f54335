package dev.greph.internal.code.tree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TreeCodecTest {
    private static final Grammar JAVA = Grammar.of(Language.JAVA);

    private final FlatTree tree = new ParserComparison(Language.JAVA)
            .theirs(("class A { /* c */ int f() { return g(1, \"a\"); } }\n".repeat(40) + "f(; }").getBytes(UTF_8));
    private final byte[] encoded = TreeCodec.encode(tree);

    @Test
    void decodesWhatItEncoded() {
        assertTrue(TreeCodec.decode(encoded, JAVA, tree.source).isSameAs(tree));
    }

    @Test
    void refusesAnotherTextAndAShortenedTree() {
        assertNull(TreeCodec.decode(
                encoded, JAVA, SourceText.of(tree.span(0).text().replace('g', 'h'))));
        assertNull(TreeCodec.decode(Arrays.copyOf(encoded, encoded.length - 1), JAVA, tree.source));
    }

    @Test
    void damageGivesNoTreeOrOneThatIsSafeToWalk() {
        var random = new Random(5);
        for (int round = 0; round < 2000; round++) {
            byte[] damaged = encoded.clone();
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt(256);
            FlatTree decoded = TreeCodec.decode(damaged, JAVA, tree.source);
            for (int node = 1; decoded != null && node < decoded.size(); node++) {
                assertTrue(decoded.after(node) > node && decoded.after(node) <= decoded.after(decoded.parent(node)));
                assertTrue(decoded.start(node) >= 0 && decoded.end(node) <= tree.source.bytes().length);
            }
        }
    }
}
