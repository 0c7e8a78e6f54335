package dev.greph;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Constraints and conditions on what a {@code $$$} has captured. */
class ListConditionTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            f($$$A)       | constraints: {A: {regex: key}}                                      | 3 4
            f($$$A)       | constraints: {A: {regex: '^1, .*"$'}}                               | 2
            f($$$A)       | constraints: {A: {regex: '^$'}}                                     | 1
            f($$$A)       | constraints: {A: {kind: string_literal}}                            | 2 3 4
            f($$$A)       | constraints: {A: {not: {kind: string_literal}}}                     | 1 5
            f($$$A)       | constraints: {A: {kind: string_literal, regex: key}}                | 4
            f($$$A)       | constraints: {A: {regex: key, not: {kind: identifier}}}             | 4
            f($$$A)       | constraints: {A: {any: [{kind: identifier}, {regex: '^$'}]}}        | 1 3
            f($$$A)       | constraints: {A: {matches: no-string}} | 1 5
            f($$$A, $$$B) | constraints: {B: {regex: '^"s"$'}}                                  | 2 3
            f("$$$A")     | constraints: {A: {regex: '^s'}}                                     |
            f("$$$A")     | constraints: {A: {regex: '^key$'}}                                  | 4
            f("$$$A")     | where: $A is constant                                               | 4
            f("$A")       | where: $A is constant                                               | 4
            f($$$A)       | where: $A is constant                                               | 1 2 4 5
            f($$$A)       | where: $$$A is not constant                                         | 3
            f($$$A)       | where: $A is String                                                 | 1 3 4
            f($$$A)       | where: $A is not String or int                                      | 5
            """)
    void aConditionOnAListTakesPartInTheMatch(String pattern, String condition, String lines) throws IOException {
        Rules rules = Rules.parse(
                "language: java\nrule: {pattern: '" + pattern
                        + "'}\nutils: {no-string: {not: {kind: string_literal}}}\n" + condition,
                "r.yml");
        Files.writeString(root.resolve("A.java"), """
                class A { void f(Object... all) {} void g(String key) {
                f();
                f(1, /* one */ "s");
                f(key, "s");
                f("key");
                f(1L);
                } }
                """);

        assertEquals(
                lines == null ? "" : lines,
                Search.rules(rules).under(root).list().stream()
                        .map(match -> String.valueOf(match.span().startLine()))
                        .collect(Collectors.joining(" ")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            py | def $F(): $$$B       | {kind: return_statement} | def a():\\n  return 1    | def b():\\n  g()
            go | func $F() { $$$B }   | {kind: return_statement} | func a() { g(); return } | func b() { g() }
            kt | fun $F() { $$$B }    | {pattern: g()}           | fun a() { h(); g() }     | fun b() { h() }
            kt | fun $F() { $$$B }    | {pattern: g()}           | fun a() = g()            | fun b() = h()
            js | () => { $$$B }       | {pattern: g()}           | () => { h(); g(); }      | () => { h(); }
            js | () => { $$$B }       | {regex: ^return}         | () => { return 1 }       | () => 1
            rs | f($$$B)              | {kind: block}            | fn a() { f({ 1 }); }     | fn b() { f(1); }
            """)
    void aConstraintOnABodySeesItsStatements(String language, String pattern, String test, String meets, String fails)
            throws IOException {
        Files.writeString(root.resolve("meets." + language), meets.replace("\\n", "\n") + "\n");
        Files.writeString(root.resolve("fails." + language), fails.replace("\\n", "\n") + "\n");
        String rule = "language: " + language + "\nrule: {pattern: '" + pattern + "'}\nconstraints: {B: %s}";

        for (var each : Map.of(test, "meets", "{not: " + test + "}", "fails").entrySet()) {
            assertEquals(
                    List.of(root.resolve(each.getValue() + "." + language).toString()),
                    Search.rules(Rules.parse(rule.formatted(each.getKey()), "r.yml")).under(root).list().stream()
                            .map(match -> match.span().source().name())
                            .toList());
        }
    }

    @ParameterizedTest
    @CsvSource({"a.py, f(k=1); f(k=x)", "a.kt, val a = f(k = 1) + f(k = x)", "a.rb, f(k: 1); f(k: x)"})
    void aNamedArgumentIsConstantIfItsValueIs(String name, String code) {
        Search calls = Search.code("f($$$A)").over(Document.of(name, code));

        assertEquals(1, calls.where("$$$A is constant").count());
    }
}
