package dev.greph.cli.command.rg;

import dev.greph.cli.print.SharedOutput;
import dev.greph.files.FileProblem;
import java.io.IOException;

/** Prints a run's messages on standard error, and remembers whether any was an error. All worker threads share it. */
final class RgMessages {
    /** Linux's errno for an invalid byte sequence. */
    private static final int EILSEQ = 84;

    private static final String RULE = "-".repeat(79);

    private final RgArgs args;
    private final SharedOutput output;
    private volatile boolean failed;

    RgMessages(RgArgs args, SharedOutput output) {
        this.args = args;
        this.output = output;
    }

    int exitStatus(boolean matched) {
        return matched && (args.quiet || !failed) ? 0 : failed ? 2 : 1;
    }

    /** Reports something that makes the exit status 2. */
    void error(String message) throws IOException {
        failed = true;
        if (!args.noMessages) {
            output.complain("rg: " + message);
        }
    }

    /** Reports an error in an ignore file, which does not change the exit status. */
    void ignoreFault(String message) throws IOException {
        if (!args.noMessages && !args.noIgnoreMessages) {
            output.complain("rg: " + message);
        }
    }

    /** Reports what a walk could not do. ripgrep's walkers for one thread and for several word it differently. */
    void report(FileProblem problem, RgPlan plan) throws IOException {
        String dot = plan.roots.isEmpty() && !problem.isAboutIgnoreRules() ? "./" : "";
        String path = dot + problem.path();
        if (problem.isAboutIgnoreRules() && problem.errno() == EILSEQ && !args.ignoreFiles.contains(problem.path())) {
            // ripgrep treats invalid UTF-8 as a read error, and reports those only for files given with --ignore-file.
            return;
        }
        if (problem.kind() == FileProblem.Kind.LOOP) {
            error("File system loop found: " + path + " points to an ancestor "
                    + (problem.reason().equals("./") ? "" : dot) + problem.reason());
        } else if (problem.kind() == FileProblem.Kind.PARENT_IGNORE_RULE) {
            error(problem.message());
        } else if (problem.isAboutIgnoreRules()) {
            ignoreFault(problem.line() > 0 ? problem.message() : path + ": " + reason(problem));
        } else {
            error(path + ": " + (plan.sequential ? "IO error for operation on " + path + ": " : "") + reason(problem));
        }
    }

    void debug(String message) throws IOException {
        if (args.debug) {
            output.complain("rg: DEBUG|" + message);
        }
    }

    void trace(String message) throws IOException {
        output.complain("rg: TRACE|" + message);
    }

    /** Formats a failed system call as ripgrep does, such as {@code No such file or directory (os error 2)}. */
    static String reason(IOException failure) {
        return reason(FileProblem.of(new byte[0], failure));
    }

    static String reason(FileProblem problem) {
        return problem.reason() + (problem.errno() > 0 ? " (os error " + problem.errno() + ")" : "");
    }

    /** Puts another program's error output between two ruled lines, as ripgrep does. */
    static String framed(String text) {
        return text.isBlank() ? "<stderr is empty>" : "\n" + RULE + "\n" + text.strip() + "\n" + RULE;
    }

    static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }
}
