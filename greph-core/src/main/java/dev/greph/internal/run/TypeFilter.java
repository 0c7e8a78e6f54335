package dev.greph.internal.run;

import dev.greph.code.Span;
import dev.greph.files.FileProblem;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.Bindings.Binding;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.types.Answer;
import dev.greph.internal.lang.java.types.Question;
import dev.greph.internal.lang.java.types.TypeChecker;
import dev.greph.internal.lang.java.types.TypeCondition;
import dev.greph.internal.source.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Holds one run's matches against their conditions on types. All the run's threads share it. */
final class TypeFilter {
    private static final int MAX_NAMED = 8;
    private static final Answer NOT_YET_KNOWN = new Answer(false, "");

    private final TypeChecker checker;
    private final List<TypeCondition> ofQuery;

    /** For each name that could not be resolved, the number of matches that were left out because of it. */
    private final Map<String, Integer> unresolved = new ConcurrentSkipListMap<>();

    /** A match that was left out, because a name in or around it could not be resolved. */
    record Undecided(Hit hit, String missing) {}

    TypeFilter(TypeChecker checker, List<TypeCondition> ofQuery) {
        this.checker = checker;
        this.ofQuery = ofQuery;
    }

    /** Returns those of one source's matches whose conditions hold, and adds those that cannot be decided to a list. */
    List<Hit> keep(Source source, List<Hit> hits, List<Undecided> undecided) {
        List<Hit> candidates = withoutPlainFailures(source, hits);
        Set<Question> questions = questionsOf(candidates);
        Map<Question, Answer> answers =
                questions.isEmpty() ? Map.of() : checker.answer(treeOf(candidates), source.file, questions);
        Function<Hit, Answer> releaseFits = releaseTest(source);
        return candidates.stream()
                .filter(hit -> holds(hit, releaseFits.apply(hit), answers, undecided))
                .toList();
    }

    /**
     * Drops the matches that fail without the compiler: by the source's own declarations, or because their rule needs a newer
     * Java. Such a rule's conditions may name types that the source's Java lacks.
     */
    List<Hit> withoutPlainFailures(Source source, List<Hit> hits) {
        Function<Hit, Answer> releaseFits = releaseTest(source);
        return hits.stream()
                .filter(hit -> !releaseFits.apply(hit).equals(Answer.NO) && !failsByDeclarations(hit))
                .toList();
    }

    private boolean failsByDeclarations(Hit hit) {
        FlatTree tree = Objects.requireNonNull(hit.code()).tree;
        return conditionsOf(hit).stream()
                .map(condition -> condition.evaluate((variable, type) -> {
                    Question question = questionOf(hit, condition, variable, type);
                    return question == null
                            ? null
                            : Objects.requireNonNullElse(checker.answerWithoutCompiler(tree, question), NOT_YET_KNOWN);
                }))
                .anyMatch(Answer.NO::equals);
    }

    private Function<Hit, Answer> releaseTest(Source source) {
        Map<Integer, Answer> byRelease = new HashMap<>(Map.of(0, Answer.YES));
        return hit -> {
            FoundMatch found = Objects.requireNonNull(hit.code());
            return byRelease.computeIfAbsent(
                    found.rule.minimumRelease, release -> checker.isWrittenFor(release, found.tree, source.file));
        };
    }

    private boolean holds(Hit hit, Answer releaseFits, Map<Question, Answer> answers, List<Undecided> undecided) {
        Answer ofAll = releaseFits;
        for (TypeCondition condition : conditionsOf(hit)) {
            ofAll = ofAll.and(condition.evaluate((variable, type) -> {
                Question question = questionOf(hit, condition, variable, type);
                return question == null ? null : answers.get(question);
            }));
        }
        String missing = ofAll.missing();
        if (missing != null) {
            undecided.add(new Undecided(hit, missing));
        }
        return ofAll.holds();
    }

    /** Describes a match that was left out, and counts it for the run's {@link #advice}. */
    FileProblem report(Undecided match) {
        unresolved.merge(match.missing, 1, Integer::sum);
        Span span = match.hit.span();
        return new FileProblem(
                FileProblem.Kind.UNRESOLVED_TYPE,
                span.source().toString(),
                "cannot resolve " + match.missing,
                0,
                span.startLine() + 1);
    }

    static FlatTree treeOf(List<Hit> hits) {
        return Hit.codeOf(hits).stream()
                .map(match -> match.tree)
                .filter(tree -> tree.grammar.language == TypeChecker.LANGUAGE)
                .findFirst()
                .orElseThrow();
    }

    Set<Question> questionsOf(List<Hit> hits) {
        Set<Question> questions = new HashSet<>();
        for (Hit hit : hits) {
            for (TypeCondition condition : conditionsOf(hit)) {
                for (TypeCondition.Clause clause : condition.clauses()) {
                    clause.types().stream()
                            .map(type -> questionOf(hit, condition, clause.variable(), type))
                            .filter(Objects::nonNull)
                            .forEach(questions::add);
                }
            }
        }
        return questions;
    }

    private List<TypeCondition> conditionsOf(Hit hit) {
        List<TypeCondition> conditions = new ArrayList<>(ofQuery);
        conditions.addAll(Objects.requireNonNull(hit.code()).rule.typeConditions);
        return conditions;
    }

    /** Returns null if the match has not bound the metavariable. */
    private static @Nullable Question questionOf(Hit hit, TypeCondition condition, String variable, String type) {
        FoundMatch found = Objects.requireNonNull(hit.code());
        Binding bound = Bindings.find(found.bindings, variable, false);
        return bound == null || bound.isEmpty()
                ? null
                : new Question(
                        found.tree.start(bound.first()), found.tree.end(bound.first()), type, condition.origin());
    }

    /** Returns a warning that names what is most often missing from the class path, if any match was left out. */
    List<String> advice() {
        int count = unresolved.values().stream().mapToInt(Integer::intValue).sum();
        if (count == 0) {
            return List.of();
        }
        List<String> names = unresolved.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(MAX_NAMED)
                .map(Map.Entry::getKey)
                .toList();
        List<String> causes = new ArrayList<>(checker.causes());
        if (causes.isEmpty() && !names.equals(List.of(String.valueOf(Answer.UNKNOWN_RELEASE.missing())))) {
            causes.add("add what is missing to the class path");
        }
        return List.of((count == 1 ? "1 match was" : count + " matches were")
                + " left out for an unknown type: cannot resolve " + String.join(", ", names)
                + (unresolved.size() > names.size() ? " and " + (unresolved.size() - names.size()) + " more" : "")
                + causes.stream().map(cause -> "; " + cause).collect(Collectors.joining()));
    }
}
