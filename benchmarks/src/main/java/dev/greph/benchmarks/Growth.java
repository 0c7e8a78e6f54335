package dev.greph.benchmarks;

import dev.greph.benchmarks.GrowthCases.Case;
import dev.greph.cli.Commands;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.StandardInput;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import dev.greph.harness.Workspace;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * {@code bin/bench --growth}: finds commands whose time grows faster than their job. They run in this JVM, since the
 * start of a new one would hide the growth. The job grows tenfold, or as much as the output does if that is more.
 */
final class Growth {
    private static final int SCALE = 10;
    private static final int RUNS = 3;

    /** Caches and the garbage collector account for this much. Quadratic growth would come to ten. */
    private static final double TOLERANCE = 3;

    /** Below this, a time says more about the machine than about the command. */
    private static final double NOISE_MILLIS = 50;

    private Growth() {}

    private record Run(double millis, long outputBytes) {}

    /** Prints a table, and returns whether everything in it grew with its job. */
    static boolean run(Pattern wanted) throws IOException {
        boolean allFit = true;
        System.out.println(
                "| What grows | Command | Once, ms | Tenfold, ms | Time grew | Job grew | |\n|---|---|---|---|---|---|---|");
        for (Case each : GrowthCases.all()) {
            if (!wanted.matcher(each.input().name() + " " + each.command()).find()) {
                continue;
            }
            Run small = fastest(each, each.input().size(), 0);
            Run large = fastest(each, SCALE * each.input().size(), SCALE * small.millis);
            double job = Math.max(SCALE, (double) large.outputBytes / Math.max(1, small.outputBytes));
            double grew = large.millis / small.millis;
            boolean fits = grew <= TOLERANCE * job || large.millis < NOISE_MILLIS;
            allFit &= fits;
            System.out.printf(
                    Locale.ROOT,
                    "| %s | `%s` | %.1f | %.0f | %.0f | %.0f | %s |%n",
                    each.input().name(),
                    each.command().replace("|", "\\|"),
                    small.millis,
                    large.millis,
                    grew,
                    job,
                    fits ? "" : "faster than its job");
        }
        return allFit;
    }

    /** Returns the fastest of a few runs. They end early once one takes no longer than {@code enoughMillis}. */
    private static Run fastest(Case each, int size, double enoughMillis) throws IOException {
        Map<String, String> files = each.input().files().apply(size);
        Run best = once(each, files);
        for (int run = 1; run < RUNS && best.millis > enoughMillis; run++) {
            Run other = once(each, files);
            best = other.millis < best.millis ? other : best;
        }
        return best;
    }

    private static Run once(Case each, Map<String, String> files) throws IOException {
        Path directory = Files.createTempDirectory("greph-growth");
        try {
            for (Map.Entry<String, String> file : files.entrySet()) {
                Path path = directory.resolve(file.getKey());
                Files.createDirectories(Objects.requireNonNull(path.getParent()));
                Files.writeString(path, file.getValue());
            }
            List<String> words = each.words();
            var output = new Counter();
            var errors = new ByteArrayOutputStream();
            var invocation = new Invocation(
                    words.subList(1, words.size()),
                    directory,
                    Map.of("LC_ALL", "C.UTF-8", "GREPH_NO_INDEX", "1"),
                    new StandardInput(InputStream.nullInputStream(), StreamKind.NULL_DEVICE),
                    StandardOutput.pipe(output),
                    StandardOutput.pipe(errors));
            long start = System.nanoTime();
            int status = Commands.run(words.get(0), invocation);
            double millis = (System.nanoTime() - start) / 1e6;
            if (status > 1) {
                throw new IOException(each.command() + " failed: " + errors.toString(StandardCharsets.UTF_8));
            }
            return new Run(millis, output.bytes);
        } finally {
            Workspace.delete(directory);
        }
    }

    private static final class Counter extends OutputStream {
        long bytes;

        @Override
        public void write(int oneByte) {
            bytes++;
        }

        @Override
        public void write(byte[] source, int offset, int length) {
            bytes += length;
        }
    }
}
