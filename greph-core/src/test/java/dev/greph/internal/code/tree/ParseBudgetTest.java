package dev.greph.internal.code.tree;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class ParseBudgetTest {
    private long elapsed;
    private long worked;

    private final ParseBudget budget = new ParseBudget(1_000_000) {
        @Override
        long elapsedNanos() {
            return elapsed;
        }

        @Override
        long processorNanos() {
            return worked;
        }
    };

    private boolean isSpentAfter(int seconds, int percentWorking) {
        boolean isSpent = false;
        for (int i = 0; i < seconds; i++) {
            elapsed += Duration.ofSeconds(1).toNanos();
            worked += Duration.ofMillis(10L * percentWorking).toNanos();
            isSpent = budget.isSpent();
        }
        return isSpent;
    }

    @Test
    void waitingForAProcessorDoesNotCount() {
        assertFalse(isSpentAfter(1000, 1));
    }

    @Test
    void aMegabyteMayTakeTwentySeconds() {
        assertFalse(isSpentAfter(20, 100));
        assertTrue(isSpentAfter(2, 100));
    }
}
