package dev.greph.internal.run;

import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.files.FileProblem;
import dev.greph.files.Scope;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.files.walk.Walker;
import dev.greph.internal.lang.java.imports.ProjectClasses;
import dev.greph.internal.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Takes a request through the stages of a run. */
public final class Pipeline {
    private Pipeline() {}

    /**
     * Runs a request with a visitor for each thread. The request's deadline and stop signal cover every stage, and no thread
     * outlives the call.
     *
     * @throws IOException only if a visitor throws it
     */
    public static RunReport run(Request request, Supplier<? extends ResultVisitor> visitors) throws IOException {
        Scope scope = request.scope();
        if (!scope.boundary().isEmpty()
                && (scope.archives()
                        || request.decompresses()
                        || !request.classPath().isEmpty()
                        || request.changedSince() != null)) {
            throw new IllegalStateException(
                    "archives, compressed files, a class path and git's history cannot be kept within a boundary");
        }
        return Watchdog.isNeededFor(request)
                ? Watchdog.supervise(request, () -> runStages(request, visitors))
                : runStages(request, visitors);
    }

    private static RunReport runStages(Request request, Supplier<? extends ResultVisitor> visitors) throws IOException {
        Query query = request.query();
        try (var context = new RunContext()) {
            if (query.rules() != null) {
                context.surroundings = new ProjectClasses(request::javaProject);
            }
            if (request.changedSince() != null) {
                request.resources().begin("comparing with git");
                context.changes = ChangeFilter.open(request, request.changedSince());
                if (request.comparesMatches()) {
                    context.baseMatches = BaseMatches.find(request, context.changes, context.surroundings);
                }
            }
            if (query.hasTypeConditions()) {
                context.types = query.needsCompiler()
                        ? new TypeStage(request, context).askCompiler()
                        : new TypeFilter(null, query.conditions().types());
            }
            if (query.symbol() != null) {
                request.resources().begin("resolving the symbol");
                context.symbols = new SymbolStage(request, query.symbol());
            }
            request.resources().begin("searching");
            RunReport report = new Scan(request, context, visitors).run();
            if (context.changes != null) {
                for (FileProblem problem : context.changes.problems()) {
                    visitors.get().problem(problem, ImmediateTurn.INSTANCE);
                }
            }
            if (query.pattern() != null && query.rules() != null) {
                requireValidPattern(request, query.rules(), context);
            }
            for (CompiledRule rule : query.rules() == null
                    ? List.<CompiledRule>of()
                    : query.rules().list()) {
                report = rule.mistakes.isEmpty() ? report : report.withWarnings(rule.mistakes);
            }
            if (!context.withUnknownRegions.isEmpty()) {
                report = report.withWarnings(List.of(context.unknownRegionsWarning()));
            }
            if (context.symbols != null) {
                report = report.withWarnings(context.symbols.advice);
            }
            return context.types == null ? report : report.withWarnings(context.types.advice());
        }
    }

    /** A pattern that suits none of the changed files is no mistake if it suits one of those that have not changed. */
    private static void requireValidPattern(Request request, RuleSet rules, RunContext context) throws IOException {
        try {
            context.requireValidSomewhere(rules);
        } catch (NoValidLanguage inTheSearchedFiles) {
            if (context.changes == null) {
                throw inTheSearchedFiles;
            }
            Walker.run(request.files(), null, () -> file -> {
                SourceLanguage language = request.query().languageOf(OsStrings.of(file.path()), file.isExplicit());
                if (language != null) {
                    context.rulesFor(rules, language);
                }
                return true;
            });
            context.requireValidSomewhere(rules);
        }
    }

    /** Returns a query's matches in one source in memory, as {@link #matchesIn(Request, Source, List)} does. */
    public static List<Hit> matchesIn(Query query, Source source) {
        List<FileProblem> problems = new ArrayList<>();
        List<Hit> hits = matchesIn(new Request.Builder(query).build(), source, problems);
        if (!problems.isEmpty()) {
            throw new QueryException(problems.get(0).message());
        }
        return hits;
    }

    /** Returns a request's matches in one source in memory, and adds to a list whatever could not be decided. */
    public static List<Hit> matchesIn(Request request, Source source, List<FileProblem> problems) {
        Request.Builder inMemory = request.toBuilder();
        inMemory.sources = List.of(source);
        List<Hit> hits = new ArrayList<>();
        try {
            run(inMemory.build(), () -> ResultVisitor.of(problems::add, file -> hits.addAll(file.matches())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return hits;
    }
}
