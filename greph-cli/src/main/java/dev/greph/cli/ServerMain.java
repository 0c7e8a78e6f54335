package dev.greph.cli;

import dev.greph.cli.indexing.IndexUse;
import dev.greph.cli.server.Server;
import dev.greph.index.IndexCache;
import java.io.IOException;
import java.nio.file.Path;

/** The resident server's process. The launcher passes its folder and the build that it belongs to. */
public final class ServerMain {
    /** Enough for the compiler to finish with the hot paths. */
    private static final int WARM_UP_ROUNDS = 10;

    /** Searches with an index are short, so it takes more of them. */
    private static final int INDEXED_ROUNDS = 40;

    private ServerMain() {}

    public static void main(String[] arguments) throws InterruptedException {
        try {
            var server = new Server(Path.of(arguments[0]));
            Training.plant(server.scratch());
            try (IndexCache forWarmUp = IndexCache.open()) {
                IndexUse.keepIn(forWarmUp);
                for (int round = 0; round < WARM_UP_ROUNDS; round++) {
                    Training.exercise(server.scratch(), round % 4 == 1 ? "code" : "tree");
                }
                Training.exerciseIndex(server.scratch(), INDEXED_ROUNDS);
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
