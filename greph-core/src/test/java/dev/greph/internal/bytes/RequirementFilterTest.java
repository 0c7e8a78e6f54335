package dev.greph.internal.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RequirementFilterTest {
    private final Random random = new Random(3);

    private byte[] text(int length) {
        var text = new StringBuilder();
        random.ints(length, 0, 12).forEach(index -> text.append("abcdefgAB_é(".charAt(index)));
        return text.toString().getBytes(UTF_8);
    }

    /** Half of the literals are in the text, and some take a letter in either case. */
    private Needle needle(byte[] text) {
        byte[] from = random.nextBoolean() && text.length > 0 ? text : text(9);
        int start = random.nextInt(from.length);
        var bytes = new byte[Math.min(from.length - start, 1 + random.nextInt(9))];
        var folds = new byte[bytes.length];
        for (int i = 0; i < bytes.length; i++) {
            folds[i] = from[start + i] == 'A' && random.nextBoolean() ? Needle.CASE_BIT : 0;
            bytes[i] = (byte) (from[start + i] | folds[i]);
        }
        return Needle.of(bytes, folds);
    }

    private Requirement requirement(byte[] text, int depth) {
        if (depth == 0) {
            return Requirement.oneOf(
                    random.nextBoolean() ? List.of(needle(text)) : List.of(needle(text), needle(text)));
        }
        List<Requirement> parts = List.of(requirement(text, depth - 1), requirement(text, depth - 1));
        return random.nextBoolean() ? new Requirement.All(parts) : new Requirement.Any(parts);
    }

    @Test
    void onePassAdmitsAllThatAScanDoesAndLittleElse() {
        var prefilter = new RequirementFilter(true);
        int unmet = 0;
        int admittedAnyway = 0;
        for (int round = 0; round < 600; round++) {
            byte[] text = text(round % 50 == 0 ? 9000 : random.nextInt(300));
            prefilter.reset(text);
            for (int i = 0; i < 10; i++) {
                Requirement requirement = requirement(text, random.nextInt(3));
                if (requirement.isMetBy(text)) {
                    assertTrue(prefilter.admits(requirement));
                } else {
                    unmet++;
                    admittedAnyway += prefilter.admits(requirement) ? 1 : 0;
                }
            }
        }
        assertTrue(admittedAnyway < unmet / 4, admittedAnyway + " of " + unmet);
    }
}
