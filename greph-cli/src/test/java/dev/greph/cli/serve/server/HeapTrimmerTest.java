package dev.greph.cli.serve.server;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class HeapTrimmerTest {
    /** Looks several times, since the compilers may still be busy with earlier tests. */
    private static boolean staysAbove(long bytes, long quietNanos, int looks) throws Exception {
        var memory = new HeapTrimmer(Duration.ZERO);
        for (int look = 0; look < looks; look++) {
            Thread.sleep(30);
            if (memory.staysAbove(bytes, quietNanos)) {
                return true;
            }
        }
        return false;
    }

    @Test
    void onlyAnIdleProcessAboveItsLimitMustEnd() throws Exception {
        assertTrue(staysAbove(1 << 20, Long.MAX_VALUE, 1000));
        assertFalse(staysAbove(Long.MAX_VALUE, Long.MAX_VALUE, 5));
        assertFalse(staysAbove(1 << 20, 0, 5));
    }
}
