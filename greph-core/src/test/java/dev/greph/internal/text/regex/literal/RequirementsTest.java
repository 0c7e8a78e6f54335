package dev.greph.internal.text.regex.literal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.internal.text.regex.parse.Modes;
import dev.greph.internal.text.regex.parse.RustParser;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequirementsTest {
    private static boolean admits(String regex, String text) {
        return Requirements.of(new RustParser(new Modes()).parse(regex)).isMetBy(text.getBytes(StandardCharsets.UTF_8));
    }

    private static String regex(Random random, int depth) {
        return switch (random.nextInt(depth == 0 ? 3 : 7)) {
            case 0 -> "abc".substring(random.nextInt(3));
            case 1 -> "[ab]";
            case 2 -> ".";
            case 3 -> "(" + regex(random, depth - 1) + "|" + regex(random, depth - 1) + ")";
            case 4 -> "(" + regex(random, depth - 1) + ")" + "?*+".charAt(random.nextInt(3));
            default -> regex(random, depth - 1) + regex(random, depth - 1);
        };
    }

    @Test
    void neverRulesOutATextThatTheJdksEngineMatches() {
        var random = new Random(23);
        for (int round = 0; round < 3000; round++) {
            String regex = regex(random, 3);
            String text = random.ints(random.nextInt(10), 0, 3)
                    .mapToObj(i -> "abc".substring(i, i + 1))
                    .collect(Collectors.joining());

            assertTrue(
                    admits(regex, text) || !Pattern.compile(regex).matcher(text).find(), regex + " on " + text);
        }
    }

    @ParameterizedTest
    @CsvSource({"needle.*thread, a needle", "(north|south)ward, eastward", "(needle)+, noodle"})
    void rulesOutATextThatLacksARequiredLiteral(String regex, String text) {
        assertEquals(false, admits(regex, text));
    }
}
