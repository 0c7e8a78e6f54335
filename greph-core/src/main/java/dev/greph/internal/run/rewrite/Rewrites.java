package dev.greph.internal.run.rewrite;

import dev.greph.files.FileProblem;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.RunReport;
import dev.greph.internal.run.Watchdog;
import dev.greph.rewrite.FileChange;
import dev.greph.rewrite.RewritePlan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Plans a rewrite or a rename. Nothing here writes a file. */
public final class Rewrites {
    private Rewrites() {}

    /** Hands each change over as soon as it is known to be wanted, so that memory need not grow with their number. */
    public static RunReport run(RewriteRequest rewrite, ChangeSink sink) throws IOException {
        return rewrite.isAllOrNothing() ? replay(plan(rewrite), sink) : new RewriteRun(rewrite, sink).run();
    }

    /** Hands over the problems and changes of a plan. */
    public static RunReport replay(RewritePlan plan, ChangeSink sink) throws IOException {
        for (FileProblem problem : plan.problems()) {
            sink.problem(problem);
        }
        boolean goesOn = true;
        for (int i = 0; goesOn && i < plan.changes().size(); i++) {
            goesOn = sink.visit(plan.changes().get(i));
        }
        return new RunReport(false, 0, 0, List.of(), plan.warnings());
    }

    /** Plans the changes for all files, and keeps them in memory. */
    public static RewritePlan plan(RewriteRequest rewrite) throws IOException {
        Request search = rewrite.search();
        String newName = rewrite.newName();
        if (newName != null) {
            return Watchdog.supervise(search, () -> new RenameRun(search).plan(newName));
        }
        return rewrite.verified()
                ? Watchdog.supervise(search, () -> CompileCheck.verify(gather(rewrite), search))
                : gather(rewrite);
    }

    private static RewritePlan gather(RewriteRequest rewrite) throws IOException {
        List<FileChange> changes = new ArrayList<>();
        List<FileProblem> problems = new ArrayList<>();
        var sink = new ChangeSink() {
            @Override
            public boolean visit(FileChange change) {
                return changes.add(change);
            }

            @Override
            public void problem(FileProblem problem) {
                problems.add(problem);
            }
        };
        List<String> warnings = new RewriteRun(rewrite, sink).run().warnings();
        return new RewritePlan(changes, problems, warnings, false);
    }
}
