package dev.greph.internal.code.lenient;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.greph.Document;
import dev.greph.Search;
import dev.greph.code.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the matching of operands with plain twins that look at lists of letters. */
@Tag("slow")
class OperandSearchTest {
    private final Random random = new Random(26);

    private List<String> letters(int count, String... choices) {
        return random.ints(count, 0, choices.length).mapToObj(i -> choices[i]).toList();
    }

    private String grouped(List<String> operands, String operator) {
        int split = operands.size() < 3 || random.nextInt(3) > 0 ? 0 : 1 + random.nextInt(operands.size() - 2);
        return split == 0
                ? String.join(operator, operands)
                : grouped(operands.subList(0, split), operator) + operator + "("
                        + grouped(operands.subList(split, operands.size()), operator) + ")";
    }

    private static long count(Search search, String expression) {
        return search.over(Document.of(Language.JAVA, "class A { int x = " + expression + "; }"))
                .count();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void orderedOperandsMatchAsARegexDoes(boolean isWholePattern) {
        for (int round = 0; round < 150; round++) {
            List<String> shapes = letters(2 + random.nextInt(5), "a", "b", "c", "$$$");
            String pattern = String.join(" && ", shapes);
            String regex = String.join("", shapes).replace("$$$", ".*");
            Search search =
                    Search.code(isWholePattern ? pattern : "f(" + pattern + ")").language(Language.JAVA);
            for (int sample = 0; sample < 10; sample++) {
                List<String> operands = letters(2 + random.nextInt(sample == 0 ? 60 : 6), "a", "b", "c");
                String code = "f(" + (isWholePattern ? String.join(" && ", operands) : grouped(operands, " && ")) + ")";

                // A whole pattern matches any start of the chain that is an operation, and so has two operands.
                assertEquals(
                        String.join("", operands).matches(isWholePattern ? ".*" + regex + "(?<=..).*" : regex),
                        count(search, code) > 0,
                        pattern + " on " + code);
            }
        }
    }

    @Test
    void flagsMatchAsABagDoes() {
        for (int round = 0; round < 150; round++) {
            List<String> shapes = letters(2 + random.nextInt(3), "a", "b", "c", "$$$");
            Search search = Search.code("f(" + grouped(shapes, " | ") + ")").language(Language.JAVA);
            for (int sample = 0; sample < 10; sample++) {
                List<String> operands = letters(1 + random.nextInt(5), "a", "b", "c");
                List<String> left = new ArrayList<>(operands);
                boolean hasAll = shapes.stream().allMatch(shape -> shape.equals("$$$") || left.remove(shape));
                String code = "f(" + grouped(operands, " | ") + ")";

                assertEquals(
                        hasAll && (left.isEmpty() || shapes.contains("$$$")),
                        count(search, code) > 0,
                        shapes + " on " + code);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '¦',
            value = {
                "&& ¦ b && a && $$$ && a",
                "&& ¦ f(b && $$$ && $X && $$$ && $Y && $$$)",
                "+ ¦ b + $$$ + a + $$$ + a",
                "| ¦ b | a",
                "| ¦ f($X | $Y | b | $$$)"
            })
    void aLongChainIsNotRefusedForItsAttempts(String operator, String pattern) {
        String chain = "a" + (" " + operator + " a").repeat(Integer.getInteger("operands", 4000));

        assertEquals(0, count(Search.code(pattern).language(Language.JAVA), "b.f(" + chain + ") + f(" + chain + ")"));
    }
}
