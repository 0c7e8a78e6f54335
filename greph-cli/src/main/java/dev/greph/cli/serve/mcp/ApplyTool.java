package dev.greph.cli.serve.mcp;

import dev.greph.cli.data.JsonRecords;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.print.ChangeWriter;
import dev.greph.files.FileProblem;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.run.StopSignal;
import dev.greph.internal.run.rewrite.Rewrites;
import dev.greph.rewrite.FileChange;
import dev.greph.rewrite.RewritePlan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;

/**
 * {@code apply_rewrite}. It plans every change before it writes the first, and then finishes even if the call is cancelled or the
 * client closes the input. Such a client reads no answer, so the start and the end of the writing are logged too. If a signal
 * ends the process in between, the log lists the files that were changed.
 *
 * @param log standard error, which is the protocol's place for a server's log
 */
record ApplyTool(ServedRoots workspace, StandardOutput log) {
    static final String NAME = "apply_rewrite";

    private static final ToolParameter EXPECTED = ToolParameter.number(
            "expected_replacements",
            0,
            Integer.MAX_VALUE,
            "Change nothing unless there are exactly so many replacements, as the preview's summary said.");

    Tool tool() {
        return new Tool(
                NAME,
                "Make the edits that preview_rewrite shows for the same arguments. Each file is replaced atomically, and keeps"
                        + " its encoding and line ends. The answer has a summary and the files that had matches.",
                ToolParameter.all(Queries.REWRITE, List.of(EXPECTED), FileSelection.PARAMETERS),
                Schema.CHANGED_FILES,
                this::call);
    }

    private Map<String, Object> call(Arguments arguments, StopSignal cancellation) throws IOException {
        RewritePlan plan = Rewrites.plan(PreviewTool.rewriteOf(workspace, arguments, cancellation, null));
        PreviewTool.requireAccepted(plan, workspace);
        List<FileChange> changes = plan.changes();
        var warnings = new Warnings();
        plan.problems().forEach(problem -> warnings.add(workspace.describe(problem)));
        plan.warnings().forEach(warnings::add);
        int planned = changes.stream().mapToInt(FileChange::replacements).sum();
        if (arguments.number(EXPECTED, planned) != planned) {
            throw new UsageException("nothing was changed, since the number of replacements would be " + planned);
        } else if (cancellation.isCancelled()) {
            throw new CancellationException();
        }
        long files = changes.stream().filter(Totals::writes).count();
        note("apply_rewrite: files to change: " + files);
        try (var writer = new ChangeWriter(log)) {
            Map<String, Object> answer = write(plan, writer, warnings);
            writer.finish();
            note("apply_rewrite: finished: " + answer.get("summary"));
            return warnings.addTo(answer);
        }
    }

    private void note(String message) {
        try {
            log.print("greph: " + message + "\n");
        } catch (IOException closed) {
            // A client need not keep the log open, and still gets its answer.
        }
    }

    /** Writes and lists the changes. Files that do not fit are only counted, as a rewrite cannot be repeated for a page. */
    private Map<String, Object> write(RewritePlan plan, ChangeWriter writer, Warnings warnings) throws IOException {
        List<FileChange> changes = plan.changes();
        List<FileProblem> failures = plan.allOrNothing() ? writer.applyWhole(plan, workspace.scope()) : List.of();
        if (!failures.isEmpty()) {
            throw new UsageException("a write failed, so the rewrite was taken back"
                    + (failures.size() > 1 ? ", except in the further files named here: " : ": ")
                    + failures.stream().map(workspace::describe).collect(Collectors.joining("; ")));
        }
        var totals = new Totals();
        List<Map<String, Object>> results = new ArrayList<>();
        int bytes = 0;
        int failed = 0;
        for (FileChange change : changes) {
            try {
                if (!plan.allOrNothing() && Totals.writes(change)) {
                    writer.apply(change, workspace.scope());
                }
            } catch (IOException e) {
                warnings.add(workspace.describe(FileProblem.of(OsStrings.bytes(change.path()), e)));
                failed++;
                continue;
            }
            totals.add(change);
            Map<String, Object> result = JsonRecords.object(
                    "path", workspace.nameOf(change.path()),
                    "replacements", change.replacements(),
                    "skipped", change.skips().size());
            change.destination().ifPresent(path -> result.put("moved_to", workspace.nameOf(path)));
            bytes += Page.sizeOf(result);
            if (bytes <= Page.MAX_BYTES) {
                results.add(result);
            }
        }
        Map<String, Object> summary = totals.describe();
        summary.put("failed_files", failed);
        Map<String, Object> answer = JsonRecords.object("summary", summary, "results", results);
        if (results.size() + failed < changes.size()) {
            answer.put("results_omitted", changes.size() - failed - results.size());
        }
        return answer;
    }
}
