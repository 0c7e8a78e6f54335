package dev.greph.internal.code.tree;

import static dev.greph.internal.code.tree.ParserComparison.JAVA;
import static dev.greph.internal.code.tree.ParserComparison.assertSameIfAccepted;
import static dev.greph.internal.code.tree.ParserComparison.ours;
import static dev.greph.internal.code.tree.ParserComparison.theirs;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.internal.lang.java.parser.Vocabulary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class JavaParserTest {
    /** Returns a source for each line of the file, in which ⏎ stands for a line feed. */
    static List<String> constructs() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/java/accepted.txt")).stream()
                .map(line -> line.replace('⏎', '\n'))
                .toList();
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
    @MethodSource("constructs")
    void givesTreeSittersTreeHoweverTheFileWasSaved(String source) {
        assertTrue(assertSameIfAccepted(source.getBytes(UTF_8)));
        assertTrue(assertSameIfAccepted(
                ("\uFEFF" + source + "\n").replace("\n", "\r\n").getBytes(UTF_8)));
        assertTrue(assertSameIfAccepted(
                ("/* é */ \"é\"; //é\n" + source.replaceAll("[^\0-~]", "x")).getBytes(ISO_8859_1)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n ", "// only a comment", "/**/ "})
    void parsesASourceWithoutCode(String source) {
        assertTrue(assertSameIfAccepted(source.getBytes(UTF_8)));
    }

    @Test
    void acceptsNearlyAllOfThisModule() throws IOException {
        List<byte[]> sources = ownSources();

        long accepted =
                sources.stream().filter(ParserComparison::assertSameIfAccepted).count();

        assertTrue(accepted >= 0.97 * sources.size(), accepted + " of " + sources.size());
    }

    @Test
    void whateverItAcceptsOfMutatedCodeIsTreeSitters() throws IOException {
        var mutator = new JavaMutator(15);
        List<FlatTree> rare = constructs().stream()
                .map(source -> ours(source.getBytes(UTF_8)))
                .toList();
        List<FlatTree> real = ownSources().stream()
                .filter(source -> source.length < 3000)
                .map(ParserComparison::ours)
                .filter(tree -> tree != null)
                .toList();
        Stream.concat(rare.stream(), real.stream()).forEach(mutator::learn);
        var random = new Random(15);
        int accepted = 0;
        for (int round = 0; round < 1500; round++) {
            List<FlatTree> pool = round % 5 == 0 ? real : rare;
            FlatTree tree = pool.get(random.nextInt(pool.size()));
            for (int step = 0; step < 20; step++) {
                byte[] mutant = mutator.mutate(tree);
                if (assertSameIfAccepted(mutant)) {
                    tree = ours(mutant);
                    accepted++;
                }
            }
        }
        assertTrue(accepted > 3000, "only " + accepted + " mutants were compared");
    }

    @Test
    void aCallWithoutItsSemicolonIsWhatTreeSitterRecovers() throws IOException {
        var mutator = new JavaMutator(16);
        constructs().forEach(source -> mutator.learn(ours(source.getBytes(UTF_8))));
        int compared = 0;
        try (var parser = new TreeParser()) {
            for (String seed :
                    List.of("f($A);", "$A.b($$$C).<D>e();", "new $A<>(b, c);", "a().new B();", "A.super.b();")) {
                for (int round = 0; round < 600; round++) {
                    FlatTree statement = ours(seed.getBytes(UTF_8));
                    for (int step = 0; step < 12; step++) {
                        FlatTree mutant = ours(mutator.mutate(statement));
                        statement = mutant == null || mutant.source.bytes().length == 0 ? statement : mutant;
                    }
                    byte[] text = statement.source.bytes();
                    byte[] pattern = Arrays.copyOf(text, text.length - 1);
                    FlatTree call = parser.parseJavaCall(JAVA, new SourceText("", pattern));
                    if (call != null) {
                        assertEquals(soleExpression(theirs(pattern)), soleExpression(call), new String(pattern, UTF_8));
                        compared++;
                    }
                }
            }
        }
        assertTrue(compared > 500, "only " + compared + " calls were compared");
    }

    /** Describes all but the root, the statement or error around the expression, and a missing semicolon. */
    private static List<String> soleExpression(FlatTree tree) {
        return IntStream.range(2, tree.size() - (tree.isMissing(tree.size() - 1) ? 1 : 0))
                .mapToObj(node -> tree.kindName(node) + " " + tree.start(node) + "-" + tree.end(node) + " in "
                        + tree.parent(node))
                .toList();
    }

    /** Each is wrong, unknown to tree-sitter-java, or read by it in a way that depends on the surroundings. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "class A {",
                "a = ;",
                "/* open",
                "// \0",
                "x = 0.2 * a * (b) + c * d;",
                "x = (a.b) - c;",
                "x = (A.this.b) - c;",
                "x = (A) (B) c++;",
                "{ switch (a) {}; }",
                "switch (a) { case A -> b -> c; }",
                "switch (a) { case A() when b -> c; }",
                "switch (a) { case a.B(int c) -> d; }",
                "yield -a;",
                "a < this > b;",
                "a.new B();",
                "A.this.new B();",
                "void f(int @A ... b) {}",
                "class A { A() { f(); super(); } }",
                "x = \"\"\"\n // a \"b\"\n\"\"\";",
                "x = 1__0;",
                "x = 0x1p01;"
            })
    void leavesDoubtfulCodeToTreeSitter(String source) {
        byte[] text = source.getBytes(UTF_8);
        assertNull(ours(text));
        try (var parser = new TreeParser()) {
            assertTrue(parser.parse(JAVA, SourceText.of(source), 0, text.length).isSameAs(theirs(text)));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "x = # ( # a # ) # ;",
                "x = # a || a && a | a ^ a & a == a < a << a + a * f( # a # ) # ;",
                "x = # ! # a # '' # ;",
                "x = # (A) # a # '' # ;",
                "x = # a -> # a # '' # ;",
                "x = # a ? a : # a # '' # ;",
                "A x = # { # a # } # ;",
                "'' # A< # B # > # x;",
                "'' # { # '' # } # ''",
                "'' # if (a) {} else # {} # '' # ''",
                "'' # class A { # '' # } # ''",
                "'' # @A( # 1 # ) # int x;",
                "x = # new A() { A() { x = # a # ; } } # ;",
                "x = # switch (a) { case 1 -> # a # ; } # ;",
                "x = a instanceof # A( # '' # ) # ;"
            })
    void declinesDeepNestingWithinASmallStack(String before, String open, String core, String close, String after)
            throws Exception {
        assertTrue(assertSameIfAccepted(
                (before + " " + (open + " ").repeat(20) + core + close.repeat(20) + after).getBytes(UTF_8)));
        byte[] deep = (before + " " + (open + " ").repeat(5000) + core + close.repeat(5000) + after).getBytes(UTF_8);
        var parse = new FutureTask<>(() -> ours(deep));

        new Thread(null, parse, "small stack", 512 << 10).start();

        assertNull(parse.get());
    }

    @Test
    void longChainsAreNoNesting() {
        assertNotNull(ours(("x = a" + " + b.c()".repeat(100_000) + ".d[0]".repeat(100_000) + ";").getBytes(UTF_8)));
    }

    @Test
    void everyLetterThatItAcceptsStartsANameInTreeSitter() {
        var source = new StringBuilder();
        for (char c = 0x80; c < Character.MIN_SURROGATE; c++) {
            if (ours((c + ";").getBytes(UTF_8)) != null) {
                source.append(c).append(c).append(';');
            }
        }
        assertTrue(source.indexOf("é") >= 0
                && assertSameIfAccepted(source.toString().getBytes(UTF_8)));
    }

    @Test
    void parsesARangeAsIfItWereAFile() {
        SourceText source = SourceText.of("\"/* int a; // b */\"");
        try (var parser = new TreeParser();
                var treeSitter = new TreeSitterParser()) {
            assertTrue(parser.parse(JAVA, source, 3, 14).isSameAs(treeSitter.parse(JAVA, source, 3, 14)));
        }
    }

    @Test
    void knowsTheNamesThatTheNativeLibraryHas() {
        var library = new Grammar(Language.JAVA, JAVA.binding());

        assertEquals(library.fingerprint, JAVA.fingerprint);
        assertEquals(library.kindCount(), JAVA.kindCount());
        for (int kind = 0; kind < library.kindCount(); kind++) {
            String name = JAVA.kindName(kind);
            assertEquals(library.isNamed(kind), JAVA.isNamed(kind), name);
            assertEquals(
                    JAVA.binding().symbolForName(library.kindName(kind), true) == kind && kind > 0,
                    JAVA.isNamed(kind) || Vocabulary.isSupertype(kind),
                    name);
            assertTrue(name.isEmpty() || name.equals(library.kindName(kind)), name);
        }
        for (int field = 1; field <= JAVA.binding().fieldCount(); field++) {
            assertEquals(library.fieldName(field), JAVA.fieldName(field));
        }
    }
}
