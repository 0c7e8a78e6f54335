package dev.greph.cli.greph;

import dev.greph.Greph;
import dev.greph.cli.flag.Manual;
import dev.greph.cli.flag.PlainDialect;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.Command;
import dev.greph.cli.invocation.Invocation;
import dev.greph.text.PatternException;
import dev.greph.text.TextQuery;
import java.io.IOException;
import java.util.List;

/** The {@code greph} command. */
public final class GrephCommand implements Command {
    public static Manual manual() {
        return GrephFlags.manual();
    }

    @Override
    public int run(Invocation invocation) throws IOException {
        try {
            var args = new GrephArgs();
            List<String> operands =
                    GrephFlags.TABLE.parse(invocation.arguments(), args, new PlainDialect("greph", "--context"));
            if (args.showsHelp || args.showsVersion) {
                invocation.out().print(args.showsHelp ? manual().help() : "greph " + Greph.version() + "\n");
                return 0;
            }
            return searchText(args, invocation, operands);
        } catch (UsageException | PatternException e) {
            boolean located = e instanceof PatternException fault && fault.start() >= 0;
            invocation.err().print("greph: " + (located ? "bad pattern: " : "") + e.getMessage() + "\n");
            return 2;
        }
    }

    private static int searchText(GrephArgs args, Invocation invocation, List<String> operands) throws IOException {
        boolean fromOperand = args.patterns.isEmpty() && args.patternFiles.isEmpty();
        if (fromOperand && operands.isEmpty()) {
            throw new UsageException("no pattern was given; see 'greph --help'");
        } else if (fromOperand) {
            args.patterns.add(operands.get(0));
        }
        TextQuery query = TextPatterns.compile(args, TextPatterns.gather(args, invocation));
        var run = new Run(args, invocation, operands.subList(fromOperand ? 1 : 0, operands.size()));
        run.layout.spansLines = query.spansLines();
        return run.search(() -> new TextWorker(run, query));
    }
}
