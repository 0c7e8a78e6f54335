package dev.greph.cli.print;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A growing run of bytes, without the locking and copying of {@link java.io.ByteArrayOutputStream}. */
public class ByteBuilder {
    private static final int MAX_CAPACITY = Integer.MAX_VALUE - 16;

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
        reserve(to - from);
        System.arraycopy(source, from, bytes, length, to - from);
        length += to - from;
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
        int rest = (int) number;
        for (int at = length + digits - 1; at >= length; at--) {
            bytes[at] = (byte) ('0' + rest % 10);
            rest /= 10;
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

    /** Writes everything and starts afresh. */
    public final void drainTo(OutputStream out) throws IOException {
        int pending = length;
        length = 0;
        if (pending > 0) {
            out.write(bytes, 0, pending);
        }
    }

    private void reserve(int more) {
        if (more > bytes.length - length) {
            grow((long) length + more);
        }
    }

    private void grow(long needed) {
        if (needed > MAX_CAPACITY) {
            throw new OutOfMemoryError("more than 2 GiB of output for one line");
        }
        bytes = Arrays.copyOf(bytes, (int) Math.min(MAX_CAPACITY, Math.max(needed + 64, 2L * bytes.length)));
    }
}
