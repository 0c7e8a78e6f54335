package dev.greph.internal.run;

import dev.greph.files.Globs;
import dev.greph.index.Indexes;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.internal.files.walk.Walker;
import dev.greph.internal.index.cache.OpenIndexes;
import dev.greph.internal.index.format.IndexStore;
import dev.greph.internal.index.query.IndexPlan;
import dev.greph.internal.run.lines.FunctionContext;
import dev.greph.internal.source.Source;
import dev.greph.internal.text.match.LineTerminator;
import dev.greph.text.SearchOptions;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One pass over a request's files or sources, with a {@link ScanWorker} on each thread. */
final class Scan implements Supplier<ScanWorker> {
    private final Request request;
    private final RunContext context;
    private final Supplier<? extends ResultVisitor> visitors;
    private final ResultLimit limit;
    private final @Nullable ArchiveScope archives;

    Scan(Request request, RunContext context, Supplier<? extends ResultVisitor> visitors) {
        this.request = request;
        this.context = context;
        this.visitors = visitors;
        limit = new ResultLimit(request.limit());
        archives = request.sources() == null && request.scope().archives() ? new ArchiveScope(request.scope()) : null;
    }

    /** Returns the worker for one more thread. */
    @Override
    public ScanWorker get() {
        return new ScanWorker(request, context, visitors.get(), limit, archives);
    }

    RunReport run() throws IOException {
        if (request.sources() != null) {
            visitSources(request.sources());
            return reportWithoutIndex(List.of());
        }
        Indexes indexes = request.resources().indexes();
        boolean indexable = indexes != null && !mustReadEveryFile();
        IndexPlan plan = indexes == null ? null : indexable ? plan(indexes) : listingPlan(indexes);
        WalkRequest files = archives == null ? request.files() : request.files().withScope(archives.walked());
        files = context.symbols == null ? files : files.filtered(SymbolStage::isSource);
        Walker.run(context.changes == null ? files : context.changes.narrow(files), plan, this);
        if (plan == null || !indexable) {
            return reportWithoutIndex(
                    indexes == null ? List.of() : List.of("not using an index: this search must read every file"));
        }
        List<String> notes = plan.notes();
        return new RunReport(
                limit.isExceeded(),
                plan.filesSkipped(),
                plan.filesSearched(),
                notes.isEmpty() ? List.of("not using an index: none covers these paths") : notes,
                plan.warnings());
    }

    /** Scans ahead of the search itself. Problems are dropped, since only those of the run's last scan are reported. */
    static void prepare(Request request, RunContext context, ResultVisitor.FileAction action) throws IOException {
        new Scan(request, context, () -> ResultVisitor.of(problem -> {}, action)).run();
    }

    private RunReport reportWithoutIndex(List<String> notes) {
        return new RunReport(limit.isExceeded(), 0, 0, notes, List.of());
    }

    private void visitSources(List<Source> sources) throws IOException {
        ScanWorker worker = get();
        try {
            boolean goesOn = true;
            for (int i = 0; goesOn && i < sources.size(); i++) {
                goesOn = worker.visit(sources.get(i));
            }
        } finally {
            worker.close();
        }
    }

    /** Whether no index may skip a file. An index describes the bytes on disk, and can only tell which files may have a match. */
    private boolean mustReadEveryFile() {
        SearchOptions options = request.options().lines();
        return (request.query().isNothing() && !request.visitsEveryFile())
                || request.query().symbol() != null
                || request.decompresses()
                || archives != null
                || context.changes != null
                || options.inverted()
                || options.passthrough()
                || options.encoding().isPresent();
    }

    /** Even a search that reads every file gains from a watched index, which knows the entries of each directory. */
    private @Nullable IndexPlan listingPlan(Indexes indexes) {
        var cache = (OpenIndexes) indexes.cache().orElse(null);
        return cache == null
                ? null
                : new IndexPlan(
                        new IndexStore(indexes.folder()),
                        cache,
                        IndexPlan.Purpose.ALL_TEXT,
                        false,
                        () -> Requirement.NONE,
                        environment());
    }

    private Map<String, String> environment() {
        Map<String, String> chosen = request.scope().environment().orElse(null);
        return chosen == null ? System.getenv() : chosen;
    }

    private IndexPlan plan(Indexes indexes) {
        Query query = request.query();
        boolean everyFile = request.visitsEveryFile() || request.options().summarizesEverySource();
        IndexPlan.Purpose purpose =
                query.text() == null || query.conditions().hasRegions() || request.functions() != FunctionContext.NONE
                        ? IndexPlan.Purpose.CODE
                        : everyFile ? IndexPlan.Purpose.ALL_TEXT : IndexPlan.Purpose.MATCHING_TEXT;
        boolean byLine = query.text() != null
                && !request.readsWholeFiles()
                && !query.spansLines()
                && query.text().compiled.lineTerminator != LineTerminator.NUL;
        var plan = new IndexPlan(
                new IndexStore(indexes.folder()),
                (OpenIndexes) indexes.cache().orElse(null),
                purpose,
                byLine,
                () -> purpose == IndexPlan.Purpose.CODE && everyFile ? Requirement.NONE : query.requirement(),
                environment());
        // Planning asks about every language in the index, and the run then counts each as encountered. That would be
        // wrong if globs or types excluded all the files of a language.
        boolean filtered = !request.scope().globs().equals(Globs.of())
                || !request.scope().types().equals(Globs.of());
        RuleSet rules = query.rules();
        if (rules != null && rules.dependsOnExtensions() && !everyFile && !filtered) {
            plan.requireByLanguage(language -> rules.requirementOf(context.rulesFor(rules, language)));
        }
        return plan;
    }
}
