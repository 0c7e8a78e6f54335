package dev.greph.internal.code.rule;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.Rules;
import dev.greph.Search;
import dev.greph.code.Dialect;
import dev.greph.code.SourceText;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.ChildFilter;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.ParsedSource;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.test.RuleTests;
import dev.greph.rewrite.RewritePlan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the examples of the built-in rules, and holds {@code docs/catalogue.md} to them. */
class CatalogueTest {
    private static final Path PAGE = Path.of("../docs/catalogue.md");

    static Stream<String> names() {
        return Catalogue.all().stream().map(each -> Catalogue.PREFIX + each.name());
    }

    private static RuleSet load(List<String> names) throws IOException {
        return RuleSources.of(names, Path.of(""), Dialect.GREPH).load(List.of());
    }

    @ParameterizedTest
    @MethodSource("names")
    void everyRuleExplainsItselfAndPassesItsExamples(String name) throws IOException {
        RuleSet rules = load(List.of(name));
        var request = new Request.Builder(Query.of(rules));

        RuleTests.Summary outcome = new RuleTests(request.build()).run(List.of(), true, false);

        assertEquals(
                "",
                outcome.failures().stream()
                        .map(each ->
                                each.place() + ": " + each.ruleId() + ": " + each.message() + "\n" + each.details())
                        .collect(Collectors.joining("\n")));
        for (CompiledRule rule : rules.list()) {
            assertFalse(rule.messageText().isBlank() || rule.note == null, rule.id + " needs a message and a note");
            assertTrue(rule.examples.stream().anyMatch(Example::isValid), rule.id + " needs a valid example");
            assertTrue(
                    rule.examples.stream()
                            .anyMatch(each -> !each.isValid() && (each.fixed() != null || !rule.hasFix())),
                    rule.id + " needs an invalid example, with its fix");
        }
    }

    @ParameterizedTest
    @MethodSource("names")
    void theFilterOfChildrenAdmitsEveryMatch(String name) throws IOException {
        for (CompiledRule rule : load(List.of(name)).list()) {
            ChildFilter filter = rule.matcher.childFilter();
            for (Example example : filter == null ? List.<Example>of() : rule.examples) {
                FlatTree tree = new ParsedSource(SourceText.of(example.code()), rule.language).tree();
                for (int node = 0; node < tree.size(); node++) {
                    assertTrue(
                            rule.match(node, new Bindings(tree, new HashMap<>())) == FlatTree.NONE
                                    || filter.intersects(ChildFilter.of(tree, node)),
                            rule.id);
                }
            }
        }
    }

    @Test
    void aLoggerStaysIfTheTypeOfAMessageIsUnknown(@TempDir Path root) throws IOException {
        Files.writeString(root.resolve("A.java"), """
                import org.apache.log4j.Logger;
                class A { private Logger log = Logger.getLogger("a"); void f(org.absent.Gone gone) { log.info(gone.get()); } }
                """);

        RewritePlan plan =
                Search.rules(Rules.builtIn("slf4j")).under(root).fix().plan();

        assertEquals(List.of(), plan.changes());
        assertEquals(1, plan.problems().size());
    }

    @Test
    void theSetsCanRunTogether() throws IOException {
        assertFalse(load(names().toList()).list().isEmpty());
    }

    @Test
    void theManualListsEveryRule() throws IOException {
        var page = new StringBuilder("""
                # The built-in rules

                `--rules builtin:NAME` names one of these sets; see [Rules](rules.md). This page is generated from the rules.
                """);
        for (Catalogue catalogue : Catalogue.all()) {
            page.append("\n## " + catalogue.name() + "\n\n"
                            + catalogue.summary().strip())
                    .append(
                            catalogue.needs().isEmpty()
                                    ? ""
                                    : " The build needs " + catalogue.needs().strip() + ".")
                    .append("\n\n| Rule | Fix | What to do, and why |\n|---|---|---|\n");
            for (CompiledRule rule :
                    load(List.of(Catalogue.PREFIX + catalogue.name())).list()) {
                String advice = (rule.messageText().strip() + " " + rule.note)
                        .strip()
                        .replaceAll("\\s+", " ")
                        .replaceAll("[|<$*\\\\]", "\\\\$0");
                page.append("| `" + rule.id + "` | " + (rule.hasFix() ? "yes" : "") + " | " + advice + " |\n");
            }
        }
        Files.writeString(Path.of("target/catalogue.md"), page);

        assertEquals(page.toString(), Files.readString(PAGE), "copy greph-core/target/catalogue.md to docs");
    }
}
