package dev.greph.cli.command.grep;

import dev.greph.cli.flag.Manual;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.indexing.IndexUse;
import dev.greph.cli.invocation.Command;
import dev.greph.cli.invocation.Host;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.StreamKind;
import dev.greph.internal.library.Version;
import dev.greph.internal.run.Pipeline;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.Resources;
import dev.greph.internal.run.TextTerm;
import dev.greph.internal.text.lines.ReadOptions;
import dev.greph.text.Syntax;
import java.io.IOException;
import java.util.List;

/** The {@code grep} command. */
public final class Grep implements Command {
    private static final String MATCHED_VERSION = "3.12";

    public static Manual manual() {
        return GrepFlags.manual();
    }

    @Override
    public int run(Invocation invocation) throws IOException {
        try {
            var args = new GrepArgs();
            var dialect = new GrepDialect(invocation.environment().containsKey("POSIXLY_CORRECT"));
            List<String> operands = GrepFlags.TABLE.parse(invocation, args, dialect);
            if (args.showsVersion || args.showsHelp) {
                String version = "grep (GNU grep) " + MATCHED_VERSION + " (greph " + Version.NUMBER + ")\n";
                invocation.out().print(args.showsVersion ? version : manual().help());
                return 0;
            } else if (!args.patterns.isEmpty()) {
                return search(args, invocation, operands);
            } else if (operands.isEmpty()) {
                invocation.err().print(GrepDialect.USAGE + "\n");
                return 2;
            }
            // A backslash is the old way to keep a leading dash from looking like a flag.
            String pattern = operands.get(0);
            boolean guarded = pattern.startsWith("\\-") && args.syntax != Syntax.FIXED;
            args.patterns.add(new GrepArgs.PatternSource(guarded ? pattern.substring(1) : pattern, false));
            return search(args, invocation, operands.subList(1, operands.size()));
        } catch (UsageException e) {
            invocation.err().print("grep: " + e.getMessage() + "\n");
            return e instanceof GrepDialect.BadChoice ? 1 : 2;
        }
    }

    private static int search(GrepArgs args, Invocation invocation, List<String> files) throws IOException {
        if (invocation.in().kind() == StreamKind.FILE
                && (files.contains("-") || (files.isEmpty() && !args.isRecursive()))) {
            // grep must leave the file's offset just after what it has consumed, and the server cannot seek in it.
            invocation.require(Host.ONE_SHOT);
        }
        var patterns = new GrepPatterns(args, invocation);
        var plan = new GrepPlan(args, invocation, files);
        if (patterns.selectNothing() && plan.listing != GrepArgs.NameListing.NOT_MATCHING) {
            return 1;
        }
        if (plan.colors.usesOldVariable) {
            String old = invocation.environment().get("GREP_COLOR");
            plan.output.complain(
                    "grep: warning: GREP_COLOR='" + old + "' is deprecated; use GREP_COLORS='mt=" + old + "'");
        }
        TextTerm text = patterns.compile(plan.utf8);
        var request = new Request.Builder(Query.of(text));
        request.files = plan.files();
        request.resources = Resources.reading(args.label, invocation.in().stream());
        request.options = ReadOptions.of(plan.searchOptions());
        request.visitsEveryFile = plan.remarksOnAnyFile();
        for (String warning : text.compiled.warnings) {
            plan.output.complain("grep: warning: " + warning);
        }
        try {
            var indexUse = new IndexUse("grep", invocation, plan.output);
            if (args.isRecursive()) {
                indexUse.enable(request);
            }
            indexUse.explain(Pipeline.run(request.build(), () -> new GrepVisitor(plan)));
        } finally {
            plan.output.flush();
        }
        return plan.selected && (args.quiet || !plan.failed) ? 0 : plan.failed ? 2 : 1;
    }
}
