package dev.greph.internal.run;

import dev.greph.code.QueryException;
import dev.greph.code.SourceText;
import dev.greph.files.FileProblem;
import dev.greph.files.Turn;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.lang.java.types.Question;
import dev.greph.internal.lang.java.types.TypeChecker;
import dev.greph.internal.lang.java.types.TypeCondition;
import dev.greph.internal.lang.java.types.TypeInventory;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * The stage that asks the compiler about types. It scans the files by syntax alone, and hands over the questions of all
 * their matches together. So the compiler starts once, and has answered before a rewrite changes any file.
 */
final class TypeStage {
    private final Request request;
    private final RunContext context;
    private final TypeChecker checker;
    private final TypeFilter filter;

    TypeStage(Request request, RunContext context) {
        this.request = request;
        this.context = context;
        Query query = request.query();
        if (!query.conditions().types().isEmpty() && query.language() != TypeChecker.LANGUAGE) {
            throw new QueryException(
                    "conditions on types are for " + TypeChecker.LANGUAGE + ", and not for " + query.language());
        }
        checker = new TypeChecker(request.javaProject());
        if (context.readsBase) {
            checker.showVersions(Objects.requireNonNull(context.changes)::oldContentIfModified);
        }
        filter = new TypeFilter(checker, query.conditions().types());
    }

    /** Returns a filter that has the answers. A stream can be read only once, so the filter asks about that later. */
    TypeFilter askCompiler() throws IOException {
        Set<String> askedTypes = ConcurrentHashMap.newKeySet();
        scan(request.query().bySyntaxAlone(), file -> {
            if (canBeReadTwice(file)) {
                List<Hit> hits = file.allMatches();
                Set<Question> questions = filter.questionsOf(hits);
                questions.forEach(question -> askedTypes.add(question.type()));
                if (!questions.isEmpty()) {
                    checker.announce(TypeFilter.treeOf(hits), file.source().file, questions);
                }
            }
        });
        checker.answerAnnounced();
        // The compiler has looked up only the types that some match asked about.
        // The others are looked up here, so that a misspelt type is an error even where nothing matches.
        for (TypeCondition condition : request.query().conditions().types()) {
            if (askedTypes.add(condition.type())) {
                requireKnown(condition, false);
            }
        }
        for (CompiledRule rule : request.query().typedRules()) {
            for (TypeCondition condition : rule.typeConditions) {
                // A rule for some paths may name a type that only the module at those paths has.
                boolean isExempt = rule.isLimitedByPath() && !new TypeInventory(condition.type()).belongsToJdk();
                if (!isExempt && askedTypes.add(condition.type())) {
                    requireKnown(condition, true);
                }
            }
        }
        return filter;
    }

    private boolean canBeReadTwice(VisitedFile file) {
        return request.sources() != null || file.entry().isRegularFile();
    }

    /** A rule's type is not looked up if no searched file is in its language, as in a commit of other files. */
    private void requireKnown(TypeCondition condition, boolean isOfRule) throws IOException {
        var type = new TypeInventory(condition.type());
        if (type.isBuiltIn()) {
            return;
        }
        var meetsLanguage = new AtomicBoolean();
        var mayBeInSources = new AtomicBoolean();
        scan(Query.NOTHING, file -> {
            if (!canBeReadTwice(file)) {
                mayBeInSources.set(true);
            } else if (!mayBeInSources.get()
                    && (request.sources() != null || file.language() == TypeChecker.LANGUAGE)) {
                meetsLanguage.set(true);
                SourceText text = file.source().text();
                mayBeInSources.compareAndSet(false, type.isIn(text.text(0, text.bytes().length)));
            }
        });
        if (!mayBeInSources.get() && (meetsLanguage.get() || !isOfRule || type.belongsToJdk())) {
            checker.requireKnown(condition, request.files().roots().get(0).path());
        }
    }

    private interface FileAction {
        void accept(VisitedFile file) throws IOException;
    }

    private void scan(Query query, FileAction action) throws IOException {
        var visitor = new ResultVisitor() {
            @Override
            public boolean visit(VisitedFile file) throws IOException {
                action.accept(file);
                return true;
            }

            /** The run's last scan meets the same problems, and reports them. */
            @Override
            public boolean problem(FileProblem problem, Turn turn) {
                return true;
            }
        };
        new Scan(request.withQuery(query), context, () -> visitor).run();
    }
}
