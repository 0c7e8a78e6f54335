package dev.greph.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.Search;
import dev.greph.internal.text.match.CompiledQuery;
import dev.greph.internal.text.match.TextMatcher;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Random patterns on each engine: the DFAs behind their prefilters, the NFA, the backtracker, and the JDK's as a plain twin. */
@Tag("slow")
class EnginesTest {
    private static final String[] ATOMS = {"a", "b", "ab", "abc", "é", "K", ".", "[ab]", "[^a]", "\\w", "\\W", " ", "ж"
    };
    private static final String[] REPEATS = {"", "", "", "*", "+", "?", "{2}", "{1,3}", "*?", "+?"};
    private static final String[] LETTERS = {"a", "a", "b", "c", "abc", "é", "k", "ж", " ", "\n", "x"};

    private static String pattern(Random random, int depth) {
        var pattern = new StringBuilder();
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            boolean group = depth > 0 && random.nextInt(4) == 0;
            // A group starts with a letter, since the JDK treats loops over empty matches in its own way.
            pattern.append(
                    group
                            ? "(a" + pattern(random, depth - 1) + "|" + ATOMS[random.nextInt(ATOMS.length)] + ")"
                            : ATOMS[random.nextInt(ATOMS.length)]);
            pattern.append(REPEATS[random.nextInt(REPEATS.length)]);
            pattern.append(
                    depth == 2 && random.nextInt(8) == 0
                            ? List.of("\\b", "^", "$").get(random.nextInt(3))
                            : "");
        }
        return pattern.toString();
    }

    private static String text(Random random, int length) {
        var text = new StringBuilder();
        while (text.length() < length) {
            text.append(LETTERS[random.nextInt(LETTERS.length)]);
        }
        return text + "x";
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static List<TextMatch> linesOf(TextPattern query, String text) {
        try (Stream<TextMatch> lines = Search.text(query).over(text).lines()) {
            return lines.toList();
        }
    }

    private static String firstMatch(TextPattern query, byte[] text) {
        TextMatcher matcher = new CompiledQuery(query).matcher();
        return matcher.find(text, 0, text.length, 0) ? matcher.start() + "-" + matcher.end() : "none";
    }

    @Test
    void everyEngineFindsWhatTheJdkFinds() {
        var random = new Random(10);
        for (int round = 0; round < 2500; round++) {
            String pattern = (random.nextInt(4) == 0 ? "(?i)" : "") + pattern(random, 2);
            String text = text(random, random.nextInt(24));
            Matcher twin = Pattern.compile(pattern, Pattern.UNICODE_CHARACTER_CLASS | Pattern.MULTILINE)
                    .matcher(text);
            String expected = twin.find()
                    ? utf8(text.substring(0, twin.start())).length + "-" + utf8(text.substring(0, twin.end())).length
                    : "none";

            Function<String, TextPattern> query =
                    regex -> TextPattern.regex(regex).withMultiline(true);
            String input = pattern + " in " + text;
            assertEquals(expected, firstMatch(query.apply(pattern), utf8(text)), input);
            assertEquals(expected, firstMatch(query.apply(pattern).withCacheLimit(0), utf8(text)), input);
            assertEquals(expected, firstMatch(query.apply(pattern).withCacheLimit(1), utf8(text)), input);
            assertEquals(expected, firstMatch(query.apply(pattern + "|(?-u:\\xff)"), utf8(text)), input);
            assertEquals(
                    expected,
                    firstMatch(query.apply(pattern + "(?!\\x00)").withSyntax(Syntax.PERL), utf8(text)),
                    input);
        }
    }

    @Test
    void lanesAndPrefiltersSelectTheLinesThatTheJdkDoes() {
        var random = new Random(11);
        for (int round = 0; round < 300; round++) {
            String pattern = pattern(random, 2) + "(c|é)\\w" + pattern(random, 0);
            String text = text(random, 6000);
            List<String> expected = text.lines()
                    .filter(Pattern.compile(pattern, Pattern.UNICODE_CHARACTER_CLASS)
                            .asPredicate())
                    .toList();

            TextPattern query = TextPattern.regex(pattern).withCacheLimit(round % 3 == 0 ? 2000 : 1 << 20);

            assertEquals(
                    expected, linesOf(query, text).stream().map(TextMatch::text).toList(), pattern);
        }
    }

    @Test
    void posixSyntaxFindsTheLongestMatch() {
        var random = new Random(12);
        for (int round = 0; round < 1000; round++) {
            String pattern = (pattern(random, 1) + "|" + pattern(random, 1)).replaceAll("(?<=[*+])\\?", "");
            String text = text(random, random.nextInt(10)).replace("\n", "");
            Matcher twin =
                    Pattern.compile(pattern, Pattern.UNICODE_CHARACTER_CLASS).matcher(text);
            String expected = "none";
            if (twin.find()) {
                int start = twin.start();
                int end = text.length();
                while (!twin.region(start, end).matches()) {
                    end--;
                }
                expected = utf8(text.substring(0, start)).length + "-" + utf8(text.substring(0, end)).length;
            }
            for (int cache : new int[] {0, 1 << 20}) {
                assertEquals(
                        expected,
                        firstMatch(
                                TextPattern.regex(pattern)
                                        .withSyntax(Syntax.EXTENDED)
                                        .withCacheLimit(cache),
                                utf8(text)),
                        pattern + " in " + text);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Syntax.class)
    void parsersAcceptOrRefuseAnyText(Syntax syntax) {
        String[] pieces =
                "( ) [ ] { } \\ \\ ? * + | ^ $ - , : < > = ! # & ~ ' 1 0 a é 😀 x p P k g Q E b R (? [: :] {1 (?< (* (?x) (?-u) (?("
                        .split(" ");
        var random = new Random(13);
        int accepted = 0;
        for (int round = 0; round < 20_000; round++) {
            var pattern = new StringBuilder();
            for (int left = 1 + random.nextInt(7); left > 0; left--) {
                pattern.append(pieces[random.nextInt(pieces.length)]);
            }
            try {
                firstMatch(
                        TextPattern.regex(pattern.toString()).withSyntax(syntax).withUnicode(round % 4 > 0),
                        utf8("a1é(x)"));
                accepted++;
            } catch (PatternException refusal) {
                assertFalse(refusal.reason().isEmpty());
            } catch (MatchLimitException endless) {
                // As in PCRE2, a recursion that consumes nothing shows only when it is run.
                assertTrue(pattern.toString().matches(".*\\(\\?[R01]\\).*"), pattern.toString());
            } catch (RuntimeException e) {
                throw new AssertionError(pattern.toString(), e);
            }
        }
        assertTrue(accepted > 2000);
    }

    @Test
    void aFaultPointsAtItsPlace() {
        var fault = assertThrows(PatternException.class, () -> Search.text("ab[z-a]"));

        assertEquals(
                "invalid character class range, the start must be <= the end\n    ab[z-a]\n       ^^^",
                fault.getMessage());
    }

    @ParameterizedTest
    @EnumSource(names = {"RUST", "EXTENDED", "PERL"})
    void hugeAndDeepPatternsAreRefused(Syntax syntax) {
        for (String pattern :
                List.of("(".repeat(100_000), "((a{1000}){1000}){1000}", "(".repeat(300) + ")*".repeat(300))) {
            assertThrows(
                    PatternException.class,
                    () -> Search.text(TextPattern.regex(pattern).withSyntax(syntax)));
        }
    }

    @Test
    void aHundredThousandWordsAreOrdinary() {
        List<String> words =
                IntStream.range(0, 100_000).mapToObj(number -> "w" + number * 7).toList();
        TextPattern query = TextPattern.anyOf(words).withSyntax(Syntax.FIXED).withWholeWord(true);

        List<TextMatch> matches = linesOf(query, "w8\nsee w699993\nw70x\n");

        assertEquals(
                List.of(List.of(new TextMatch.Span(4, 11))),
                matches.stream().map(TextMatch::spans).toList());
    }

    @Test
    void runawayBacktrackingIsAnError() {
        TextPattern query = TextPattern.regex("^(a|aa)+\\1\\1(?!a)(?!b)").withSyntax(Syntax.PERL);

        assertThrows(MatchLimitException.class, () -> linesOf(query, "a".repeat(200) + "b"));
    }
}
