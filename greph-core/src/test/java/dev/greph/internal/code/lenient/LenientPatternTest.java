package dev.greph.internal.code.lenient;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.Document;
import dev.greph.Match;
import dev.greph.Rules;
import dev.greph.Search;
import dev.greph.code.CodePattern;
import dev.greph.code.Dialect;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.rewrite.FileChange;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LenientPatternTest {
    record Case(Language language, String heading, String body) {
        @Override
        public String toString() {
            return language + " " + heading.replace("\n", "\\n");
        }
    }

    private static Stream<Case> cases(String resource) throws IOException {
        try (var in = LenientPatternTest.class.getResourceAsStream("/patterns/" + resource)) {
            return Arrays.stream(new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n== "))
                    .skip(1)
                    .map(text -> text.split("[ \n]", 2))
                    .map(parts -> new Case(
                            Language.named(parts[0]).orElseThrow(),
                            parts[1].substring(0, parts[1].indexOf('\n')).replace("\\n", "\n"),
                            parts[1].substring(parts[1].indexOf('\n') + 1).stripTrailing() + "\n"));
        }
    }

    static Stream<Case> matches() throws IOException {
        return Stream.of(cases("matches.txt"), cases("spellings.txt"), cases("names.txt"))
                .flatMap(cases -> cases);
    }

    static Stream<Case> rewrites() throws IOException {
        return cases("rewrites.txt");
    }

    private static String marked(String code, List<Match> matches) {
        var text = new StringBuilder(code);
        for (int i = matches.size() - 1; i >= 0; i--) {
            text.insert(matches.get(i).span().end(), '»')
                    .insert(matches.get(i).span().start(), '«');
        }
        return text.toString();
    }

    @ParameterizedTest
    @MethodSource("matches")
    void findsWhatIsMarked(Case example) {
        String code = example.body.replaceAll("[«»]", "");
        Document document = Document.of(example.language, code);

        List<Match> found = Search.code(example.heading)
                .language(example.language)
                .over(document)
                .list();

        assertEquals(example.body, marked(code, found), example::toString);
        // Searching within a node takes no notice of the prefilter.
        assertEquals(example.body, marked(code, document.root().find(example.heading)));
    }

    @ParameterizedTest
    @MethodSource("rewrites")
    void rewritesAsShownWithEitherLineEnd(Case example) {
        String[] query = example.heading.split(" ==> ?", -1);
        String[] code = example.body.split("(?m)^--", -1);
        for (String lineEnd : List.of("\n", "\r\n")) {
            FileChange change = Search.code(query[0])
                    .language(example.language)
                    .over(Document.of(example.language, code[0].replace("\n", lineEnd)))
                    .rewrite(query[1])
                    .plan()
                    .changes()
                    .get(0);

            boolean isSkipped = code[1].startsWith(" skipped");
            String expected = isSkipped ? code[0] : code[1].substring(1);
            assertEquals(
                    expected.replace("\n", lineEnd),
                    new String(change.result(), StandardCharsets.UTF_8),
                    () -> example + " " + change.skipped());
            assertEquals(isSkipped, !change.skipped().isEmpty());
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "CSHARP | var n = f(1,⏎#pragma warning disable X⏎2);",
                "RUBY | f(<<A,⏎x⏎A⏎2)",
                "JAVASCRIPT | f(1 3, 2);"
            })
    void aRewriteLosesNoCodeThatAnExactPatternPassedOver(Language language, String code) {
        FileChange change = Search.code(CodePattern.of("f($A, $B)").withDialect(Dialect.AST_GREP))
                .language(language)
                .over(Document.of(language, code.replace('⏎', '\n')))
                .rewrite("g($B, $A)")
                .plan()
                .changes()
                .get(0);

        assertEquals(code.replace('⏎', '\n'), new String(change.result(), StandardCharsets.UTF_8));
        assertEquals(1, change.skipped().size());
    }

    @Test
    void aComputedReplacementKeepsModifiersAndGetsImports() {
        FileChange change = Search.code("String $F;")
                .over(Document.of(Language.JAVA, "class A { private String a; }\n"))
                .rewrite(match -> "java.nio.file.Path " + match.capture("F").text() + ";")
                .plan()
                .changes()
                .get(0);

        assertEquals(
                "import java.nio.file.Path;\n\nclass A { private Path a; }\n",
                new String(change.result(), StandardCharsets.UTF_8));
    }

    @Test
    void listsMatchAsARegexOverTheElementsDoes() {
        var random = new Random(16);
        for (int round = 0; round < 300; round++) {
            List<String> shapes = random.ints(1 + random.nextInt(5), 0, 6)
                    .mapToObj(List.of("a", "b", "$$$", "$$$", "$X", "$_")::get)
                    .collect(Collectors.toList());
            for (int i = shapes.size() - 1; i > 0; i--) {
                if (shapes.get(i).equals("$$$") && shapes.get(i - 1).equals("$$$")) {
                    shapes.remove(i);
                }
            }
            String regex = String.join("", shapes)
                    .replace("$$$", ".*")
                    .replace("$_", ".")
                    .replaceFirst("\\$X", "(.)")
                    .replace("$X", "\\1");
            boolean statements = random.nextBoolean();
            Search search = Search.code(spelled(shapes, statements)).language(Language.JAVA);
            for (int sample = 0; sample < 10; sample++) {
                List<String> elements = random.ints(random.nextInt(7), 0, 3)
                        .mapToObj(List.of("a", "b", "c")::get)
                        .toList();
                String code = "class A { void g() { " + spelled(elements, statements) + "; } }";

                boolean found =
                        !search.over(Document.of(Language.JAVA, code)).list().isEmpty();

                assertEquals(String.join("", elements).matches(regex), found, shapes + " on " + code);
            }
        }
    }

    private static String spelled(List<String> elements, boolean statements) {
        return statements
                ? elements.stream()
                        .map(each -> each.equals("$$$") ? each : "f(" + each + ");")
                        .collect(Collectors.joining(" ", "if (x) { ", " }"))
                : "f(" + String.join(", ", elements) + ")";
    }

    @Test
    void manyListsDoNotMultiplyTheirAttempts() {
        String code = "class A { void f() { " + "a(); ".repeat(3000) + "} int b; }";
        Search search = Search.code("{ $$$ a(); $$$ a(); $$$ a(); $$$ a(); $$$ b(); $$$ }");

        assertEquals(List.of(), search.over(Document.of(Language.JAVA, code)).list());
    }

    @Test
    void theExactDialectKeepsAstGrepsMeaning() {
        Document document = Document.of(Language.JAVA, "class A { static int a = Integer.MAX_VALUE; }");
        String yaml = "language: java\nrule: {pattern: 'int $A = $B;'}";
        List<Long> counts = new ArrayList<>();
        for (Dialect dialect : List.of(Dialect.GREPH, Dialect.AST_GREP)) {
            counts.add(Search.code(CodePattern.of("int $A = $B;").withDialect(dialect))
                    .over(document)
                    .count());
            counts.add(Search.rules(Rules.parse(yaml, "r.yml", dialect))
                    .over(document)
                    .count());
        }

        assertEquals(List.of(1L, 1L, 0L, 0L), counts);
    }

    @Test
    void brokenPatternsAreStillRefused() {
        for (String pattern : List.of("f($A", "$A +", "if ($A {", "a b c d(")) {
            for (Language language : List.of(Language.JAVA, Language.JAVASCRIPT, Language.GO)) {
                assertThrows(QueryException.class, () -> Search.code(pattern).language(language), pattern);
            }
        }
    }

    @Test
    void aBrokenPatternIsRefusedThoughYamlTakesItForAString(@TempDir Path directory) throws IOException {
        Files.writeString(directory.resolve("A.java"), "class A {}");
        Files.writeString(directory.resolve("a.yml"), "a: b");

        assertThrows(
                QueryException.class, () -> Search.code("f((").under(directory).list());
        assertEquals(List.of(), Search.code("a/b@v3").under(directory).list());
    }

    @Test
    void aLongDeclarationIsSearchedOnce() {
        String code = "const a = 1" + ", b = f(1)".repeat(5000) + "; last";
        Search search = Search.code("const $X = f($V), last = $W;");

        assertEquals(
                List.of(), search.over(Document.of(Language.JAVASCRIPT, code)).list());
    }

    @Test
    void explainsWhereAPatternFails() {
        Document document = Document.of("A.java", "class A {\n  boolean b = list.size() == 1;\n  int c;\n}\n");

        String explanation = Search.code("$L.size() == 0").explain(document, 2);

        assertTrue(explanation.contains("one reading:\n\n  binary_expression\n    method_invocation\n"), explanation);
        assertTrue(explanation.contains("line 2, column 30 the pattern has `0`, but the code has `1`"), explanation);
        assertTrue(Search.code("$L.size() == 1").explain(document, 2).contains("$L is list"));
        assertTrue(Search.code("$L.size() == 1").explain(document, 3).contains("the line has field_declaration"));
        assertTrue(Search.code("$A.size() == $A").explain(document, 2).contains("already stands for `list`"));
        assertFalse(Search.code("$A = $B").explain(Language.JAVA).contains("one reading"));
        assertThrows(QueryException.class, () -> Search.code("f()").explain(document, 9));
    }
}
