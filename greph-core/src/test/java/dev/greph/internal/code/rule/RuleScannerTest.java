package dev.greph.internal.code.rule;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.greph.code.Dialect;
import dev.greph.code.Language;
import dev.greph.code.Severity;
import dev.greph.code.SourceText;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.ParsedSource;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RuleScannerTest {
    private static final List<String> RULES = List.of(
            "rule: {pattern: $L.size()}",
            "rule: {pattern: $L.add($X)}",
            "rule: {pattern: new ArrayList<>()}",
            "rule: {pattern: 'throw new $E($$$A);'}",
            "rule: {pattern: $A == null}",
            "rule: {pattern: $A = $A}",
            "rule: {pattern: Thread.sleep($T)}",
            "rule: {any: [{pattern: List.of($$$)}, {pattern: Set.of($$$)}, {pattern: Map.of()}]}",
            "rule: {kind: catch_clause, has: {kind: type_identifier, regex: '(?i)ioexception', stopBy: end}}",
            "rule: {kind: return_statement, inside: {kind: while_statement, stopBy: end}}",
            "rule: {kind: identifier, regex: ^tree$, not: {inside: {kind: method_invocation}}}",
            "rule: {kind: ERROR}",
            "rule: {pattern: $A.$M()}\nconstraints: {M: {regex: ^(isEmpty|toList)$}}",
            "rule: {any: [{pattern: $A.length}, {pattern: $B.stream()}]}\nconstraints: {B: {regex: ^absent$}}");

    private static List<CompiledRule> compile(List<String> bodies) {
        List<CompiledRule> rules = new ArrayList<>();
        for (String body : bodies) {
            rules.addAll(RuleReader.rules(
                    "id: r" + rules.size() + "\nlanguage: java\n" + body,
                    "rules.yml",
                    new Utilities(Dialect.AST_GREP, List.of()),
                    fault -> {
                        throw fault;
                    }));
        }
        return rules;
    }

    private static RuleScanner scanner(List<CompiledRule> rules, Suppressions.Policy policy) {
        return new RuleScanner(rules, ProjectSettings.NONE, policy, Path.of(""));
    }

    private static ParsedSource java(String code) {
        return new ParsedSource(SourceText.of(code), Language.JAVA);
    }

    /** The scanner's plain twin, which tries every rule on every node. */
    private static List<String> tryEverything(List<CompiledRule> rules, FlatTree tree) {
        List<String> found = new ArrayList<>();
        for (int node = 0; node < tree.size(); node++) {
            for (CompiledRule rule : rules) {
                if (rule.match(node, new Bindings(tree, new HashMap<>())) != FlatTree.NONE) {
                    found.add(rule.id + " " + node);
                }
            }
        }
        return found;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 14, 42})
    void findsWhatTryingEverythingFinds(int count) throws IOException {
        List<CompiledRule> rules = compile(IntStream.range(0, count)
                .mapToObj(i -> RULES.get(i % RULES.size()))
                .toList());
        RuleScanner scanner = scanner(rules, Suppressions.Policy.IGNORED);
        List<String> sources = new ArrayList<>(List.of("class A { int ) a.size(); }", ""));
        try (Stream<Path> files = Files.list(Path.of("src/main/java/dev/greph/internal/code/pattern"))) {
            for (Path file : files.sorted().toList()) {
                sources.add(Files.readString(file));
            }
        }
        int matches = 0;
        for (String code : sources) {
            ParsedSource source = java(code);
            List<String> expected = tryEverything(rules, source.tree());

            assertEquals(
                    expected,
                    scanner.scan(source).stream()
                            .map(found -> found.rule.id + " " + found.node)
                            .toList());
            matches += expected.size();
        }
        assertTrue(matches > 0);
    }

    @Test
    void aConstraintNarrowsTheFilesOnlyIfItsMetavariableIsAlwaysBound() {
        List<CompiledRule> rules = compile(RULES.subList(12, 14));

        assertFalse(rules.get(0).requirement().isMetBy("a.size()".getBytes(UTF_8)));
        assertTrue(rules.get(1).requirement().isMetBy("a.length".getBytes(UTF_8)));
    }

    @Test
    void obeysASuppressionAndReportsAnUnusedOneWhereNoRuleCouldMatch() {
        RuleScanner scanner =
                scanner(compile(RULES.subList(0, 1)), new Suppressions.Policy(true, Severity.HINT, Severity.OFF));

        assertEquals(List.of(), scanner.scan(java("f();\n// ast-grep-ignore\na.size();")));
        assertEquals(
                "unused-suppression",
                scanner.scan(java("f();\n// ast-grep-ignore\ng();")).get(0).rule.id);
    }

    @Test
    void attemptsThatFailAllocateNothing() {
        RuleScanner scanner = scanner(
                compile(List.of(
                        "rule: {any: [{pattern: '$A.f($B, $B)'}, {pattern: 'f(g($$$A), g($$$A))'}]}",
                        "rule: {pattern: $A.f($$$B), inside: {kind: while_statement, stopBy: end}}",
                        "rule: {pattern: $A.f($$$B)}\nconstraints: {A: {kind: this}}")),
                Suppressions.Policy.IGNORED);
        int statements = 10_000;
        FlatTree tree = java("a.f(b, c); f(g(1), g(2));".repeat(statements)).tree();
        // Scanning within a tree skips the prefilter, whose vectors are allocated until the JIT has compiled it.
        scanner.scanWithin(tree, 0);
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        long before = threads.getCurrentThreadAllocatedBytes();
        List<FoundMatch> found = scanner.scanWithin(tree, 0);
        long allocated = threads.getCurrentThreadAllocatedBytes() - before;

        assertEquals(List.of(), found);
        assertTrue(allocated < statements, allocated + " bytes");
    }
}
