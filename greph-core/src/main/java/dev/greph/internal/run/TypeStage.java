package dev.greph.internal.run;

import dev.greph.code.QueryException;
import dev.greph.code.SourceText;
import dev.greph.internal.code.condition.TypeCondition;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.lang.java.types.Question;
import dev.greph.internal.lang.java.types.TypeChecker;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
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
        if (query.conditions().types().stream().anyMatch(TypeCondition::needsCompiler)
                && query.language() != TypeChecker.LANGUAGE) {
            throw new QueryException(
                    "conditions on types are for " + TypeChecker.LANGUAGE + ", and not for " + query.language());
        }
        checker = new TypeChecker(
                request.javaProject(), request.files().roots().get(0).path());
        if (context.readsBase) {
            checker.showVersions(Objects.requireNonNull(context.changes));
        }
        filter = new TypeFilter(checker, query.conditions().types());
    }

    /** Returns a filter that has the answers. A stream can be read only once, so the filter asks about that later. */
    TypeFilter askCompiler() throws IOException {
        request.resources().begin("matching by syntax");
        Scan.prepare(request.withQuery(request.query().bySyntaxAlone()), context, file -> {
            if (canBeReadTwice(file)) {
                List<Hit> hits = filter.withoutPlainFailures(file.source(), file.allMatches());
                filter.noteCandidates(file.source(), hits);
                Set<Question> questions = filter.questionsOf(hits);
                if (!questions.isEmpty()) {
                    checker.announce(TypeFilter.treeOf(hits), file.source().file, questions);
                }
            }
        });
        request.resources().begin("resolving types");
        checker.answerAnnounced();
        requireKnownTypes();
        return filter;
    }

    private boolean canBeReadTwice(VisitedFile file) {
        return request.sources() != null || file.entry().isRegularFile();
    }

    /**
     * Looks up the types that no match has asked about, so that a misspelt type is an error even where nothing matches. The types
     * of rules are not looked up if no searched file is in Java, as in a commit of other files.
     */
    private void requireKnownTypes() throws IOException {
        var meetsJava = new AtomicBoolean();
        var meetsStream = new AtomicBoolean();
        Queue<String> inMemory = new ConcurrentLinkedQueue<>();
        Scan.prepare(request.withQuery(Query.NOTHING), context, file -> {
            if (!canBeReadTwice(file)) {
                meetsStream.set(true);
            } else if (request.sources() != null) {
                SourceText text = file.source().text();
                inMemory.add(text.text(0, text.bytes().length));
            } else if (file.language() == TypeChecker.LANGUAGE) {
                meetsJava.set(true);
            }
        });
        List<TypeCondition> conditions =
                new ArrayList<>(request.query().conditions().types());
        for (CompiledRule rule : request.query().typedRules()) {
            // A rule for a newer Java may name types that the running JDK does not have yet.
            if ((meetsJava.get() || !inMemory.isEmpty())
                    && rule.minimumRelease <= Runtime.version().feature()) {
                conditions.addAll(rule.typeConditions);
            }
        }
        // A stream may declare the type itself, and it has not been read yet.
        for (TypeCondition condition : meetsStream.get() ? List.<TypeCondition>of() : conditions) {
            checker.requireKnown(condition, List.copyOf(inMemory));
        }
    }
}
