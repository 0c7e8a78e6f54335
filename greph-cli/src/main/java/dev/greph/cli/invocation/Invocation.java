package dev.greph.cli.invocation;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Everything that a command may know about the process that called it.
 *
 * @param arguments the words after the program's name; bytes that are not UTF-8 are escaped as by {@code OsStrings}
 * @param workingDirectory the absolute folder that relative paths start from
 * @param environment the caller's variables, escaped like the arguments
 * @param in standard input
 * @param out standard output
 * @param err standard error
 */
public record Invocation(
        List<String> arguments,
        Path workingDirectory,
        Map<String, String> environment,
        StandardInput in,
        StandardOutput out,
        StandardOutput err) {
    /** Whether standard output is a terminal whose user has nothing against colour. */
    public boolean allowsColor() {
        return out.isTerminal()
                && !environment.getOrDefault("TERM", "dumb").equals("dumb")
                && !environment.containsKey("NO_COLOR");
    }
}
