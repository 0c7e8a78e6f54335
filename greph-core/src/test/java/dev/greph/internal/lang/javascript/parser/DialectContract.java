package dev.greph.internal.lang.javascript.parser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.Language;
import dev.greph.internal.code.tree.OwnParserContract;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/**
 * The tests of each dialect. The samples under {@code javascript} hold for all three, those under {@code typescript} for
 * both with types, and those under {@code tsx} for both with JSX. A dialect's {@code only.txt} has what it alone accepts.
 */
abstract class DialectContract extends OwnParserContract {
    private final List<Language> sampleDirectories;

    DialectContract(Language language, Language... sampleDirectories) {
        super(language);
        this.sampleDirectories = List.of(sampleDirectories);
    }

    @Override
    protected List<String> samples(String file) throws IOException {
        List<String> all = new ArrayList<>();
        for (Language directory : sampleDirectories) {
            all.addAll(samples(directory, file));
        }
        if (file.equals("accepted.txt")) {
            all.addAll(samples(language, "only.txt"));
        }
        return all;
    }

    @Test
    void acceptsLatin1InCommentsAndLiterals() {
        assertTrue(parsers.assertSameIfAccepted("/* é */ 'é' + `é` + /é/ // é\na".getBytes(ISO_8859_1)));
    }

    @Test
    void longChainsAreNoNesting() {
        assertNotNull(parsers.ours(("x = a" + " + b.c()".repeat(100_000) + ".d[0]".repeat(100_000)).getBytes(UTF_8)));
    }

    /** Each level is read as an expression and then again as parameters, which doubles the work on all that it holds. */
    @Test
    void declinesWhatWouldTakeExponentialTime() {
        assertTrue(parsers.assertSameIfAccepted(("(a = ".repeat(3) + "b" + ") => c".repeat(3)).getBytes(UTF_8)));
        assertNull(parsers.ours(("(a = ".repeat(60) + "b" + ") => c".repeat(60)).getBytes(UTF_8)));
    }

    @Test
    void everyCharacterThatItAcceptsInANameIsALetterToTreeSitter() {
        var source = new StringBuilder();
        for (int c = 0x80; c <= Character.MAX_VALUE; c++) {
            String name = Character.toString(c) + Character.toString(c) + ";";
            if (!Character.isSurrogate((char) c) && parsers.ours(name.getBytes(UTF_8)) != null) {
                source.append(name);
            }
        }
        assertTrue(source.indexOf("é") >= 0
                && parsers.assertSameIfAccepted(source.toString().getBytes(UTF_8)));
    }

    /** tree-sitter takes a word for a keyword wherever that keyword could stand, even if only a name fits what follows. */
    @Test
    void contextualKeywordsAreNamesOnlyWhereTreeSitterAgrees() throws IOException {
        List<String> places = samples(Language.JAVASCRIPT, "places-of-names.txt");
        int compared = 0;
        for (int kind = JsKind.IDENTIFIER + 1; JsTokens.isWord(kind); kind++) {
            String word = JsKind.VOCABULARY.name(kind).split(" ", -1)[0];
            for (String place : places) {
                compared +=
                        parsers.assertSameIfAccepted(place.replace("§", word).getBytes(UTF_8)) ? 1 : 0;
            }
        }
        assertTrue(compared > 5000, "only " + compared + " sources were compared");
    }

    /** Each line of {@code grammar.txt} adds alternatives to a rule. A rule's very first one refers to no other rule. */
    @Test
    void whateverItAcceptsOfGeneratedCodeIsTreeSitters() throws IOException {
        Map<String, List<String>> rules = new HashMap<>();
        for (String line : samples("grammar.txt")) {
            String[] sides = line.split(" → ", -1);
            rules.computeIfAbsent(sides[0], name -> new ArrayList<>()).addAll(List.of(sides[1].split(" ¦ ", -1)));
        }
        var random = new Random(SEED);
        int compared = 0;
        for (int round = 0; round < 4 * ROUNDS; round++) {
            String source = generate(rules, "statement", 3 + random.nextInt(4), random);
            compared += parsers.assertSameIfAccepted(source.getBytes(UTF_8)) ? 1 : 0;
        }
        assertTrue(compared > 2 * ROUNDS, "only " + compared + " sources were compared");
    }

    private static String generate(Map<String, List<String>> rules, String rule, int depth, Random random) {
        List<String> alternatives = rules.get(rule);
        String chosen = alternatives.get(depth == 0 ? 0 : random.nextInt(alternatives.size()));
        String[] parts = (random.nextInt(20) == 0 ? chosen.replaceFirst(" ", "\n") : chosen).split("[‹›]", -1);
        for (int part = 1; part < parts.length; part += 2) {
            parts[part] = generate(rules, parts[part], depth - 1, random);
        }
        return String.join("", parts);
    }

    /** Where the grammar allows two trees, the one that tree-sitter picks depends on what surrounds the expression. */
    @Test
    void ambiguousExpressionsAreAcceptedOnlyWhereTheirTreeIsCertain() throws IOException {
        List<String> layers = samples(Language.JAVASCRIPT, "ambiguous.txt");
        var random = new Random(SEED);
        int compared = 0;
        for (int round = 0; round < 4 * ROUNDS; round++) {
            String source = "§";
            for (String layer : layers) {
                String[] choices = layer.split(" ¦ ", -1);
                source = source.replace("§", choices[random.nextInt(choices.length)]);
            }
            compared += parsers.assertSameIfAccepted(source.getBytes(UTF_8)) ? 1 : 0;
        }
        assertTrue(compared > 300, "only " + compared + " sources were compared");
    }
}
