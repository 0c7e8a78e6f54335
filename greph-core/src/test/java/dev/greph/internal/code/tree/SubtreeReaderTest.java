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
import org.junit.jupiter.params.provider.EnumSource;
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

    @ParameterizedTest
    @EnumSource(names = {"JAVA", "JAVASCRIPT", "TYPESCRIPT", "GO"})
    void shorteningCommentsChangesNoTree(Language language) {
        String comment = "/*" + " long é".repeat(12);
        String[] pieces = {
            comment + "*/",
            comment + "\n*/",
            comment,
            "f(1);",
            "x = \"" + comment + "*/\";",
            "return",
            "\n",
            "\n",
            "// " + comment,
            "'",
            "`",
            "a / 2;"
        };
        var random = new Random(17);
        Grammar grammar = Grammar.of(language);
        try (var parser = new TreeSitterParser()) {
            for (int round = 0; round < 400; round++) {
                String text = Stream.generate(() -> pieces[random.nextInt(pieces.length)])
                        .limit(random.nextInt(6))
                        .collect(Collectors.joining());
                SourceText source = SourceText.of(text);
                int length = source.bytes().length;

                assertTrue(
                        parser.parse(grammar, source, 0, length)
                                .isSameAs(parser.parse(grammar, source, source.bytes(), 0, length)),
                        text);
            }
        }
    }
}
