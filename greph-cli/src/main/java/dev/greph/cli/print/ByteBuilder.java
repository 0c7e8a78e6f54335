package dev.greph.cli.print;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A growing run of bytes, without the locking and copying of {@link java.io.ByteArrayOutputStream}. */
public class ByteBuilder {
    private static final int MAX_CAPACITY = Integer.MAX_VALUE - 16;

    /** Long runs are added in pieces, so that {@link #spill()} can take them as they come. */
    private static final int MAX_PIECE = 64 << 10;

    private byte[] bytes;
    private int length;

    public ByteBuilder() {
        this(256);
    }

    public ByteBuilder(int capacity) {
        bytes = new byte[capacity];
    }

    public final ByteBuilder add(int oneByte) {
        reserve(1);
        bytes[length++] = (byte) oneByte;
        return this;
    }

    public final ByteBuilder add(byte[] source) {
        return add(source, 0, source.length);
    }

    public final ByteBuilder add(byte[] source, int from, int to) {
        int at = from;
        while (to - at > bytes.length - length) {
            int piece = Math.min(to - at, MAX_PIECE);
            reserve(piece);
            System.arraycopy(source, at, bytes, length, piece);
            length += piece;
            at += piece;
        }
        System.arraycopy(source, at, bytes, length, to - at);
        length += to - at;
        return this;
    }

    /** Adds text as UTF-8. */
    public final ByteBuilder add(String text) {
        return add(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Adds a number that is not negative, in decimal. */
    public final ByteBuilder addNumber(long number) {
        if (number > Integer.MAX_VALUE) {
            return add(Long.toString(number));
        }
        int digits = 1;
        for (long bound = 10; bound <= number; bound *= 10) {
            digits++;
        }
        reserve(digits);
        long rest = number;
        for (int at = length + digits - 1; at >= length; at--) {
            // Divide by ten with a multiplication, since the C1 compiler would emit a slow division instruction.
            long quotient = (rest * 0xCCCC_CCCDL) >>> 35;
            bytes[at] = (byte) ('0' + rest - 10 * quotient);
            rest = quotient;
        }
        length += digits;
        return this;
    }

    public final int length() {
        return length;
    }

    /** Returns the backing array, which holds the bytes until the next change. */
    public final byte[] array() {
        return bytes;
    }

    public final byte[] toArray() {
        return Arrays.copyOf(bytes, length);
    }

    public final void clear() {
        length = 0;
    }

    /** Writes the contents to a stream, and empties the builder. */
    public final void drainTo(OutputStream out) throws IOException {
        int pending = length;
        length = 0;
        if (pending > 0) {
            out.write(bytes, 0, pending);
        }
    }

    private void reserve(int more) {
        if (more > bytes.length - length) {
            spill();
            if (more > bytes.length - length) {
                grow((long) length + more);
            }
        }
    }

    /** Runs when the array is full. A subclass may pass the bytes on and {@link #clear()} them, so that it need not grow. */
    void spill() {}

    private void grow(long needed) {
        if (needed > MAX_CAPACITY) {
            throw new OutOfMemoryError("more than 2 GiB of output for one line");
        }
        bytes = Arrays.copyOf(bytes, (int) Math.min(MAX_CAPACITY, Math.max(needed + 64, 2L * bytes.length)));
    }
}
