package dev.greph.cli.serve.mcp;

import dev.greph.cli.flag.Flag;
import dev.greph.cli.flag.FlagTable;
import dev.greph.cli.flag.FlagTable.Section;
import dev.greph.cli.flag.PlainDialect;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.Host;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.serve.server.HeapTrimmer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Serves one client on standard input and output, until that input ends. */
public final class McpCommand {
    private boolean writes;
    private @Nullable String indexDirectory;

    private McpCommand() {}

    /** Takes a command line that is valid for {@code greph} and has {@code --mcp}, and returns the exit status. */
    public static int run(Invocation invocation) throws IOException {
        invocation.require(Host.LONG_LIVED);
        var command = new McpCommand();
        List<String> roots = command.parse(invocation);
        try (var workspace = new ServedRoots(invocation, roots, command.indexDirectory)) {
            List<Tool> tools = new ArrayList<>(List.of(
                    new TextSearchTool(workspace).tool(),
                    new CodeSearchTool(workspace).tool(),
                    new UsesTool(workspace).tool(),
                    new CheckTool(workspace).tool(),
                    new OutlineTool(workspace).tool(),
                    new ExplainTool(workspace).tool(),
                    new PreviewTool(workspace).tool()));
            if (command.writes) {
                tools.add(new ApplyTool(workspace, invocation.err()).tool());
            }
            var memory = new HeapTrimmer();
            ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
            Future<?> tidying = timer.scheduleWithFixedDelay(
                    () -> memory.returnIfIdle(workspace.quietNanos()), 5, 5, TimeUnit.SECONDS);
            try {
                new Connection(new Protocols(tools, workspace), invocation.out().stream())
                        .serve(invocation.in().stream());
            } finally {
                tidying.cancel(false);
                timer.shutdown();
            }
        }
        return 0;
    }

    private List<String> parse(Invocation invocation) {
        List<Flag<McpCommand>> flags = List.of(
                Flag.toggle("mcp", "", command -> {}),
                Flag.reversible("write", "dry-run", "", (command, on) -> command.writes = on),
                Flag.valued("index-dir", "DIR", "", (command, value) -> command.indexDirectory = value));
        try {
            return new FlagTable<>(List.of(new Section<>("", flags)))
                    .parse(invocation, this, new PlainDialect("greph", "--context"));
        } catch (UsageException flagOfASearch) {
            throw new UsageException("--mcp takes only --write, --index-dir and the directories to serve");
        }
    }
}
