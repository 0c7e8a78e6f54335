package dev.greph.cli.serve.server;

import static dev.greph.cli.serve.server.IdleMemoryLimit.SETTLING_NANOS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdleMemoryLimitTest {
    @ParameterizedTest
    @CsvSource({
        "true, false, 101, true",
        "true, false, 100, false",
        "false, false, 101, false",
        "true, true, 101, false"
    })
    void onlyAnIdleProcessThatStaysAboveItsLimitMustEnd(boolean quiet, boolean works, long bytes, boolean ends) {
        var limit = new IdleMemoryLimit(100, 0);
        long quietNanos = quiet ? Long.MAX_VALUE : 0;

        assertFalse(limit.isExceeded(SETTLING_NANOS, quietNanos, 0, bytes));
        assertEquals(ends, limit.isExceeded(2 * SETTLING_NANOS, quietNanos, works ? SETTLING_NANOS : 0, bytes));
    }
}
