package dev.greph.internal.code.tree;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SubtreeReaderTest {
    private static final String[] PIECES =
            ("a|b|f(|)|{|}|[|]|;|,|:|=|.|+|<|>|</|/|\"s\"|'|1|\n|\n  | |if |class |def |fn |let |return "
                            + "|// c\n|# c\n|/* c */|é|$x|<?php |end\n|- |->")
                    .split("\\|");

    static Stream<Language> languages() {
        return Stream.of(Language.values()).filter(Language::isSupported);
    }

    /** Falling back on the cursor changes no result, but doubles the time of a search. */
    @Test
    void recognisesTheRuntimeThatWeShip() {
        assumeTrue(NativeMemory.isReadable());
        Grammar grammar = Grammar.of(Language.GO);
        try (var parser = new TreeSitterParser()) {
            assertTrue(SubtreeReader.isUsable(grammar, parser));
        }
    }

    /** Random tokens give errors, missing nodes and extras, which is where the two could part. */
    @ParameterizedTest
    @MethodSource("languages")
    void agreesWithTheCursor(Language language) {
        assumeTrue(NativeMemory.isReadable());
        var random = new Random(14);
        try (var parser = new TreeSitterParser()) {
            for (int round = 0; round < 60; round++) {
                String text = Stream.generate(() -> PIECES[random.nextInt(PIECES.length)])
                        .limit(random.nextInt(30))
                        .collect(Collectors.joining());

                assertTrue(SubtreeReader.agreesWithCursor(Grammar.of(language), parser, SourceText.of(text)), text);
            }
        }
    }
}
