package dev.greph.internal.code.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class RunningTimeTest {
    @Test
    void aSuspensionCountsAsOneSecond() {
        var now = new AtomicLong(7);
        var time = new RunningTime(now::get);

        now.addAndGet(500);
        assertEquals(500, time.nanos());
        now.addAndGet(TimeUnit.HOURS.toNanos(1));
        assertEquals(TimeUnit.SECONDS.toNanos(1) + 500, time.nanos());
    }
}
