package dev.greph.internal.text.match;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.text.CaseMode;
import dev.greph.text.PatternException;
import dev.greph.text.TextPattern;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueryMatcherTest {
    private static final String[] ATOMS =
            "\\d [0-9] [A-Z] [a-f] \\. \\w \\s [^a\\n] x k é (\\d:) (a|\\d\\d) (?:[A-C]\\d?) \\b".split(" ");
    private static final String[] REPEATS = {"", "", "", "+", "*", "?", "{2}", "{3,}", "{1,2}", "{30}"};

    /** Digits, letters and spaces beyond ASCII are among these, since they move the rest of a match. */
    private static final String[] PIECES = {
        "1", "1", "27", "A", "BC", "a", "f", ".", ":", " ", "x", "k", "zzzzzzzzzzzz", "\n", "\n", "\n"
    };

    private static final String[] WIDE_PIECES = {"٣", "é", "\u2003", "Ж"};

    private static String pick(Random random, String[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static List<String> selectedLines(TextPattern pattern, String text) {
        return selectedLines(PatternSpec.of(pattern), text);
    }

    private static List<String> selectedLines(PatternSpec pattern, String text) {
        TextMatcher matcher = new CompiledQuery(pattern).matcher();
        byte[] bytes = utf8(text);
        List<String> lines = new ArrayList<>();
        for (int at = 0, hit; at < bytes.length && (hit = matcher.findLine(bytes, at, bytes.length)) >= 0; ) {
            int start = Math.max(at, ByteScans.lastIndexOf(bytes, at, hit, (byte) '\n') + 1);
            int end = ByteScans.indexOf(bytes, hit, bytes.length, (byte) '\n');
            lines.add(new String(bytes, start, end - start, StandardCharsets.UTF_8));
            at = end + 1;
        }
        return lines;
    }

    private static Automata automata(String pattern) {
        return new CompiledQuery(TextPattern.regex(pattern)).automata;
    }

    @Test
    void patternsOfClassesSelectTheLinesThatTheJdkDoes() {
        var random = new Random(21);
        int filtered = 0;
        for (int round = 0; round < 1200; round++) {
            var regex = new StringBuilder();
            for (int left = 2 + random.nextInt(4); left > 0; left--) {
                String atom = pick(random, ATOMS);
                regex.append(atom).append(atom.equals("\\b") ? "" : pick(random, REPEATS));
            }
            var text = new StringBuilder();
            for (int left = random.nextInt(700); left > 0; left--) {
                text.append(pick(random, random.nextInt(round % 2 == 0 ? 12 : 200) == 0 ? WIDE_PIECES : PIECES));
            }
            text.append('\n');
            Pattern twin = Pattern.compile(regex.toString(), Pattern.UNICODE_CHARACTER_CLASS);

            assertEquals(
                    text.toString().lines().filter(twin.asPredicate()).toList(),
                    selectedLines(TextPattern.regex(regex.toString()), text.toString()),
                    regex.toString());
            Automata automata = automata(regex.toString());
            filtered += automata.prefilter != null && !automata.prefilter.isExact() ? 1 : 0;
        }
        assertTrue(filtered > 300, filtered + " patterns had a prefilter of classes");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 5, 9, 20, 40, 300})
    void listsOfWordsSelectTheLinesThatTheJdkDoes(int count) {
        var random = new Random(count);
        for (int shortest = 1; shortest < 14; shortest++) {
            List<String> words = new ArrayList<>();
            while (words.size() < count) {
                words.add(word(random, shortest + random.nextInt(3)));
            }
            var text = new StringBuilder();
            for (int left = 400; left > 0; left--) {
                text.append(random.nextInt(6) == 0 ? words.get(random.nextInt(count)) : word(random, 5));
                text.append(pick(random, new String[] {"", " ", " ", "\n"}));
            }
            text.append('\n');
            boolean whole = random.nextBoolean();
            boolean folds = random.nextBoolean();
            String any = String.join("|", words);
            Pattern twin = Pattern.compile(whole ? "\\b(" + any + ")\\b" : any, folds ? Pattern.CASE_INSENSITIVE : 0);
            TextPattern pattern = TextPattern.anyOf(words)
                    .withWholeWord(whole)
                    .withCase(folds ? CaseMode.INSENSITIVE : CaseMode.SENSITIVE);

            assertEquals(
                    text.toString().lines().filter(twin.asPredicate()).toList(),
                    selectedLines(pattern, text.toString()),
                    twin.pattern());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\\ba\\b", "\\b1\\.\\b", "\\b:k\\b", "\\bé\\b", "\\bx x\\b", "(?i)\\bbc\\b"})
    void aLiteralBetweenWordBoundariesSelectsTheLinesThatTheJdkDoes(String regex) {
        var random = new Random(regex.hashCode());
        var text = new StringBuilder();
        for (int left = 30_000; left > 0; left--) {
            text.append(pick(random, random.nextInt(8) == 0 ? WIDE_PIECES : PIECES));
        }
        text.append('\n');
        assertEquals(
                text.toString()
                        .lines()
                        .filter(Pattern.compile(regex, Pattern.UNICODE_CHARACTER_CLASS)
                                .asPredicate())
                        .toList(),
                selectedLines(TextPattern.regex(regex), text.toString()));
    }

    @Test
    void changingPrefiltersOnTheWayLosesNoLine() {
        String regex = "[a-z]{12}\\s*=";
        String match = "abcdefghijkl =\n";
        // Each prefilter in turn has a false hit on every line.
        String text = (("a = 1;\n".repeat(100) + match).repeat(9) + ("abcdefghijkl\n".repeat(100) + match).repeat(9))
                .repeat(3);
        assertNotNull(automata(regex).alternativePrefilter());
        assertEquals(Collections.nCopies(54, match.strip()), selectedLines(TextPattern.regex(regex), text));
    }

    private static String word(Random random, int length) {
        var word = new StringBuilder();
        while (word.length() < length) {
            word.append("abekABEK_1".charAt(random.nextInt(10)));
        }
        return word.toString();
    }

    @Test
    void aPrefilterIsChosenByWhatEveryMatchHolds() {
        assertTrue(automata("needle").prefilterDecides);
        assertFalse(automata("\\bneedle").prefilterDecides);
        assertNotNull(automata("[A-Z]{3}\\d{4}").prefilter);
        assertNull(automata("\\w+").prefilter);
        assertNull(automata("(\\d\\d\\d)?.").prefilter);
    }

    @Test
    void aPrefilterThatKeepsFailingLosesNoMatch() {
        String text = "a_lock9\n".repeat(300_000) + "b_lock\n";

        assertEquals(List.of("b_lock"), selectedLines(TextPattern.regex("\\w+_lock\\b"), text));
    }

    @Test
    void groupsAreFoundOnDemand() {
        TextMatcher matcher = new CompiledQuery(TextPattern.regex("(?<key>\\w+)=(\\d+)?")).matcher();
        byte[] text = utf8("- size=;");

        assertTrue(matcher.find(text, 0, text.length, 0));

        assertEquals(List.of(2, 7), List.of(matcher.start(), matcher.end()));
        assertEquals(6, matcher.end(matcher.groupNamed("key")));
        assertEquals(-1, matcher.start(2));
    }

    @Test
    void anchorsAndClassesAreFittedToLines() {
        assertEquals(List.of("b"), selectedLines(TextPattern.regex("\\Ab\\z"), "ab\nb\nbc\n"));
        assertEquals(List.of("a b"), selectedLines(TextPattern.regex("a\\sb"), "a\nb\na b\n"));
        assertEquals(
                List.of("a\r"),
                selectedLines(
                        new PatternSpec(TextPattern.regex("a$"), Conventions.RIPGREP, LineTerminator.CRLF, false),
                        "a\r\nab\r\n"));
        assertThrows(PatternException.class, () -> new CompiledQuery(TextPattern.regex("a\\nb")));
    }
}
