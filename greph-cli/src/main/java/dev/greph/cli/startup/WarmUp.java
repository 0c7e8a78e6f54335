package dev.greph.cli.startup;

import dev.greph.cli.Commands;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.PipeAwareStream;
import dev.greph.cli.invocation.StandardInput;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import dev.greph.cli.serve.server.Server;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;

/** Runs made-up searches in a server that is already serving, whenever it has no real ones, until the JVM is at full speed. */
final class WarmUp implements AutoCloseable {
    /** What is done before the server is listed, so that its first answers are not slower than a new JVM's. */
    private static final long HEAD_START_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    /** Enough for the compiler to finish with the hot paths. */
    private static final int ROUNDS = 8;

    /** Searches with an index are short, so it takes more of them. */
    private static final int INDEXED_ROUNDS = 40;

    /** The code that runs once for each command is compiled only after some thousands of commands. */
    private static final int SMALL_ROUNDS = 600;

    private static final long PAUSE_MILLIS = 20;

    private static final List<String> SMALL_COMMANDS = List.of(
            "rg -n size small.txt",
            "rg -c Index small.txt",
            "rg -n \\w+ize\\b small.txt",
            "rg -i -o max_\\d\\.\\w small.txt",
            "rg --color=always -S -w count|index small",
            "grep -nE [0-9]+ small.txt",
            "greph -F size( small.txt");

    private static final List<String> REMEMBERED_COMMANDS =
            List.of("sg run -l java -p $A==null?$B:$C --json=stream code", "sg scan -r rules.yml --json=stream code");

    private final Server server;
    private final Path tree;
    private final Thread thread = new Thread(this::finish, "greph-warm-up");
    private boolean usesIndexes;

    WarmUp(Server server) {
        this.server = server;
        tree = server.scratch();
    }

    /** Does the first part, and leaves the rest to a thread. */
    void begin() throws IOException {
        long began = System.nanoTime();
        String text = "The index has a size(), and a count of MAX_1.x that we minimize.\nNothing is here.\n".repeat(8);
        Files.writeString(Files.createDirectories(tree.resolve("small")).resolve("a.txt"), text);
        Files.writeString(tree.resolve("small.txt"), text);
        do {
            runSmall();
        } while (System.nanoTime() - began < HEAD_START_NANOS);
        thread.setDaemon(true);
        thread.start();
    }

    private void finish() {
        try {
            giveWay();
            Training.writeTree(tree);
            for (int round = 0; round < ROUNDS; round++) {
                run(Training.FILE_COMMANDS);
                run(round % 4 == 1 ? Training.STRUCTURAL_COMMANDS : Training.TREE_COMMANDS);
                for (int small = 0; small < SMALL_ROUNDS / ROUNDS; small++) {
                    runSmall();
                }
            }
            // Until now the searches had to do without an index, which the server would soon have built for them.
            usesIndexes = true;
            run(List.of("greph-index build"));
            for (int round = 0; round < INDEXED_ROUNDS; round++) {
                run(Training.INDEXED_COMMANDS);
                run(REMEMBERED_COMMANDS);
            }
            Training.deleteTree(tree);
        } catch (CancellationException serverIsEnding) {
            Thread.currentThread().interrupt();
        } catch (IOException | UncheckedIOException e) {
            // The server works without the rest, and removes these files when it ends.
            System.err.println("greph: the warm-up ended early: " + e);
        }
    }

    private void runSmall() throws IOException {
        for (String command : SMALL_COMMANDS) {
            server.rehearseAdmission(List.of(command.split(" ")));
        }
        run(SMALL_COMMANDS);
    }

    private void run(List<String> commands) {
        var input = new StandardInput(InputStream.nullInputStream(), StreamKind.NULL_DEVICE);
        StandardOutput nowhere = StandardOutput.pipe(new PipeAwareStream(OutputStream.nullOutputStream()));
        Map<String, String> environment =
                Map.of("LC_ALL", "C.UTF-8", "HOME", tree.toString(), "GREPH_NO_INDEX", usesIndexes ? "" : "1");
        for (String command : commands) {
            giveWay();
            List<String> words = List.of(command.split(" "));
            Commands.run(
                    words.get(0),
                    new Invocation(words.subList(1, words.size()), tree, environment, input, nowhere, nowhere));
        }
    }

    private void giveWay() {
        try {
            while (server.isBusy()) {
                Thread.sleep(PAUSE_MILLIS);
            }
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    /** Stops writing files, so that the server can remove them. */
    @Override
    public void close() {
        thread.interrupt();
        try {
            thread.join(TimeUnit.SECONDS.toMillis(2));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
