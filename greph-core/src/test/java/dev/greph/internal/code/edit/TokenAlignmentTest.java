package dev.greph.internal.code.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.Language;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TokenAlignmentTest {
    private static TokenRow row(String text) {
        return TokenRow.ofReplacement(Trees.of(Language.JAVA, ""), List.of(), List.of(new Segment.Text(text)));
    }

    /** The last column has, for each token of the second, the index of its token in the first. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            old(a)    | fresh(a)       | 0 1 2 3
            f(a)      | wrap(f(a))     | -1 -1 0 1 2 3 -1
            f(a, b)   | f(g(a), b)     | 0 1 -1 -1 2 -1 3 4 5
            f(a, b)   | f(a, g(b))     | 0 1 2 3 -1 -1 4 -1 5
            f(a, b)   | f(b, a)        | 0 1 2 3 4 5
            list(a)   | [a]            | 1 2 3
            f(a)      | g("f(a)", a)   | 0 1 -1 -1 2 3
            """)
    void pairsWhatAReaderWould(String before, String after, String origins) {
        var alignment = new TokenAlignment(row(before), row(after));

        assertEquals(
                origins,
                IntStream.range(0, row(after).size())
                        .mapToObj(token -> "" + alignment.originOf(token))
                        .collect(Collectors.joining(" ")));
    }

    @Test
    void pairsKeepTheirOrderAndTheirPartners() {
        var random = new Random(24);
        for (int round = 0; round < 2000; round++) {
            String texts = expression(random, 3) + " to " + expression(random, 3);
            TokenRow before = row(texts.substring(0, texts.indexOf(" to ")));
            TokenRow after = row(texts.substring(texts.indexOf(" to ") + 4));
            var alignment = new TokenAlignment(before, after);
            int last = -1;
            for (int token = 0; token < after.size(); token++) {
                int origin = alignment.originOf(token);
                if (origin >= 0) {
                    assertTrue(origin > last, texts);
                    assertEquals(token, alignment.destinationOf(origin), texts);
                    assertEquals(before.partner(origin), alignment.originOf(after.partner(token)), texts);
                    last = origin;
                }
            }
        }
    }

    private static String expression(Random random, int depth) {
        return switch (random.nextInt(depth == 0 ? 1 : 5)) {
            case 0 -> String.valueOf((char) ('a' + random.nextInt(3)));
            case 1 -> "f(" + expression(random, depth - 1) + ")";
            case 2 -> "[" + expression(random, depth - 1) + ", " + expression(random, depth - 1) + "]";
            case 3 -> expression(random, depth - 1) + ".g()";
            default -> expression(random, depth - 1) + " + " + expression(random, depth - 1);
        };
    }
}
