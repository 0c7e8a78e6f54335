package dev.greph.cli.startup;

import dev.greph.cli.indexing.Workload;
import dev.greph.cli.serve.server.Server;
import dev.greph.code.Language;
import dev.greph.code.SourceLanguage;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Gets a server's code compiled by running made-up searches whenever there are no real ones. A long search gets its own
 * hot loops compiled as it goes. So this concentrates on what a short search runs once, and on the vector scans, which are
 * very slow until they are compiled. Searches of trees and of code are warmed up only once a client has made one.
 *
 * <p>The numbers of rounds are chosen to keep all of this, compilers included, within five seconds of processor time.
 */
final class WarmUp implements AutoCloseable {
    private static final long PAUSE_MILLIS = 20;

    static final List<String> SMALL_COMMANDS = List.of(
            "rg -n size small.txt",
            "rg -c Index small.txt",
            "rg -n \\w+ize\\b small.txt",
            "rg -i -o max_\\d\\.\\w small.txt",
            "rg --color=always -S -w count|index small",
            "grep -nE [0-9]+ small.txt",
            "greph -F size( small.txt");

    static final List<String> SCAN_COMMANDS = List.of(
            "rg -n RARE_TOKEN large.txt",
            "rg -n -i deadline large.txt",
            "rg -n RARE_TOKEN|spin_lock|Deadline|0x1f2e3d4c. large.txt");

    static final List<String> TREE_COMMANDS = List.of("rg -n -w list_add.count", "greph-index build");

    static final List<Language> OWN_PARSERS =
            List.of(Language.JAVA, Language.JAVASCRIPT, Language.TYPESCRIPT, Language.PYTHON, Language.GO);

    private final Server server;
    private final SampleTree tree;
    private final Thread thread = new Thread(this::runInBackground, "greph-warm-up");

    WarmUp(Server server) {
        this.server = server;
        tree = new SampleTree(server.scratch().resolve("tree"), server.scratch().resolve("home"));
    }

    /** Loads the classes of a small search, so that the first answers are not slower than in a new JVM. A thread loads the rest. */
    void begin() throws IOException, InterruptedException {
        tree.writeSmall();
        repeat(1, SMALL_COMMANDS, false);
        thread.setDaemon(true);
        thread.start();
    }

    private void runInBackground() {
        try {
            repeat(6, SMALL_COMMANDS, false);
            tree.writeText(8, 60);
            repeat(2, SCAN_COMMANDS, false);
            while (!Thread.interrupted()) {
                Workload used = Workload.awaitFirstUse();
                if (used.searchesCode()) {
                    tree.writeCode(3, 1);
                    repeat(3, codeCommands(used.language()), true);
                } else {
                    repeat(1, TREE_COMMANDS, true);
                    repeat(3, Training.INDEXED_COMMANDS, true);
                }
            }
        } catch (InterruptedException serverIsEnding) {
            Thread.currentThread().interrupt();
        } catch (IOException e) {
            // The server works without the rest, and removes these files when it ends.
            System.err.println("greph: the warm-up ended early: " + e);
        }
    }

    /** Most of what a short search runs is the same for every language, so Java stands in for those without a sample. */
    static List<String> codeCommands(@Nullable SourceLanguage used) {
        Language language = used instanceof Language known && OWN_PARSERS.contains(known) ? known : Language.JAVA;
        String flags = " --lang " + language.name().toLowerCase(Locale.ROOT) + " -p ";
        return List.of(
                "sg run" + flags + "$A==$B --json=stream code",
                "sg run" + flags + "count($$$A) code",
                "greph" + flags + "count($$$A) code");
    }

    private void repeat(int rounds, List<String> commands, boolean usesIndexes)
            throws IOException, InterruptedException {
        for (int round = 0; round < rounds; round++) {
            for (String command : commands) {
                while (server.isBusy() || Thread.currentThread().isInterrupted()) {
                    Thread.sleep(PAUSE_MILLIS);
                }
                server.rehearseAdmission(List.of(command.split(" ")));
                tree.run(command, usesIndexes);
            }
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
