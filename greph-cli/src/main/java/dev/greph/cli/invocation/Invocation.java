package dev.greph.cli.invocation;

import dev.greph.files.Scope;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.ProcessLinks;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Everything that a command may know about the process that called it.
 *
 * @param arguments the words after the program's name; bytes that are not UTF-8 are escaped as by {@code OsStrings}
 * @param workingDirectory the absolute directory that relative paths start from
 * @param environment the caller's variables, escaped like the arguments
 * @param in standard input
 * @param out standard output
 * @param err standard error
 * @param host the kind of JVM that is running the command
 */
public record Invocation(
        List<String> arguments,
        Path workingDirectory,
        Map<String, String> environment,
        StandardInput in,
        StandardOutput out,
        StandardOutput err,
        Host host) {
    /** Describes a call in a JVM that may run any command. */
    public Invocation(
            List<String> arguments,
            Path workingDirectory,
            Map<String, String> environment,
            StandardInput in,
            StandardOutput out,
            StandardOutput err) {
        this(arguments, workingDirectory, environment, in, out, err, Host.LONG_LIVED);
    }

    public Invocation withArguments(List<String> others) {
        return new Invocation(others, workingDirectory, environment, in, out, err, host);
    }

    /** Returns the file that an argument names. */
    public Path resolve(String name) {
        return workingDirectory.resolve(OsStrings.toPath(name));
    }

    /** Returns the default scope, in the caller's directory and environment. */
    public Scope scope() {
        return Scope.of().withWorkingDirectory(workingDirectory).withEnvironment(environment);
    }

    /** Whether standard output is a terminal whose user has not turned colour off. */
    public boolean allowsColor() {
        return out.isTerminal()
                && !environment.getOrDefault("TERM", "dumb").equals("dumb")
                && !environment.containsKey("NO_COLOR");
    }

    /**
     * Hands the command over if this host is more restricted than the one that it needs. The command then starts again from
     * the beginning, so it must call this before it reads standard input, prints results or changes a file.
     */
    public void require(Host needed) {
        if (host.compareTo(needed) < 0) {
            throw new HandoverException();
        }
    }

    /** Leaves the server if a word, taken as a path, names a file that only the caller's own process should open. */
    public void requireAccessTo(String word) {
        if (host == Host.SERVER
                && word.indexOf(0) < 0
                && ProcessLinks.isProcessSpecific(workingDirectory, OsStrings.toPath(word))) {
            throw new HandoverException();
        }
    }
}
