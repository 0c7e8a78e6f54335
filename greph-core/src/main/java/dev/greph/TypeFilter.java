package dev.greph;

import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.Bindings.Binding;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.lang.java.types.Answer;
import dev.greph.internal.lang.java.types.Question;
import dev.greph.internal.lang.java.types.TypeChecker;
import dev.greph.internal.lang.java.types.TypeCondition;
import dev.greph.internal.lang.java.types.TypeInventory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Holds one run's matches against their conditions on types. It first runs the search by syntax alone, so that the
 * compiler is started once for all files, and has answered before a rewrite changes any. All the run's threads share it.
 */
final class TypeFilter {
    private static final int MAX_NAMED = 8;

    private final Search search;
    private final TypeChecker checker;

    /** How many matches each missing thing has cost. */
    private final Map<String, Integer> losses = new TreeMap<>();

    TypeFilter(Search search) {
        this.search = search;
        if (!search.query.typeConditions.isEmpty() && search.query.language != Language.JAVA) {
            throw new QueryException("conditions on types are for Java, and not for " + search.query.language);
        }
        checker = new TypeChecker(resolved(search.classPath), resolved(search.sourceRoots), this::javaFiles)
                .within(Boundary.of(search.scope));
    }

    private List<Path> resolved(List<String> paths) {
        return paths.stream()
                .map(path -> search.scope.workingDirectory().resolve(OsStrings.toPath(path)))
                .toList();
    }

    /** Finds the questions of all files that can be read twice, and has them answered. */
    void prepare() throws IOException {
        Set<String> askedTypes = ConcurrentHashMap.newKeySet();
        runQuietly(search.asking(search.query.bySyntaxAlone()), file -> {
            if (search.documents != null || file.entry().isRegularFile()) {
                List<Match> matches = file.allMatches();
                Set<Question> questions = questionsOf(matches);
                questions.forEach(question -> askedTypes.add(question.type()));
                if (!questions.isEmpty()) {
                    checker.announce(treeOf(matches), file.document().file().orElse(null), questions);
                }
            }
        });
        checker.answerAnnounced();
        // The compiler has looked for the types that a match asked about. A misspelt one must not pass for want of a
        // match.
        for (TypeCondition condition : search.query.typeConditions) {
            if (askedTypes.add(condition.type())) {
                requireKnown(condition, false);
            }
        }
        for (Rule rule : search.query.rules == null ? List.<Rule>of() : search.query.rules.list()) {
            for (TypeCondition condition : rule.compiled().typeConditions) {
                // A rule for some paths may name a type that only the module at those paths has.
                boolean isExempt =
                        rule.compiled().isLimitedByPath() && !new TypeInventory(condition.type()).belongsToJdk();
                if (!isExempt && askedTypes.add(condition.type())) {
                    requireKnown(condition, true);
                }
            }
        }
    }

    /** A rule's type is not looked for if there is no Java to check, as in a commit of other files. */
    private void requireKnown(TypeCondition condition, boolean isOfRule) throws IOException {
        var type = new TypeInventory(condition.type());
        if (type.isBuiltIn()) {
            return;
        }
        var meetsJava = new AtomicBoolean();
        var mayBeInSources = new AtomicBoolean();
        runQuietly(search.asking(Query.NOTHING), file -> {
            // What can be read only once is left for the search, in which the compiler is asked.
            boolean isStream = search.documents == null && !file.entry().isRegularFile();
            if (isStream) {
                mayBeInSources.set(true);
            } else if (!mayBeInSources.get()
                    && (search.documents != null || file.entry().name().endsWith(".java"))) {
                meetsJava.set(true);
                SourceText source = file.document().source();
                mayBeInSources.compareAndSet(false, type.isIn(source.text(0, source.bytes().length)));
            }
        });
        if (!mayBeInSources.get() && (meetsJava.get() || !isOfRule || type.belongsToJdk())) {
            checker.requireKnown(condition);
        }
    }

    /** Logs the warnings of a run with conditions on types, for a caller who gets values and no report. */
    static void log(Search search, SearchReport report) {
        if (search.query.hasTypeConditions()) {
            report.warnings()
                    .forEach(warning -> System.getLogger("dev.greph").log(System.Logger.Level.WARNING, warning));
        }
    }

    private Collection<Path> javaFiles() {
        Queue<Path> files = new ConcurrentLinkedQueue<>();
        try {
            if (search.documents == null) {
                runQuietly(search.asking(Query.NOTHING).under(search.scope.withArchives(false)), file -> {
                    // The declaration of a module does not tell a package.
                    String name = file.entry().name();
                    if (name.endsWith(".java")
                            && !name.equals("module-info.java")
                            && file.entry().isRegularFile()) {
                        files.add(file.entry().path());
                    }
                });
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    private interface FileAction {
        void accept(SearchedFile file) throws IOException;
    }

    /** Runs a search whose problems the real one will come to and report. */
    private static void runQuietly(Search preliminary, FileAction action) throws IOException {
        SearchVisitor visitor = file -> {
            action.accept(file);
            return true;
        };
        new SearchRun(preliminary, () -> visitor).visitAll();
    }

    /** Returns those of one document's matches whose conditions are known to hold. */
    List<Match> keep(Document document, List<Match> matches) {
        Set<Question> questions = questionsOf(matches);
        if (questions.isEmpty()) {
            return matches;
        }
        Map<Question, Answer> answers =
                checker.answer(treeOf(matches), document.file().orElse(null), questions);
        return matches.stream().filter(match -> holds(match, answers)).toList();
    }

    private boolean holds(Match match, Map<Question, Answer> answers) {
        String missing = null;
        for (Map.Entry<TypeCondition, Question> each : questionsOf(match).entrySet()) {
            Answer answer = Objects.requireNonNull(answers.get(each.getValue()));
            if (answer.missing() != null) {
                missing = answer.missing();
            } else if (answer.holds() == each.getKey().negated()) {
                return false;
            }
        }
        if (missing != null) {
            synchronized (losses) {
                losses.merge(missing, 1, Integer::sum);
            }
        }
        return missing == null;
    }

    private static FlatTree treeOf(List<Match> matches) {
        return matches.stream()
                .map(match -> Objects.requireNonNull(match.code).tree)
                .filter(tree -> tree.grammar.language == Language.JAVA)
                .findFirst()
                .orElseThrow();
    }

    private Set<Question> questionsOf(List<Match> matches) {
        Set<Question> questions = new HashSet<>();
        matches.forEach(match -> questions.addAll(questionsOf(match).values()));
        return questions;
    }

    /** Like a constraint, a condition says nothing about a match that has not bound its metavariable. */
    private Map<TypeCondition, Question> questionsOf(Match match) {
        FoundMatch found = Objects.requireNonNull(match.code);
        List<TypeCondition> conditions = new ArrayList<>(search.query.typeConditions);
        conditions.addAll(found.rule.typeConditions);
        Map<TypeCondition, Question> questions = new LinkedHashMap<>();
        for (TypeCondition condition : conditions) {
            Binding bound = Bindings.find(found.bindings, condition.variable(), false);
            if (bound != null && !bound.isEmpty()) {
                int node = bound.first();
                questions.put(
                        condition,
                        new Question(
                                found.tree.start(node), found.tree.end(node), condition.type(), condition.origin()));
            }
        }
        return questions;
    }

    /** Returns a report with a warning for the matches that were left out for want of a type, if there were any. */
    SearchReport addWarningTo(SearchReport report) {
        int count = losses.values().stream().mapToInt(Integer::intValue).sum();
        if (count == 0) {
            return report;
        }
        List<String> names = losses.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(MAX_NAMED)
                .map(Map.Entry::getKey)
                .toList();
        List<String> warnings = new ArrayList<>(report.warnings());
        warnings.add((count == 1 ? "1 match was" : count + " matches were")
                + " left out for an unknown type: cannot resolve "
                + String.join(", ", names)
                + (losses.size() > names.size() ? " and " + (losses.size() - names.size()) + " more" : "")
                + "; add what is missing to the class path");
        return new SearchReport(
                report.truncated(), report.filesSkipped(), report.filesSearched(), report.notes(), warnings);
    }
}
