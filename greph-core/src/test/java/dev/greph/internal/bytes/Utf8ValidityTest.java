package dev.greph.internal.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class Utf8ValidityTest {
    @Test
    void agreesWithTheJdksDecoder() {
        var random = new Random(8);
        for (int round = 0; round < 5000; round++) {
            byte[] bytes = ("x".repeat(random.nextInt(20)) + "é名\uD7FF😀")
                    .repeat(1 + random.nextInt(3))
                    .getBytes(UTF_8);
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
            bytes = Arrays.copyOf(bytes, bytes.length - random.nextInt(2));

            assertEquals(Arrays.equals(bytes, new String(bytes, UTF_8).getBytes(UTF_8)), Utf8.isValid(bytes));
        }
    }
}
