package dev.greph.internal.files.walk;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.greph.files.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkSharingTest {
    @Test
    void oneBatchOfSlowFilesIsSharedAndKeepsItsOrder(@TempDir Path directory) throws IOException {
        List<String> names = new ArrayList<>();
        for (int file = 10; file < 30; file++) {
            names.add(Files.createFile(directory.resolve("f" + file))
                    .getFileName()
                    .toString());
        }
        Set<Thread> workers = ConcurrentHashMap.newKeySet();
        List<String> delivered = new ArrayList<>();

        Walker.run(Scope.of(directory).withOrder(Scope.Order.PATH).withThreads(2), null, () -> entry -> {
            workers.add(Thread.currentThread());
            if (workers.size() < 2) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(250));
            }
            entry.turn().deliver(0, () -> delivered.add(entry.name()));
            return true;
        });

        assertEquals(names, delivered);
        assertEquals(2, workers.size());
    }
}
