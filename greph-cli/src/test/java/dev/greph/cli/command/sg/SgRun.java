package dev.greph.cli.command.sg;

import dev.greph.cli.Commands;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.StandardInput;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One run of {@code sg} in a directory that is also the home directory, and whose {@code bin} is all of the path. */
record SgRun(int status, String out, String err) {
    static SgRun in(Path directory, String... arguments) {
        return answering(null, directory, arguments);
    }

    /** With an answer, standard input is a terminal on which the user types it. */
    static SgRun answering(String answer, Path directory, String... arguments) {
        return of("sg", answer, directory, arguments);
    }

    static SgRun of(String command, String answer, Path directory, String... arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var in = new StandardInput(
                new ByteArrayInputStream(Objects.requireNonNullElse(answer, "").getBytes(StandardCharsets.UTF_8)),
                answer == null ? StreamKind.NULL_DEVICE : StreamKind.TERMINAL);
        var environment = Map.of(
                "HOME", directory.toString(), "PATH", directory.resolve("bin").toString());
        int status = Commands.run(
                command,
                new Invocation(
                        List.of(arguments),
                        directory,
                        environment,
                        in,
                        StandardOutput.pipe(out),
                        StandardOutput.pipe(err)));
        return new SgRun(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }
}
