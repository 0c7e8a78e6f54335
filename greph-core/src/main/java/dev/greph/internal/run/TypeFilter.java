package dev.greph.internal.run;

import dev.greph.code.Span;
import dev.greph.files.FileProblem;
import dev.greph.internal.code.condition.Answer;
import dev.greph.internal.code.condition.TypeCondition;
import dev.greph.internal.code.names.Constants;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.types.Question;
import dev.greph.internal.lang.java.types.SourceChecksum;
import dev.greph.internal.lang.java.types.TypeChecker;
import dev.greph.internal.source.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Holds one run's matches against their conditions on types. All the run's threads share it. */
final class TypeFilter {
    private static final int MAX_NAMED = 8;
    private static final Answer NOT_YET_KNOWN = new Answer(false, "");

    /** Null if the conditions only ask whether something is constant. */
    private final @Nullable TypeChecker checker;

    private final List<TypeCondition> ofQuery;

    /** For each name that could not be resolved, the number of matches that were left out because of it. */
    private final Map<String, Integer> unresolved = new ConcurrentSkipListMap<>();

    /** For each source that the scan by syntax has seen, the sorted offsets at which a match may meet its conditions. */
    private final Map<SourceChecksum, int[]> candidateStarts = new ConcurrentHashMap<>();

    /** A match that was left out, because a name in or around it could not be resolved. */
    record Undecided(Hit hit, String missing) {}

    TypeFilter(@Nullable TypeChecker checker, List<TypeCondition> ofQuery) {
        this.checker = checker;
        this.ofQuery = ofQuery;
    }

    /** Records all the matches by syntax that a source has left, so that later scans need look nowhere else. */
    void noteCandidates(Source source, List<Hit> hits) {
        candidateStarts.put(
                SourceChecksum.of(source.text()),
                hits.stream().mapToInt(hit -> hit.span().start()).sorted().toArray());
    }

    /** Returns the sorted offsets at which a source can have a match, or null if no scan has seen it as it is now. */
    int @Nullable [] candidateStartsIn(Source source) {
        return candidateStarts.isEmpty() ? null : candidateStarts.get(SourceChecksum.of(source.text()));
    }

    /** Returns those of one source's matches whose conditions hold, and adds those that cannot be decided to a list. */
    List<Hit> keep(Source source, List<Hit> hits, List<Undecided> undecided) {
        List<Hit> candidates = withoutPlainFailures(source, hits);
        Function<Hit, Answer> releaseFits = releaseTest(source);
        Set<Question> questions = questionsOf(candidates);
        Map<Question, Answer> answers = new HashMap<>(
                questions.isEmpty()
                        ? Map.of()
                        : Objects.requireNonNull(checker).answer(treeOf(candidates), source.file, questions));
        List<Hit> kept = new ArrayList<>();
        for (Hit hit : candidates) {
            FoundMatch match = Objects.requireNonNull(hit.code());
            Function<Question, Answer> late = question -> Objects.requireNonNull(Objects.requireNonNull(checker)
                    .answer(match.tree, source.file, Set.of(question))
                    .get(question));
            var judge = new Judge(
                    match,
                    conditionsOf(hit),
                    question -> answers.computeIfAbsent(question, late),
                    releaseFits.apply(hit));
            FoundMatch sure = judge.find(Answer::holds);
            FoundMatch possible =
                    sure == null && checker != null ? judge.find(answer -> !answer.equals(Answer.NO)) : null;
            if (sure != null) {
                kept.add(Hit.of(source, sure));
            } else if (possible != null) {
                Answer answer = judge.evaluate(Bindings.resumed(possible.tree, possible.bindings));
                undecided.add(new Undecided(Hit.of(source, possible), Objects.requireNonNull(answer.missing())));
            }
        }
        return kept;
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
        FoundMatch match = Objects.requireNonNull(hit.code());
        Function<Question, Answer> byDeclarations = question -> Objects.requireNonNullElse(
                Objects.requireNonNull(checker).answerWithoutCompiler(match.tree, question), NOT_YET_KNOWN);
        return checker != null
                && new Judge(match, conditionsOf(hit), byDeclarations, Answer.YES)
                                .find(answer -> !answer.equals(Answer.NO))
                        == null;
    }

    private Function<Hit, Answer> releaseTest(Source source) {
        Map<Integer, Answer> byRelease = new HashMap<>(Map.of(0, Answer.YES));
        return hit -> {
            FoundMatch found = Objects.requireNonNull(hit.code());
            return byRelease.computeIfAbsent(
                    found.rule.minimumRelease,
                    release -> Objects.requireNonNull(checker).isWrittenFor(release, found.tree, source.file));
        };
    }

    /** Looks, among the ways in which a rule matches at one node, for one whose captures meet the conditions. */
    private record Judge(
            FoundMatch match, List<TypeCondition> conditions, Function<Question, Answer> answers, Answer releaseFits) {

        @Nullable
        FoundMatch find(Predicate<Answer> isEnough) {
            return match.meeting(
                    (name, first, last, bindings) -> match.occurrencesOf(name) > 1
                            || conditions.stream()
                                    .allMatch(
                                            condition -> !condition.variables().equals(List.of(name))
                                                    || isEnough.test(evaluate(condition, variable -> List.of(first)))),
                    captures -> isEnough.test(evaluate(captures)));
        }

        Answer evaluate(Bindings captures) {
            Answer ofAll = releaseFits;
            for (TypeCondition condition : conditions) {
                ofAll = ofAll.and(evaluate(condition, captures::elementsOf));
            }
            return ofAll;
        }

        private Answer evaluate(TypeCondition condition, Function<String, @Nullable List<Integer>> captures) {
            return condition.evaluate(
                    captures,
                    (node, type) -> type.equals(TypeCondition.CONSTANT)
                            ? Answer.of(Constants.of(match.tree).isConstant(node))
                            : answers.apply(questionOf(match.tree, node, type, condition)));
        }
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
                    FoundMatch match = Objects.requireNonNull(hit.code());
                    for (String type : clause.types()) {
                        for (int node : type.equals(TypeCondition.CONSTANT)
                                ? Set.<Integer>of()
                                : match.candidatesFor(clause.variable())) {
                            questions.add(questionOf(match.tree, node, type, condition));
                        }
                    }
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

    private static Question questionOf(FlatTree tree, int node, String type, TypeCondition condition) {
        return new Question(tree.start(node), tree.end(node), type, condition.origin());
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
        List<String> causes = new ArrayList<>(Objects.requireNonNull(checker).causes());
        if (causes.isEmpty() && !names.equals(List.of(String.valueOf(Answer.UNKNOWN_RELEASE.missing())))) {
            causes.add("add what is missing to the class path");
        }
        return List.of((count == 1 ? "1 match was" : count + " matches were")
                + " left out for an unknown type: cannot resolve " + String.join(", ", names)
                + (unresolved.size() > names.size() ? " and " + (unresolved.size() - names.size()) + " more" : "")
                + causes.stream().map(cause -> "; " + cause).collect(Collectors.joining()));
    }
}
