package dev.greph.internal.files.glob;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.greph.text.PatternException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GlobListTest {
    private static String pick(Random random, int most, String... pieces) {
        var text = new StringBuilder();
        for (int left = 1 + random.nextInt(most); left > 0; left--) {
            text.append(pieces[random.nextInt(pieces.length)]);
        }
        return text.toString();
    }

    /** The twin is one plain glob for each rule, tried from the last: no tables, no shortcuts and no jgit. */
    @Test
    void lookUpsAndJgitAgreeWithPlainGlobs() {
        var random = new Random(4);
        for (int round = 0; round < 4000; round++) {
            List<String> bodies = Stream.generate(() ->
                            pick(random, 5, "a", "b", ".", "*", "*", "/a", "?", "[!a]", "[ab]", "{a,.b}", "/**/b"))
                    .limit(1 + random.nextInt(3))
                    .toList();
            var rules = new GlobList(bodies.stream()
                    .map(body -> new GlobRule(bodies.indexOf(body) % 2 == 1 ? "!" + body : body, false, true))
                    .toList());
            for (int trial = 0; trial < 20; trial++) {
                String directory = pick(random, 2, "", "a/", "b/", "a.b/");
                String name = pick(random, 4, "a", "b", ".", "é");
                Verdict expected = Verdict.NONE;
                for (String body : bodies) {
                    String glob = body.startsWith("/") ? body.substring(1) : body.contains("/") ? body : "**/" + body;
                    if (Glob.parse(glob).matches(directory + name)) {
                        expected = bodies.indexOf(body) % 2 == 1 ? Verdict.EXCEPTED : Verdict.LISTED;
                    }
                }
                assertEquals(expected, rules.judge(directory, name, false), bodies + " on " + directory + name);
            }
        }
    }

    @Test
    void manyStarsDoNotBacktrack() {
        assertFalse(new GlobRule("*a".repeat(40) + "*b*", false, true).matches("a".repeat(250)));
    }

    @Test
    void deepBracesAreRefused() {
        assertThrows(PatternException.class, () -> Glob.parse("{".repeat(100_000)));
    }
}
