package dev.greph.cli;

import dev.greph.cli.indexing.IndexUse;
import dev.greph.cli.server.Server;
import dev.greph.index.IndexCache;
import java.io.IOException;
import java.nio.file.Path;

/** The resident server's process. The launcher passes its folder and the build that it belongs to. */
public final class ServerMain {
    /** Enough for the compiler to finish with the hot paths. */
    private static final int WARM_UP_ROUNDS = 12;

    private ServerMain() {}

    public static void main(String[] arguments) throws InterruptedException {
        try {
            var server = new Server(Path.of(arguments[0]));
            Training.plant(server.scratch());
            for (int round = 0; round < WARM_UP_ROUNDS; round++) {
                Training.exercise(server.scratch(), round % 4 == 1 ? "code" : "tree");
            }
            Training.uproot(server.scratch());
            IndexUse.keepIn(IndexCache.open());
            server.run(arguments[1], Commands::run);
        } catch (IOException e) {
            System.err.println("greph: the server failed: " + e.getMessage());
            System.exit(2);
        }
    }
}
