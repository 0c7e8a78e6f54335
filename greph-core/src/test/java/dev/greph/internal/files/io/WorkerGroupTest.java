package dev.greph.internal.files.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class WorkerGroupTest {
    @Test
    void waitsForItsHelpersAndStartsNoMoreThanAllowed() throws IOException {
        var finished = new AtomicInteger();
        var group = new WorkerGroup("test", 2, () -> {});

        group.run(() -> {
            for (int i = 0; i < 5; i++) {
                group.start(finished::incrementAndGet);
            }
        });

        assertEquals(2, finished.get());
    }

    @Test
    void aHelpersFailureAbortsTheOthersAndReachesTheCaller() {
        var aborted = new Semaphore(0);
        var failure = new IOException("first");
        var group = new WorkerGroup("test", 1, aborted::release);

        IOException thrown = assertThrows(
                IOException.class,
                () -> group.run(() -> {
                    group.start(() -> {
                        throw failure;
                    });
                    aborted.acquireUninterruptibly();
                    throw new IllegalStateException("second");
                }));

        assertSame(failure, thrown);
    }
}
