package dev.greph.cli.command.rg;

import dev.greph.cli.invocation.Invocation;
import dev.greph.internal.bytes.Interrupts;
import dev.greph.internal.bytes.OsStrings;
import java.io.File;
import java.io.FilterInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** The standard output of a program that the user named. If the program fails, reading the end of its output throws. */
final class ProgramOutput extends FilterInputStream {
    private final Process process;
    private final FutureTask<byte[]> errors;

    private ProgramOutput(Process process) {
        super(process.getInputStream());
        this.process = process;
        // A program that fills its error pipe would otherwise wait for ever.
        errors = new FutureTask<>(() -> process.getErrorStream().readAllBytes());
        var reader = new Thread(errors, "greph-program-errors");
        reader.setDaemon(true);
        reader.start();
    }

    static ProgramOutput start(Invocation invocation, List<String> command, @Nullable Path input) throws IOException {
        var resolved = new ArrayList<>(command);
        resolved.set(0, locate(command.get(0), invocation).toString());
        var builder = new ProcessBuilder(resolved)
                .directory(invocation.workingDirectory().toFile());
        builder.environment().clear();
        builder.environment().putAll(invocation.environment());
        if (input != null) {
            builder.redirectInput(input.toFile());
        }
        Process process = builder.start();
        process.getOutputStream().close();
        return new ProgramOutput(process);
    }

    /** The JVM would use its own PATH and working directory, not the invocation's. */
    private static Path locate(String program, Invocation invocation) throws IOException {
        String directories =
                program.contains("/") ? "" : invocation.environment().getOrDefault("PATH", "/usr/bin:/bin");
        IOException failure = new NoSuchFileException(program);
        for (String directory : directories.split(File.pathSeparator, -1)) {
            Path candidate = invocation.resolve(directory).resolve(OsStrings.toPath(program));
            if (Files.isRegularFile(candidate) && Files.isExecutable(candidate)) {
                return candidate;
            }
            failure = Files.exists(candidate) ? new AccessDeniedException(program) : failure;
        }
        throw failure;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        int count = in.read(target, offset, length);
        try {
            if (count < 0 && process.waitFor() != 0) {
                throw new IOException(RgMessages.framed(new String(errors.get(), StandardCharsets.UTF_8)));
            }
        } catch (InterruptedException e) {
            throw Interrupts.restore();
        } catch (ExecutionException e) {
            throw new IOException(e.getCause());
        }
        return count;
    }

    @Override
    public void close() {
        process.destroy();
    }
}
