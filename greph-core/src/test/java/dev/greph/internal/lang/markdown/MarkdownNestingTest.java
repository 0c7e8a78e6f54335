package dev.greph.internal.lang.markdown;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.greph.code.ParseLimitException;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownNestingTest {
    private static void check(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        MarkdownNesting.check(bytes, 0, bytes.length);
    }

    @ParameterizedTest
    @ValueSource(strings = {">", "> ", "- ", "*\t", "1. ", "12) > "})
    void refusesDeepNestingOnOneLine(String opener) {
        assertThrows(ParseLimitException.class, () -> check("\uFEFF" + opener.repeat(250) + "a"));
        assertThrows(ParseLimitException.class, () -> check("text\r" + opener.repeat(250) + "a"));
    }

    @Test
    void refusesAListThatDeepensLineByLine() {
        assertThrows(
                ParseLimitException.class,
                () -> check(IntStream.range(0, 250)
                        .mapToObj(depth -> "  ".repeat(depth) + "- a\n")
                        .collect(Collectors.joining())));
    }

    @Test
    void admitsLongLinesThatOpenNothing() {
        assertDoesNotThrow(() -> check("-".repeat(999) + "\n" + " ".repeat(999) + "code\n" + "a > b - ".repeat(999)
                + "\n" + "> - a\n".repeat(999)));
    }
}
