package dev.greph.cli.command.rg;

import dev.greph.cli.indexing.IndexUse;
import dev.greph.cli.print.FieldWriter;
import dev.greph.cli.print.FileOutput;
import dev.greph.files.FileProblem;
import dev.greph.files.Turn;
import dev.greph.internal.run.Pipeline;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.Resources;
import dev.greph.internal.run.ResultVisitor;
import dev.greph.internal.run.VisitedFile;
import java.io.IOException;

/** {@code rg --files}. */
final class FileListing {
    private static final byte[] LINE_END = {'\n'};

    private final RgPlan plan;
    private volatile boolean found;

    FileListing(RgPlan plan) {
        this.plan = plan;
    }

    int run() throws IOException {
        try {
            var request = new Request.Builder(Query.NOTHING);
            request.files = RgScope.of(plan);
            request.resources = Resources.reading(RgVisitor.STANDARD_INPUT, plan.invocation.in().stream());
            // The entries that an index leaves out would be missing from the --debug log.
            if (!plan.args.debug && !plan.args.trace) {
                new IndexUse("rg", plan.invocation, plan.output).enable(request);
            }
            Pipeline.run(request.build(), PathPrinter::new);
        } finally {
            plan.output.flush();
        }
        return plan.messages.exitStatus(found);
    }

    private final class PathPrinter implements ResultVisitor {
        private final FileOutput out = new FileOutput(plan.output);
        private final FieldWriter fields = new FieldWriter(plan.layout, out);

        @Override
        public boolean visit(VisitedFile file) throws IOException {
            if (!found) {
                found = true;
            }
            if (plan.args.quiet) {
                return false;
            }
            out.begin(file.turn());
            fields.begin(file.displayPath(), plan.linkTarget(file.entry()));
            fields.path(LINE_END);
            out.end();
            return true;
        }

        @Override
        public boolean problem(FileProblem problem, Turn turn) throws IOException {
            turn.deliver(0, () -> plan.messages.report(problem, plan));
            return true;
        }
    }
}
