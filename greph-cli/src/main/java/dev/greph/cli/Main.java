package dev.greph.cli;

import dev.greph.cli.invocation.HandoverException;
import dev.greph.cli.invocation.Host;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.PipeAwareStream;
import dev.greph.cli.invocation.StandardInput;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import dev.greph.internal.bytes.OsStrings;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Runs one command in a JVM of its own. A launcher starts it with the command's name, a letter for each standard
 * stream (see {@link StreamKind#of}), and then the command's arguments.
 */
public final class Main {
    /** The launcher changes these for the JVM's sake, and passes on each old value under a prefix. */
    private static final List<String> BORROWED_VARIABLES =
            List.of("LC_ALL", "LANGUAGE", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private static final String CALLER_PREFIX = "GREPH_CALLER_";
    private static final char MANGLED = '\uFFFD';

    private Main() {}

    public static void main(String[] words) throws IOException {
        LauncherWatch.begin();
        String kinds = words[1];
        StreamKind outputKind = StreamKind.of(kinds.charAt(1));
        var invocation = new Invocation(
                arguments(List.of(words).subList(2, words.length)),
                workingDirectory(),
                environment(),
                input(StreamKind.of(kinds.charAt(0))),
                output(FileDescriptor.out, outputKind, outputKind == StreamKind.FILE ? Path.of("/dev/fd/1") : null),
                output(FileDescriptor.err, StreamKind.of(kinds.charAt(2)), null),
                LauncherWatch.isLauncherWaiting() ? Host.ONE_SHOT : Host.LONG_LIVED);
        int status;
        try {
            status = LauncherWatch.reported(Commands.run(words[0], invocation));
        } catch (HandoverException e) {
            status = LauncherWatch.HANDOVER;
        }
        if (System.getProperty("greph.libraries") == null) {
            // With no cache directory, the parser's libraries are temporary files that only a plain exit removes.
            System.exit(status);
        }
        // A plain exit would first look through every jar for a logger.
        Runtime.getRuntime().halt(status);
    }

    private static StandardInput input(StreamKind kind) {
        var file = new FileInputStream(FileDescriptor.in);
        // On JDK 17, a file's own readAllBytes seeks, and so fails on a pipe.
        return kind == StreamKind.FILE
                ? new StandardInput(file, kind, Path.of("/dev/fd/0"))
                : new StandardInput(new FilterInputStream(file) {}, kind);
    }

    private static StandardOutput output(FileDescriptor descriptor, StreamKind kind, @Nullable Path file) {
        return new StandardOutput(new PipeAwareStream(new FileOutputStream(descriptor)), kind, file);
    }

    /** The JVM replaces the bytes of an argument that are not UTF-8. Linux still has them. */
    private static List<String> arguments(List<String> decoded) throws IOException {
        if (String.join("", decoded).indexOf(MANGLED) < 0 || !Files.exists(Path.of("/proc/self/cmdline"))) {
            return decoded;
        }
        String[] all = OsStrings.decode(Files.readAllBytes(Path.of("/proc/self/cmdline")))
                .split("\0", -1);
        return Arrays.asList(all).subList(all.length - 1 - decoded.size(), all.length - 1);
    }

    private static Path workingDirectory() throws IOException {
        String decoded = System.getProperty("user.dir");
        boolean intact = decoded.indexOf(MANGLED) < 0 || !Files.exists(Path.of("/proc/self/cwd"));
        return intact ? Path.of(decoded) : Files.readSymbolicLink(Path.of("/proc/self/cwd"));
    }

    private static Map<String, String> environment() {
        Map<String, String> environment = new HashMap<>(System.getenv());
        for (String name : BORROWED_VARIABLES) {
            String original = environment.remove(CALLER_PREFIX + name);
            if (original != null && original.isEmpty()) {
                environment.remove(name);
            } else if (original != null) {
                environment.put(name, original);
            }
        }
        return environment;
    }
}
