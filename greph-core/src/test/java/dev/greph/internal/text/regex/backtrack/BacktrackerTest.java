package dev.greph.internal.text.regex.backtrack;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.internal.text.match.CompiledQuery;
import dev.greph.internal.text.match.Conventions;
import dev.greph.internal.text.match.LineTerminator;
import dev.greph.internal.text.match.PatternSpec;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.internal.text.regex.parse.Modes;
import dev.greph.internal.text.regex.parse.Parser;
import dev.greph.internal.text.regex.parse.PerlParser;
import dev.greph.internal.text.regex.parse.PosixParser;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.text.MatchLimitException;
import dev.greph.text.Syntax;
import dev.greph.text.TextPattern;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The backtracker against its plain twins: the automata, the JDK's engine, and itself without its memory. */
@Tag("slow")
class BacktrackerTest {
    private static final List<String> ATOMS = List.of("a", "b", "ab", ".", "[ab]", "[^a]", "\\w", " ");
    private static final List<String> WIDE_ATOMS = List.of("a", "b", "ab", ".", "[^a]", "\\w", "\\W", "é", "[жa]");
    private static final List<String> ANCHORS = List.of("^", "$", "\\b", "\\B");
    private static final List<String> GREEDY = List.of("", "", "", "*", "+", "?", "{2}", "{1,3}");
    private static final List<String> ANY_REPEAT = List.of("", "", "", "", "*", "+", "?", "{1,3}", "*?", "+?", "??");

    private final Random random = new Random(19);

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String pattern(List<String> atoms, List<String> repeats, List<String> openings, int depth) {
        var pattern = new StringBuilder();
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            if (depth > 0 && random.nextInt(3) == 0) {
                // Each branch starts with a letter, since every engine treats loops over empty matches in its own way.
                String opening = pick(openings);
                pattern.append(opening + "a" + pattern(atoms, repeats, openings, depth - 1) + "|" + pick(atoms) + ")");
                pattern.append(opening.matches(".*[=!]") ? "" : pick(repeats));
            } else {
                pattern.append(random.nextInt(10) == 0 ? pick(ANCHORS) : pick(atoms) + pick(repeats));
            }
        }
        return pattern.toString();
    }

    private String text(List<String> letters) {
        var text = new StringBuilder(pick(letters));
        for (int left = random.nextInt(random.nextInt(20) == 0 ? 200 : 12); left > 0; left--) {
            text.append(left > 12 ? "cc " : pick(letters));
        }
        return text.toString();
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static TextMatcher matcher(String pattern, Syntax syntax) {
        return new CompiledQuery(new PatternSpec(
                        TextPattern.regex(pattern).withSyntax(syntax), Conventions.GREP, LineTerminator.LF, false))
                .matcher();
    }

    private static Bytecode compile(String pattern, Syntax syntax) {
        var modes = new Modes();
        modes.strictEnd = true;
        Parser parser = syntax == Syntax.PERL ? new PerlParser(modes, false) : new PosixParser(modes, true);
        RegexNode root = parser.parse(pattern);
        return new Bytecode(root, parser.groupCount, parser.rules(), syntax != Syntax.PERL);
    }

    @ParameterizedTest
    @EnumSource(names = {"PERL", "EXTENDED"})
    void findsWhatTheAutomataFind(Syntax syntax) {
        for (int round = 0; round < 3000; round++) {
            String pattern = pattern(WIDE_ATOMS, syntax == Syntax.PERL ? ANY_REPEAT : GREEDY, List.of("("), 2);
            String text = text(List.of("a", "a", "b", "é", "ж", " ", "€"));
            byte[] bytes = utf8(text);
            TextMatcher automata = matcher(pattern, syntax);
            var slots = new int[2 * automata.groupCount() + 2];

            var outcome = new Backtracker(compile(pattern, syntax), slots).find(bytes, 0, bytes.length, 0, false);

            boolean found = automata.find(bytes, 0, bytes.length, 0);
            assertEquals(found, outcome == Backtracker.Ending.MATCH, pattern + " in " + text);
            for (int group = 0; found && group <= automata.groupCount(); group++) {
                assertEquals(
                        List.of(automata.start(group), automata.end(group)),
                        List.of(slots[2 * group], slots[2 * group + 1]),
                        "group " + group + " of " + pattern + " in " + text);
            }
        }
    }

    @Test
    void findsWhatTheJdkFindsWithLookAroundAndReferences() {
        List<String> openings = List.of("(?:", "(?>", "(?=", "(?!");
        List<String> heads = List.of("", "", "(?<=a)", "(?<=b|a )", "(?<!ab)", "\\w++", "(?=.*ba)");
        for (int round = 0; round < 4000; round++) {
            String pattern = pick(heads) + "(" + pattern(ATOMS, ANY_REPEAT, openings, 1) + ")"
                    + pattern(ATOMS, ANY_REPEAT, openings, 1) + pick(List.of("", "\\1", "(?!\\1)", "(?=b)"));
            String text = text(List.of("a", "a", "b", " "));
            byte[] bytes = utf8(text);
            TextMatcher ours = matcher(pattern, Syntax.PERL);
            Matcher twin = Pattern.compile(pattern).matcher(text);
            int at = random.nextInt(2);

            String found = ours.find(bytes, 0, bytes.length, at) ? ours.start() + "-" + ours.end() : "none";

            assertEquals(twin.find(at) ? twin.start() + "-" + twin.end() : "none", found, pattern + " in " + text);
            assertEquals(twin.find(0), ours.findLine(bytes, 0, bytes.length) >= 0, pattern + " in " + text);
        }
    }

    @Test
    void rememberingStatesChangesNoMatch() {
        List<String> parts = List.of("a*", "(a|ab)*", "\\1", "\\1*", "(\\1|b)+", "(a*)*", "(b?\\1)*", ".?", "b");
        for (int round = 0; round < 3000; round++) {
            String pattern = "(" + pick(List.of("a*", "a|ab", ".+", "a?b?")) + ")" + pick(GREEDY) + "(" + pick(parts)
                    + ")" + pick(GREEDY) + pick(parts) + pick(List.of("\\1", "\\2", "\\2\\1$"));
            pattern = random.nextBoolean()
                    ? pattern
                    : "(" + pattern.replace("\\2", "\\3").replace("\\1", "\\2") + ")*";
            byte[] text = Arrays.copyOf(utf8(text(List.of("a", "a", "b")) + "ababa"), 6);
            Bytecode program = compile(pattern, Syntax.EXTENDED);

            assertEquals(longestEnd(program, text, false), longestEnd(program, text, true), pattern);
        }
    }

    private static int longestEnd(Bytecode program, byte[] text, boolean remembers) {
        var slots = new int[2 * program.groupCount + 2];
        var machine = new Machine(program, slots);
        machine.begin(text, 0, text.length, 0, true);
        if (remembers) {
            machine.rememberStates();
        }
        return machine.attempt(0) ? slots[1] : -1;
    }

    @ParameterizedTest
    @ValueSource(strings = {"^(a*)*\\1b\\1c", "^(a|aa)+\\1\\1b\\1c", "^((a*)*)*(b)\\3"})
    void posixNestedLoopsStayWithinTheLimit(String pattern) {
        byte[] text = utf8("a".repeat(150) + "bdc");

        assertEquals(-1, matcher(pattern, Syntax.EXTENDED).findLine(text, 0, text.length));
    }

    @Test
    void neitherLongLoopsNorDeepRecursionUseTheThreadsStack() {
        byte[] text = utf8("(".repeat(200_000) + ")".repeat(200_000));

        for (String pattern : List.of("(\\((?1)?\\))", "(?:(\\()|\\))*(?!.)")) {
            TextMatcher matcher = matcher(pattern, Syntax.PERL);
            assertTrue(matcher.find(text, 0, text.length, 0));
            assertArrayEquals(new int[] {0, text.length}, new int[] {matcher.start(), matcher.end()});
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"(?R)", "((?2))((?1))", "(*LIMIT_MATCH=3)(a|b)+c"})
    void endlessRecursionAndALoweredLimitAreErrors(String pattern) {
        byte[] text = utf8("ababababc");

        assertThrows(
                MatchLimitException.class, () -> matcher(pattern, Syntax.PERL).find(text, 0, text.length, 0));
    }

    @Test
    void anInterruptEndsALongSearch() {
        byte[] text = utf8("a".repeat(100) + "b");
        TextMatcher matcher = matcher("(a+)+\\1$", Syntax.PERL);

        Thread.currentThread().interrupt();
        try {
            assertThrows(CancellationException.class, () -> matcher.find(text, 0, text.length, 0));
        } finally {
            assertTrue(Thread.interrupted());
        }
    }
}
