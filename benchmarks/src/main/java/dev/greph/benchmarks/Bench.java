package dev.greph.benchmarks;

import dev.greph.Search;
import dev.greph.harness.Oracles;
import dev.greph.harness.Repository;
import dev.greph.internal.code.tree.ParserBenchmark;
import dev.greph.text.TextMatch;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code bin/bench}. A ratio is our median time over the real tool's, so lower is better. */
@Command(
        name = "bench",
        mixinStandardHelpOptions = true,
        description = "Time greph beside the real tools on a source tree.")
public final class Bench implements Callable<Integer> {
    private static final List<String> WORKLOADS = List.of(
            "rg -n PM_RESUME",
            "rg -n -i deadlock",
            "rg -n ERR_SYS|PME_TURN_OFF|LINK_REQ_RST|CFG_BME_EVT",
            "rg -n [A-Z]+_RESUME",
            "rg -n \\w{5}\\s+\\w{5}\\s+\\w{5}\\s+\\w{5}\\s+\\w{5}",
            "rg -n return",
            "rg --files",
            "grep -rn PM_RESUME .",
            "sg run -l c -p $A->count++ fs");

    private static final String PATTERN = "PM_RESUME";
    private static final int SCALE = 10;
    private static final int MCP_WARM_UPS = 10;
    private static final Duration MCP_PAUSE = Duration.ofSeconds(15);

    @Parameters(
            arity = "0..1",
            paramLabel = "TREE",
            description = "The directory to search, such as the Linux sources.")
    private Path tree = Path.of(".");

    @Option(names = "--runs", description = "Time each side so often (default: ${DEFAULT-VALUE}).")
    private int runs = 5;

    @Option(
            names = "--workload",
            paramLabel = "COMMAND",
            description = "Time this, split at spaces, and not the usual ones.")
    private List<String> workloads = new ArrayList<>();

    @Option(names = "--kernels", description = "Run the JMH benchmarks instead.")
    private boolean kernels;

    @Option(
            names = "--parser",
            description = "Time each parser of our own beside tree-sitter instead, and compare their trees.")
    private boolean parser;

    @Option(
            names = "--growth",
            arity = "0..1",
            paramLabel = "REGEX",
            description = "Run each mode on an input and on one ten times as large; only those whose name has a match.")
    private @Nullable String growth;

    @Option(
            names = "--mcp",
            paramLabel = "REGEX",
            description = "Time this search in a warm MCP server instead, with all its pages, against starting rg.")
    private List<String> mcpPatterns = new ArrayList<>();

    @Option(
            names = "--pictures",
            paramLabel = "DIRECTORY",
            description = "Also draw the times, and a terminal with a few commands, as SVG files there.")
    private @Nullable Path pictures;

    @Option(
            names = "--against",
            paramLabel = "COMMAND",
            description =
                    "Time each workload beside this shell command, such as a compiler, whose output is not compared.")
    private @Nullable String against;

    @Option(names = "--leaks", description = "Show the resident memory over many searches through tree-sitter instead.")
    private boolean leaks;

    private final List<Pictures.Timing> timings = new ArrayList<>();
    private final Map<String, String> environment = Map.of("LC_ALL", "C.UTF-8");
    private final Oracles oracles = Oracles.installed();
    private boolean agrees = true;

    public static void main(String[] words) {
        System.exit(new CommandLine(new Bench())
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    command.getErr().println("bench: " + failure.getMessage());
                    return 2;
                })
                .execute(Arrays.copyOfRange(words, 1, words.length)));
    }

    @Override
    public Integer call() throws IOException {
        if (kernels) {
            org.openjdk.jmh.Main.main(new String[0]);
            return 0;
        } else if (leaks) {
            LeakBenchmark.run();
            return 0;
        } else if (parser) {
            return ParserBenchmark.run(tree) ? 0 : 1;
        } else if (growth != null) {
            return Growth.run(Pattern.compile(growth)) ? 0 : 1;
        }
        System.out.println(
                "| Command | Ours, ms | Real, ms | Ratio | Ours, MB | Real, MB |\n|---|---|---|---|---|---|");
        if (!mcpPatterns.isEmpty()) {
            compareMcp();
            return agrees ? 0 : 1;
        }
        for (String workload : workloads.isEmpty() ? WORKLOADS : workloads) {
            compare(workload, List.of(workload.split(" ")));
        }
        if (pictures != null) {
            Pictures.drawChart(timings, pictures.resolve("speed.svg"));
            Pictures.drawTerminal(Repository.current().root(), pictures.resolve("terminal.svg"));
        } else if (workloads.isEmpty()) {
            List<String> tenfold = new ArrayList<>(List.of("rg", "-n", PATTERN));
            tenfold.addAll(Collections.nCopies(SCALE, "."));
            compare("rg -n " + PATTERN + ", the tree ten times", tenfold);
            compareLibrary();
        }
        return agrees ? 0 : 1;
    }

    private void compare(String label, List<String> words) throws IOException {
        List<String> ours = new ArrayList<>(words);
        ours.set(0, Repository.current().root().resolve("bin/" + words.get(0)).toString());
        List<String> real = against != null ? List.of("sh", "-c", "exec " + against) : withRealTool(words);
        if (against == null && !giveTheSameOutput(ours, real)) {
            System.out.println("| `" + label.replace("|", "\\|") + "` | The outputs differ. |");
            agrees = false;
            return;
        }
        var ourTimes = new double[runs];
        var realTimes = new double[runs];
        for (int run = 0; run < runs; run++) {
            ourTimes[run] = Measurement.of(ours, tree, environment).millis();
            realTimes[run] = Measurement.of(real, tree, environment).millis();
        }
        timings.add(new Pictures.Timing(label, median(ourTimes), median(realTimes)));
        print(
                "`" + label.replace("|", "\\|") + "`",
                ourTimes,
                realTimes,
                Measurement.peakMegabytes(ours, tree, environment) + " | "
                        + Measurement.peakMegabytes(real, tree, environment));
    }

    private List<String> withRealTool(List<String> words) {
        List<String> real = new ArrayList<>(words);
        real.set(0, oracles.require(words.get(0)).program().toString());
        return real;
    }

    private boolean giveTheSameOutput(List<String> ours, List<String> real) throws IOException {
        Measurement expected = Measurement.of(real, tree, environment);
        Measurement actual = Measurement.of(ours, tree, environment);
        return expected.status() == actual.status() && expected.lines().equals(actual.lines());
    }

    /** What a Java program gains, once warm, by calling the library and not starting rg. */
    private void compareLibrary() throws IOException {
        List<String> real = List.of(oracles.require("rg").program().toString(), "-n", PATTERN);
        Search search = Search.text(PATTERN).under(tree);
        var ourTimes = new double[2 * runs];
        var realTimes = new double[2 * runs];
        for (int run = 0; run < ourTimes.length; run++) {
            long start = System.nanoTime();
            try (Stream<TextMatch> matches = search.lines()) {
                int count = matches.toList().size();
                ourTimes[run] = (System.nanoTime() - start) / 1e6;
                Measurement spawned = Measurement.of(real, tree, environment);
                realTimes[run] = spawned.millis();
                agrees &= count == spawned.lines().size();
            }
        }
        print(
                "`Search.lines`, warm, against starting `rg`",
                Arrays.copyOfRange(ourTimes, runs, 2 * runs),
                realTimes,
                " | ");
    }

    /** What a coding agent gains by asking a server that stays. The pause lets the server index the tree. */
    private void compareMcp() throws IOException {
        try (var server = new McpProcess(Repository.current().root().resolve("bin/greph"), tree)) {
            for (int search = 0; search < MCP_WARM_UPS; search++) {
                server.countLines(mcpPatterns.get(search % mcpPatterns.size()));
            }
            LockSupport.parkNanos(MCP_PAUSE.toNanos());
            for (String pattern : mcpPatterns) {
                List<String> real = List.of(oracles.require("rg").program().toString(), "-n", "-e", pattern);
                var ourTimes = new double[runs];
                var realTimes = new double[runs];
                int count = 0;
                for (int run = 0; run < runs; run++) {
                    long start = System.nanoTime();
                    count = server.countLines(pattern);
                    ourTimes[run] = (System.nanoTime() - start) / 1e6;
                    Measurement spawned = Measurement.of(real, tree, environment);
                    realTimes[run] = spawned.millis();
                    agrees &= count == spawned.lines().size();
                }
                print("`" + pattern.replace("|", "\\|") + "`, " + count + " lines", ourTimes, realTimes, " | ");
            }
        }
    }

    private static void print(String label, double[] ourTimes, double[] realTimes, String memory) {
        double ours = median(ourTimes);
        double real = median(realTimes);
        System.out.printf(Locale.ROOT, "| %s | %.0f | %.0f | %.2f | %s |%n", label, ours, real, ours / real, memory);
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
