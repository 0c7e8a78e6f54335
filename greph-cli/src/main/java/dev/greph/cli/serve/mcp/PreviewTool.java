package dev.greph.cli.serve.mcp;

import dev.greph.cli.data.JsonRecords;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.serve.mcp.Page.Result;
import dev.greph.files.FileProblem;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.RunReport;
import dev.greph.internal.run.StopSignal;
import dev.greph.internal.run.rewrite.ChangeSink;
import dev.greph.internal.run.rewrite.RewriteRequest;
import dev.greph.internal.run.rewrite.Rewrites;
import dev.greph.rewrite.FileChange;
import dev.greph.rewrite.RewritePlan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** {@code preview_rewrite}: the edits that a rewrite would make, and the matches that it would skip. */
record PreviewTool(ServedRoots workspace) {
    Tool tool() {
        return new Tool(
                "preview_rewrite",
                "Show what replacing each match would do, and change nothing. A result is an edit, with its text and"
                        + " replacement, or a match that is unsafe to rewrite, with the reason. Edits of code get the parentheses"
                        + " and imports that they need. The first page has a summary of the whole rewrite.",
                ToolParameter.all(Queries.REWRITE, FileSelection.PARAMETERS, Page.PARAMETERS),
                Schema.EDITS,
                this::call);
    }

    /** Returns the rewrite that some arguments ask for, from a file on. */
    static RewriteRequest rewriteOf(
            ServedRoots workspace, Arguments arguments, StopSignal cancellation, @Nullable Path first) {
        var selection = new FileSelection(workspace, arguments);
        if (selection.reachesIntoGit()) {
            // Its configuration and hooks name programs to run.
            throw new UsageException("nothing in .git is rewritten");
        }
        Request.Builder search =
                workspace.request(Queries.toRewrite(arguments), selection.from(first), arguments, cancellation);
        return Queries.rewrite(search.build(), arguments);
    }

    private Map<String, Object> call(Arguments arguments, StopSignal cancellation) throws IOException {
        var page = new Page(workspace, arguments);
        boolean isFirst = page.firstFile() == null;
        var totals = new Totals();
        if (Queries.isAllOrNothing(arguments)) {
            return previewWhole(page, Rewrites.plan(rewriteOf(workspace, arguments, cancellation, null)));
        }
        RunReport report =
                Rewrites.run(rewriteOf(workspace, arguments, cancellation, page.firstFile()), new ChangeSink() {
                    @Override
                    public boolean visit(FileChange change) {
                        totals.add(change);
                        if (!page.isFull()) {
                            page.add(change.path(), page.share(resultsOf(change), change.path()));
                        }
                        return isFirst || !page.isFull();
                    }

                    @Override
                    public void problem(FileProblem problem) {
                        page.note(problem);
                    }
                });
        Map<String, Object> answer = page.answer(report.warnings());
        if (isFirst) {
            answer.put("summary", totals.describe());
        }
        return answer;
    }

    /** Throws if a plan that is all or nothing has problems, such as a clash of names or a compile error, and so is nothing. */
    static void requireAccepted(RewritePlan plan, ServedRoots workspace) {
        if (plan.allOrNothing() && plan.changes().isEmpty() && !plan.problems().isEmpty()) {
            throw new UsageException("the rewrite is refused, and changes nothing: "
                    + plan.problems().stream().map(workspace::describe).collect(Collectors.joining("; ")));
        }
    }

    private Map<String, Object> previewWhole(Page page, RewritePlan plan) {
        requireAccepted(plan, workspace);
        plan.problems().forEach(page::note);
        var totals = new Totals();
        Map<Path, List<Result>> found = new LinkedHashMap<>();
        for (FileChange change : plan.changes()) {
            totals.add(change);
            found.put(change.path(), resultsOf(change));
        }
        page.addAll(found);
        Map<String, Object> answer = page.answer(plan.warnings());
        answer.put("summary", totals.describe());
        return answer;
    }

    private List<Result> resultsOf(FileChange change) {
        List<Result> results =
                new ArrayList<>(Result.of(change.edits(), edit -> records -> records.edit(change, edit)));
        results.addAll(Result.of(change.skips(), skip -> records -> records.skip(change, skip)));
        change.destination()
                .ifPresent(path -> results.add(records -> JsonRecords.object("moved_to", workspace.nameOf(path))));
        return results;
    }
}
