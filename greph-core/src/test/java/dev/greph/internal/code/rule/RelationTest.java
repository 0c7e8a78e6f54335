package dev.greph.internal.code.rule;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.greph.code.Dialect;
import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.NodeMatcher;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.TreeParser;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A search that uses what earlier ones have noted must find what a plain one finds, whatever is bound. */
class RelationTest {
    private static final Grammar GRAMMAR = Grammar.of(Language.JAVASCRIPT);

    private final Random random = new Random(1);
    private final Bindings bindings = new Bindings(randomTree(), new HashMap<>());

    private FlatTree randomTree() {
        SourceText source = SourceText.of(
                Stream.generate(() -> expression(4) + ";\n").limit(40).collect(Collectors.joining()));
        try (var parser = new TreeParser()) {
            return parser.parse(GRAMMAR, source, 0, source.bytes().length);
        }
    }

    private String expression(int depth) {
        if (depth == 0 || random.nextInt(3) == 0) {
            return String.valueOf("abc12".charAt(random.nextInt(5)));
        }
        return Stream.generate(() -> expression(depth - 1))
                .limit(1 + random.nextInt(4))
                .collect(Collectors.joining(", ", random.nextBoolean() ? "f(" : "g(", ")"));
    }

    private static NodeMatcher read(String rule) {
        return new MatcherReader(GRAMMAR, new Utilities(Dialect.AST_GREP, List.of()))
                .read(YamlField.documents(rule, "r.yml").get(0).typed());
    }

    /** Compares a search of a node and a number of plain steps, with {@code $A} free or bound to various nodes. */
    private void assertSameAsPlain(IntBinaryOperator search) {
        NodeMatcher binder = read("pattern: $A");
        for (int round = 0; round < 20_000; round++) {
            bindings.undo(0);
            if (random.nextBoolean()) {
                binder.match(random.nextInt(bindings.tree.size()), bindings);
            }
            int node = random.nextInt(bindings.tree.size());
            int mark = bindings.mark();
            int expected = search.applyAsInt(node, Integer.MAX_VALUE);
            var bound = bindings.snapshot();
            bindings.undo(mark);

            assertEquals(expected, search.applyAsInt(node, 1 + random.nextInt(2)));
            assertEquals(bound, bindings.snapshot());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "kind: number",
                "kind: number, stopBy: end",
                "pattern: f($A), stopBy: end",
                "pattern: $A, stopBy: end",
                "kind: identifier, not: {pattern: $A}, stopBy: end",
                "pattern: 'g($B, $B)', stopBy: {pattern: f($$$)}",
                "kind: number, stopBy: {pattern: $A}",
                "has: {pattern: $A, stopBy: end}, stopBy: end"
            })
    @Tag("slow")
    void leapsOnlyOverWhatCannotMatch(String body) {
        for (String direction : new String[] {"inside", "has", "precedes", "follows"}) {
            var relation = (Relation) read(direction + ": {" + body + "}");

            assertSameAsPlain((node, steps) -> relation.find(node, bindings, steps, null));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"reverse: false", "reverse: true", "ofRule: {kind: number}", "ofRule: {pattern: $A}"})
    void remembersOnlyPositionsThatHoldForAll(String option) {
        var nthChild = (NthChild) read("nthChild: {position: 2n, " + option + "}");

        assertSameAsPlain((node, steps) -> nthChild.position(node, bindings, steps));
    }
}
