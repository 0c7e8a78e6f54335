package dev.greph.internal.code.pattern;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.SourceText;
import dev.greph.code.Strictness;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.TreeParser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExactPatternTest {
    private static final Grammar JAVA = Grammar.of(Language.JAVA);

    private static ExactPattern compile(String pattern, Strictness strictness) {
        return ExactPattern.compile(JAVA, pattern, null, strictness);
    }

    private static Bindings bindingsFor(String code) {
        SourceText source = SourceText.of(code);
        try (var parser = new TreeParser()) {
            return new Bindings(parser.parse(JAVA, source, 0, source.bytes().length), new HashMap<>());
        }
    }

    /** Returns each match's captures in brackets, and checks that each failed attempt left nothing bound. */
    private static String matches(ExactPattern pattern, String code) {
        Bindings bindings = bindingsFor(code);
        FlatTree tree = bindings.tree;
        var found = new StringBuilder();
        for (int node = 0; node < tree.size(); node++) {
            if (pattern.match(node, bindings) == FlatTree.NONE) {
                assertEquals(List.of(), bindings.snapshot());
                continue;
            }
            assertTrue(pattern.requirement().isMetBy(tree.source.bytes()));
            assertTrue(pattern.kinds() == null || pattern.kinds().get(tree.kind(node)));
            found.append(bindings.snapshot().stream()
                    .filter(binding -> !binding.name().equals(Bindings.UNMENTIONED))
                    .map(binding -> binding.name() + "="
                            + (binding.isEmpty()
                                    ? ""
                                    : tree.source.text(tree.start(binding.first()), tree.end(binding.last()))))
                    .distinct()
                    .collect(Collectors.joining(" ", "[", "]")));
            bindings.undo(0);
        }
        return found.toString();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "f($A)               # f(1); g(2); f(3, 4); f(f(5));        # [A=1][A=f(5)][A=5]",
                "f($_, $_)           # f(1, 2); f(3);                       # []",
                "f($$$A)             # f(); f(1, 2);                        # [A=][A=1, 2]",
                "f($A, $$$B)         # f(1, 2, 3);                          # [A=1 B=2, 3]",
                "f($$$A, 0)          # f(1, 2, 0); f(0, 1);                 # [A=1, 2]",
                "$A == $A            # x = a.b == a.b; x = a.b == a.c;      # [A=a.b]",
                "f(g($$$A), g($$$A)) # f(g(1, 2), g(1, 2)); f(g(1), g(1, 2)); # [A=1, 2]",
                "f($A)               # f(/* c */ 1);                        # [A=1]",
                "new $T<>($$$A)      # x = new A<>(1); x = new B(2);        # [T=A A=1]",
                "return $A;          # return 1; return;                    # [A=1]"
            })
    void bindsMetavariables(String pattern, String code, String expected) {
        assertEquals(expected, matches(compile(pattern, Strictness.SMART), code));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "CST       # f(a) # f(a); f(/* c */ a); f(b); # []",
                "AST       # f(a) # f(a); f(/* c */ a); f(b); # []",
                "SMART     # f(a) # f(a); f(/* c */ a); f(b); # [][]",
                "RELAXED   # f(a) # f(a); f(/* c */ a); f(b); # [][]",
                "SIGNATURE # f(a) # f(a); f(b); f(1);         # [][]"
            })
    void strictnessDecidesWhatMayDiffer(Strictness strictness, String pattern, String code, String expected) {
        assertEquals(expected, matches(compile(pattern, strictness), code));
    }

    @Test
    void aRepeatedMetavariableIgnoresLayout() {
        assertEquals("[A=g(1) A=g( 1 )]", matches(compile("f($A, $A)", Strictness.SMART), "f(g(1), g( 1 ));"));
    }

    @Test
    void aSelectorPicksPartOfAContext() {
        var pattern = ExactPattern.compile(JAVA, "class C { int $F = 0; }", "field_declaration", Strictness.SMART);

        assertEquals("[F=a]", matches(pattern, "class A { int a = 0; void f() { int b = 0; } }"));
    }

    @Test
    void requiresEveryNameOfThePattern() {
        ExactPattern pattern = compile("Thread.sleep($T)", Strictness.SMART);

        assertTrue(pattern.requirement().isMetBy("sleep Thread".getBytes(UTF_8)));
        assertFalse(pattern.requirement().isMetBy("Thread.yield()".getBytes(UTF_8)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a(); b();", "$$$A"})
    void refusesWhatIsNotOneNode(String pattern) {
        assertThrows(QueryException.class, () -> compile(pattern, Strictness.SMART));
    }

    @Test
    void aSnapshotOutlivesTheReuseOfItsEntries() {
        Bindings bindings = bindingsFor("a; b;");
        List<List<Bindings.Binding>> snapshots = new ArrayList<>();
        for (int node = 0; node < 2; node++) {
            compile("$A", Strictness.SMART).match(node, bindings);
            snapshots.add(bindings.snapshot());
            bindings.undo(0);
        }

        assertEquals(
                List.of(0, 1),
                snapshots.stream().map(bound -> bound.get(0).first()).toList());
    }
}
