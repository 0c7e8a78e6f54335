package dev.greph.spark;

import dev.greph.Match;
import dev.greph.MatchFilter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;

/** Filters that keep every match, and tell a test through files what happens in the executors. */
final class Probes {
    private Probes() {}

    private static String process() {
        return Long.toString(ProcessHandle.current().pid());
    }

    /** Leaves a file named after the process each time that its search is deserialised, and so compiled. */
    record CountCompilations(String directory) implements MatchFilter {
        private Object readResolve() throws IOException {
            Files.createTempFile(Path.of(directory), process() + "-", "");
            return this;
        }

        @Override
        public boolean test(Match match) {
            return true;
        }
    }

    /** Halts the first task that comes to a file, and names its process, so that the test can kill it just there. */
    record StallOnce(String file, String directory) implements MatchFilter {
        @Override
        public boolean test(Match match) {
            if (match.document().name().endsWith(file)) {
                try {
                    Files.createFile(Files.createDirectory(Path.of(directory)).resolve(process()));
                    while (true) {
                        LockSupport.park();
                    }
                } catch (FileAlreadyExistsException secondAttempt) {
                    return true;
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            return true;
        }
    }
}
