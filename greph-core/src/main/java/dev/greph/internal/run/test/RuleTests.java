package dev.greph.internal.run.test;

import com.fasterxml.jackson.databind.JsonNode;
import dev.greph.code.CodePattern;
import dev.greph.code.Severity;
import dev.greph.code.Span;
import dev.greph.files.FileProblem;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.code.rule.Example;
import dev.greph.internal.code.rule.ProjectSettings;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.run.Conditions;
import dev.greph.internal.run.Hit;
import dev.greph.internal.run.Pipeline;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.ResultVisitor;
import dev.greph.internal.run.explain.Explainer;
import dev.greph.internal.run.rewrite.RewriteRequest;
import dev.greph.internal.run.rewrite.Rewrites;
import dev.greph.rewrite.FileChange;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tests rules as a check runs them: with Greph's patterns, types and safe fixes. All the examples are searched in one run, so
 * that the compiler starts only once.
 */
public final class RuleTests {
    private final Request settings;
    private final RuleSet rules;
    private final TestSuites suites = new TestSuites();
    private final Map<String, TestCase> cases = new LinkedHashMap<>();
    private final List<Failure> failures = new ArrayList<>();

    /**
     * An example that a rule gets wrong.
     *
     * @param details the example, and what {@code --explain} or the fix makes of it
     * @param isUndecided whether the test could not be run, as opposed to having failed
     */
    public record Failure(String place, String ruleId, String message, String details, boolean isUndecided) {}

    /** How the tests went. */
    public record Summary(int cases, int rules, List<Failure> failures, List<String> untested, int snapshotsWritten) {}

    /** Takes a request for the rules, whose class path and options the examples get too. */
    public RuleTests(Request settings) {
        this.settings = settings;
        rules = Objects.requireNonNull(settings.query().rules());
    }

    /**
     * Runs the rules' own examples, and the test files in some directories.
     *
     * @param isComplete whether the rules are all that there are, so that a test for any other is a mistake
     * @param writesSnapshots whether a missing or different snapshot is written, and is then no failure
     */
    public Summary run(List<ProjectSettings.TestDirectory> directories, boolean isComplete, boolean writesSnapshots)
            throws IOException {
        Map<String, CompiledRule> byId = new LinkedHashMap<>();
        rules.list().forEach(rule -> byId.put(rule.id, rule.forExamples()));
        byId.values().forEach(rule -> rule.examples.forEach(example -> add(rule, example, null)));
        for (ProjectSettings.TestDirectory directory : directories) {
            suites.read(directory, false, id -> isComplete || byId.containsKey(id));
        }
        for (TestSuites.Suite suite : suites.suites) {
            CompiledRule rule = byId.get(suite.id());
            String place = OsStrings.of(suite.file());
            if (rule == null) {
                failures.add(new Failure(place, suite.id(), "there is no such rule", "", true));
                continue;
            }
            suite.valid().forEach(code -> add(rule, new Example(code, true, null, place), suite));
            suite.invalid().forEach(code -> add(rule, new Example(code, false, null, place), suite));
        }
        search();
        fix();
        Set<TestSuites.Suite> updated = new LinkedHashSet<>();
        for (TestCase each : cases.values()) {
            judge(each);
            if (each.suite != null
                    && !each.example.isValid()
                    && !each.matches.isEmpty()
                    && compareSnapshot(each, each.suite, writesSnapshots)) {
                updated.add(each.suite);
            }
        }
        for (TestSuites.Suite suite : updated) {
            suites.save(suite);
        }
        Set<String> tested = cases.values().stream().map(each -> each.rule.id).collect(Collectors.toSet());
        return new Summary(
                cases.size(),
                tested.size(),
                failures,
                byId.keySet().stream().filter(id -> !tested.contains(id)).toList(),
                updated.size());
    }

    private void add(CompiledRule rule, Example example, TestSuites.@Nullable Suite suite) {
        var added = new TestCase(rule, example, suite, cases.size());
        cases.put(added.source.name(), added);
    }

    private TestCase caseOf(String name) {
        return Objects.requireNonNull(cases.get(name));
    }

    private boolean isOwn(Hit hit) {
        return caseOf(hit.source().name()).rule.equals(Objects.requireNonNull(hit.code()).rule);
    }

    /** Returns a request for some cases, in each of which only its own rule counts. */
    private Request requestFor(Collection<TestCase> some, Predicate<Hit> filter) {
        RuleSet needed = rules.withRules(
                        some.stream().map(each -> each.rule).distinct().toList())
                .withSuppressions(Severity.OFF, Severity.OFF);
        Request.Builder request = settings
                .withQuery(Query.of(needed)
                        .with(Conditions.NONE.withFilter(this::isOwn).withFilter(filter)))
                .toBuilder();
        request.sources = some.stream().map(each -> each.source).toList();
        return request.build();
    }

    private void search() throws IOException {
        ResultVisitor visitor = ResultVisitor.of(this::note, file -> {
            TestCase visited = caseOf(file.name());
            visited.matches.addAll(Hit.codeOf(file.matches()));
            visited.isUndecided = file.undecidedMatches().stream().anyMatch(this::isOwn);
        });
        Pipeline.run(requestFor(cases.values(), hit -> true), () -> visitor);
    }

    /** Fails an undecided example. That another rule is undecided on it is no concern of its test. */
    private void note(FileProblem problem) {
        TestCase visited = caseOf(problem.path());
        if (visited.isUndecided) {
            fail(visited, "cannot be decided: " + problem.reason(), "", true);
        }
    }

    /** A rule's own example gets all its fixes. A snapshot has only the first, as in ast-grep. */
    private void fix() throws IOException {
        List<TestCase> fixable = cases.values().stream()
                .filter(each -> each.rule.hasFix()
                        && !each.matches.isEmpty()
                        && (each.suite != null || each.example.fixed() != null))
                .toList();
        Request request = requestFor(fixable, hit -> {
            TestCase own = caseOf(hit.source().name());
            return own.suite == null || hit.span().equals(own.matches.get(0).span());
        });
        for (FileChange change :
                Rewrites.plan(RewriteRequest.withFixes(request)).changes()) {
            caseOf(change.source().name()).change = change;
        }
    }

    private void judge(TestCase tested) {
        String expected = tested.example.fixed();
        if (tested.isUndecided) {
            return;
        } else if (tested.example.isValid() && !tested.matches.isEmpty()) {
            Span span = tested.matches.get(0).span();
            fail(
                    tested,
                    "reports valid code",
                    "On line " + (span.startLine() + 1) + " it matches:\n"
                            + span.text().indent(2),
                    false);
        } else if (!tested.example.isValid() && tested.matches.isEmpty()) {
            fail(tested, "does not report invalid code", whyNoMatch(tested), false);
        } else if (expected != null
                && !expected.strip().equals(tested.fixedCode().strip())) {
            fail(
                    tested,
                    "fixes the code otherwise than expected",
                    "Expected:\n" + expected.indent(2) + "The fix gives:\n"
                            + tested.fixedCode().indent(2) + skipsOf(tested),
                    false);
        }
    }

    private static String skipsOf(TestCase tested) {
        return tested.change == null
                ? ""
                : tested.change.skipped().stream()
                        .map(skip -> "Skipped on line "
                                + skip.substring(tested.source.name().length() + 1) + "\n")
                        .collect(Collectors.joining());
    }

    /** Returns whether the snapshot was changed. A case without one is tested only for being reported. */
    private boolean compareSnapshot(TestCase tested, TestSuites.Suite suite, boolean writes) {
        Map<String, JsonNode> stored = suites.snapshotsOf(suite.id());
        JsonNode expected = stored.get(tested.example.code());
        JsonNode actual = tested.snapshot();
        if (writes) {
            return !actual.equals(stored.put(tested.example.code(), actual));
        } else if (expected != null && !expected.equals(actual)) {
            fail(
                    tested,
                    "differs from its snapshot; --write accepts the new one",
                    "The snapshot:\n" + Snapshots.text(expected, "  ") + "Now:\n" + Snapshots.text(actual, "  ")
                            + skipsOf(tested),
                    false);
        }
        return false;
    }

    private String whyNoMatch(TestCase tested) {
        CompiledRule rule = tested.rule;
        if (!rule.typeConditions.isEmpty()
                && !rules.withRules(List.of(rule))
                        .scannerFor(rule.language, Path.of(""))
                        .scan(tested.source.parsed)
                        .isEmpty()) {
            return "The syntax fits, but not all of this holds: "
                    + rule.typeConditions.stream().map(Object::toString).collect(Collectors.joining(", ")) + "\n";
        }
        List<String> explanations = new ArrayList<>();
        for (String text : rule.patterns) {
            Query query = Query.of(
                    CodePattern.of(text).withLanguage(rule.language).withDialect(rule.dialect), rules.project());
            List<Hit> hits = Pipeline.matchesIn(query, tested.source);
            if (!hits.isEmpty()) {
                return "The pattern `" + text.strip() + "` matches on line "
                        + (hits.get(0).span().startLine() + 1)
                        + ", so another part of the rule, such as a constraint or a relation, does not hold.\n";
            }
            explanations.add(new Explainer(settings.withQuery(query))
                    .verdict(tested.source, likeliestLine(text, tested.example.code())));
        }
        return String.join("\n", explanations);
    }

    /** Returns the number of the example's line that has the most words of a pattern. */
    private static int likeliestLine(String pattern, String code) {
        List<String> words = List.of(pattern.split("\\$+\\w*|\\W+"));
        List<String> lines = code.lines().toList();
        return 1
                + IntStream.range(0, lines.size())
                        .boxed()
                        .max(Comparator.comparingLong(line ->
                                words.stream().filter(lines.get(line)::contains).count()))
                        .orElse(0);
    }

    private void fail(TestCase tested, String message, String details, boolean isUndecided) {
        failures.add(new Failure(
                tested.example.place(),
                tested.rule.id,
                message,
                "The example:\n" + tested.example.code().indent(2) + details,
                isUndecided));
    }
}
