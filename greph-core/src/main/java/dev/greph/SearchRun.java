package dev.greph;

import dev.greph.files.Globs;
import dev.greph.index.Indexes;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.files.walk.Walker;
import dev.greph.internal.index.OpenIndexes;
import dev.greph.internal.index.Plan;
import dev.greph.internal.index.Store;
import dev.greph.internal.text.match.LineTerminator;
import dev.greph.text.SearchOptions;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of a search: it plans the use of indexes, and walks the scope with a {@link SearchWorker} on each thread. */
final class SearchRun implements Supplier<SearchWorker> {
    private final Search search;
    private final Supplier<? extends SearchVisitor> visitors;
    private final ResultLimit limit;
    private final @Nullable ArchiveScope archives;

    SearchRun(Search search, Supplier<? extends SearchVisitor> visitors) {
        this.search = search;
        this.visitors = visitors;
        limit = new ResultLimit(search.limit);
        archives = search.documents == null && search.scope.archives() ? new ArchiveScope(search.scope) : null;
    }

    SearchReport run() throws IOException {
        SearchReport report =
                Watchdog.isNeededFor(search) ? Watchdog.supervise(search, this::checkAndVisit) : checkAndVisit();
        if (search.query.pattern != null && search.query.rules != null) {
            search.query.rules.requireUsable();
        }
        return report;
    }

    /** Returns the worker for one more thread. */
    @Override
    public SearchWorker get() {
        return new SearchWorker(search, visitors.get(), limit, archives);
    }

    private SearchReport checkAndVisit() throws IOException {
        if (!search.query.hasTypeConditions()) {
            return visitAll();
        }
        var types = new TypeFilter(search);
        types.prepare();
        Search checked = search.asking(search.query);
        checked.types = types;
        return types.addWarningTo(new SearchRun(checked, visitors).visitAll());
    }

    SearchReport visitAll() throws IOException {
        if (search.documents != null) {
            visitDocuments(search.documents);
            return reportWithoutIndex(List.of());
        }
        Indexes indexes = search.indexes;
        boolean indexable = indexes != null && !mustReadEveryFile();
        Plan plan = indexes == null ? null : indexable ? plan(indexes) : listingPlan(indexes);
        ChangeFilter changes = search.query.changes;
        Walker.run(
                archives != null ? archives.walked() : changes != null ? changes.narrowed() : search.scope, plan, this);
        if (plan == null || !indexable) {
            return reportWithoutIndex(
                    indexes == null ? List.of() : List.of("not using an index: this search must read every file"));
        }
        List<String> notes = plan.notes();
        return new SearchReport(
                limit.isExceeded(),
                plan.filesSkipped(),
                plan.filesSearched(),
                notes.isEmpty() ? List.of("not using an index: none covers these paths") : notes,
                plan.warnings());
    }

    private SearchReport reportWithoutIndex(List<String> notes) {
        return new SearchReport(limit.isExceeded(), 0, 0, notes, List.of());
    }

    private void visitDocuments(List<Document> documents) throws IOException {
        SearchWorker worker = get();
        try {
            boolean goesOn = true;
            for (int i = 0; goesOn && i < documents.size(); i++) {
                goesOn = worker.visit(documents.get(i));
            }
        } finally {
            worker.close();
        }
    }

    /** An index knows only the bytes on disk, and only which files may match. */
    private boolean mustReadEveryFile() {
        SearchOptions options = search.options;
        return (search.query.isNothing() && !search.visitsEveryFile)
                || search.decompresses
                || archives != null
                || options.inverted()
                || options.passthrough()
                || options.encoding().isPresent();
    }

    /** A watched index saves even such a search the listing of its folders. */
    private static @Nullable Plan listingPlan(Indexes indexes) {
        var cache = (OpenIndexes) indexes.cache().orElse(null);
        return cache == null
                ? null
                : new Plan(new Store(indexes.folder()), cache, Plan.Purpose.ALL_TEXT, false, () -> Requirement.NONE);
    }

    private Plan plan(Indexes indexes) {
        Query query = search.query;
        boolean everyFile = search.visitsEveryFile || search.options.summarizesEverySource();
        Plan.Purpose purpose = query.text == null || query.hasRegions() || search.functions != Search.Functions.NONE
                ? Plan.Purpose.CODE
                : everyFile ? Plan.Purpose.ALL_TEXT : Plan.Purpose.MATCHING_TEXT;
        boolean byLine = query.text != null
                && !search.readsWholeFiles()
                && !query.spansLines()
                && query.text.compiled.lineTerminator != LineTerminator.NUL;
        var plan = new Plan(
                new Store(indexes.folder()),
                (OpenIndexes) indexes.cache().orElse(null),
                purpose,
                byLine,
                () -> purpose == Plan.Purpose.CODE && everyFile ? Requirement.NONE : query.requirement());
        // Compiling a pattern for a language counts as meeting it, so this must not reach files that a filter leaves
        // out.
        boolean filtered = !search.scope.globs().equals(Globs.of())
                || !search.scope.types().equals(Globs.of());
        if (query.rules != null && query.rules.dependsOnExtensions() && !everyFile && !filtered) {
            plan.requireByLanguage(query.rules::requirementIn);
        }
        return plan;
    }
}
