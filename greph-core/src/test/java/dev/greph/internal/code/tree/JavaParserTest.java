package dev.greph.internal.code.tree;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class JavaParserTest extends OwnParserContract {
    private static final Grammar JAVA = Grammar.of(Language.JAVA);

    JavaParserTest() {
        super(Language.JAVA);
    }

    private static List<byte[]> ownSources() throws IOException {
        List<byte[]> sources = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                sources.add(Files.readAllBytes(file));
            }
        }
        return sources;
    }

    @ParameterizedTest
    @MethodSource("accepted")
    void acceptsLatin1InCommentsAndStrings(String source) {
        assertTrue(parsers.assertSameIfAccepted(
                ("/* é */ \"é\"; //é\n" + source.replaceAll("[^\0-~]", "x")).getBytes(ISO_8859_1)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"// only a comment", "/**/ "})
    void parsesASourceWithoutCode(String source) {
        assertTrue(parsers.assertSameIfAccepted(source.getBytes(UTF_8)));
    }

    @Test
    @Tag("slow")
    void acceptsNearlyAllOfThisModule() throws IOException {
        List<byte[]> sources = ownSources();

        long accepted = sources.stream().filter(parsers::assertSameIfAccepted).count();

        assertTrue(accepted >= 0.97 * sources.size(), accepted + " of " + sources.size());
    }

    @Test
    void aCallWithoutItsSemicolonIsWhatTreeSitterRecovers() throws IOException {
        assertRecoversLikeTreeSitter(
                List.of("f($A);", "$A.b($$$C).<D>e();", "new $A<>(b, c);", "a().new B();", "A.super.b();"));
    }

    @Test
    void declinesANulInAComment() {
        assertNull(parsers.ours("// \0".getBytes(UTF_8)));
    }

    @Test
    void longChainsAreNoNesting() {
        assertNotNull(
                parsers.ours(("x = a" + " + b.c()".repeat(100_000) + ".d[0]".repeat(100_000) + ";").getBytes(UTF_8)));
    }

    @Test
    void everyLetterThatItAcceptsStartsANameInTreeSitter() {
        var source = new StringBuilder();
        for (char c = 0x80; c < Character.MIN_SURROGATE; c++) {
            if (parsers.ours((c + ";").getBytes(UTF_8)) != null) {
                source.append(c).append(c).append(';');
            }
        }
        assertTrue(source.indexOf("é") >= 0
                && parsers.assertSameIfAccepted(source.toString().getBytes(UTF_8)));
    }

    @Test
    void parsesARangeAsIfItWereAFile() {
        SourceText source = SourceText.of("\"/* int a; // b */\"");
        try (var parser = new TreeParser();
                var treeSitter = new TreeSitterParser()) {
            assertTrue(parser.parse(JAVA, source, 3, 14).isSameAs(treeSitter.parse(JAVA, source, 3, 14)));
        }
    }
}
