package dev.greph.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * One run of a program.
 *
 * @param lines its output, sorted, since the real tools take files in any order
 */
record Measurement(double millis, int status, List<String> lines) {

    static Measurement of(List<String> command, Path directory, Map<String, String> environment) throws IOException {
        Path output = Files.createTempFile("greph-bench", ".out");
        try {
            ProcessBuilder builder = builder(command, directory, environment).redirectOutput(output.toFile());
            long start = System.nanoTime();
            int status = builder.start().onExit().join().exitValue();
            double millis = (System.nanoTime() - start) / 1e6;
            return new Measurement(
                    millis,
                    status,
                    Files.readAllLines(output, StandardCharsets.ISO_8859_1).stream()
                            .sorted()
                            .toList());
        } finally {
            Files.delete(output);
        }
    }

    private static ProcessBuilder builder(List<String> command, Path directory, Map<String, String> environment) {
        var builder = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectInput(new File("/dev/null"))
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().putAll(environment);
        return builder;
    }

    /** Runs a program once more, and returns its peak resident memory in megabytes; 0 on a system without /proc. */
    static long peakMegabytes(List<String> command, Path directory, Map<String, String> environment)
            throws IOException {
        Process process = builder(command, directory, environment)
                .redirectOutput(new File("/dev/zero"))
                .start();
        long kilobytes = 0;
        while (process.isAlive()) {
            kilobytes = Math.max(kilobytes, highWaterMark(process.pid()));
            // Our launcher is a shell that waits for the JVM.
            for (ProcessHandle child : process.children().toList()) {
                kilobytes = Math.max(kilobytes, highWaterMark(child.pid()));
            }
        }
        return kilobytes >> 10;
    }

    private static long highWaterMark(long pid) {
        try {
            return Files.readAllLines(Path.of("/proc/" + pid + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }
}
