package dev.greph.internal.code.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.Document;
import dev.greph.Node;
import dev.greph.code.Language;
import dev.greph.code.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LanguageFactsTest {
    static Stream<Language> languages() {
        return Stream.of(Language.values()).filter(Language::isSupported);
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyKindExistsInItsGrammar(Language language) {
        Grammar grammar = Grammar.of(language);
        LanguageFacts facts = grammar.facts;
        List<String> unknown = new ArrayList<>(facts.alikeKinds());
        for (Role role : Role.values()) {
            List<String> own = facts.selectors(role);
            // Nix has no facts but the conventions, which come first and may name kinds that a grammar lacks.
            int conventions = LanguageFacts.of(Language.NIX).selectors(role).size();
            for (String selector : own.subList(conventions, own.size())) {
                unknown.addAll(List.of(selector.replaceFirst("/\\*$", "")
                        .replaceFirst("/[<>]", "/")
                        .replaceFirst("('.+)_$", "$1")
                        .split("(?<=\\w)/", 2)));
            }
        }
        for (int kind = 0; kind < grammar.kindCount(); kind++) {
            unknown.removeAll(List.of((grammar.isNamed(kind) ? "" : "'") + grammar.kindName(kind)));
        }
        unknown.removeIf(name -> name.matches("\\w+:") && grammar.field(name.replace(":", "")) > 0);

        assertEquals(List.of(), unknown);
        assertTrue(facts.has(Role.COMMENT));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "JAVA       | int a; // X   | COMMENT",
                "JAVA       | f(\"X\");     | STRING",
                "JAVASCRIPT | `a${X}`       | CODE",
                "PYTHON     | f\"{a} X\"    | STRING",
                "ELIXIR     | <<X>>         | CODE",
                "ELIXIR     | ~s(X)         | STRING",
                "BASH       | cat <<< X     | CODE",
                "RUST       | /// X         | COMMENT"
            })
    void regionsFollowTheRolesOfKinds(Language language, String code, Region expected) {
        Node root = Document.of(language, code).root();

        assertEquals(expected, root.innermostAt(code.indexOf('X')).region());
    }

    @Test
    void everyConventionalKindExistsInSomeGrammar() {
        List<String> unknown = new ArrayList<>();
        Stream.of(Role.values()).map(LanguageFacts.of(Language.NIX)::selectors).forEach(unknown::addAll);
        languages().map(Grammar::of).forEach(grammar -> {
            for (int kind = 0; kind < grammar.kindCount(); kind++) {
                unknown.remove((grammar.isNamed(kind) ? "" : "'") + grammar.kindName(kind));
            }
        });

        assertEquals(List.of(), unknown);
    }
}
