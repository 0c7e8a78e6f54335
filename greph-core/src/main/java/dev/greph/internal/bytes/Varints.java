package dev.greph.internal.bytes;

import java.util.Arrays;
import java.util.Objects;
/** Unsigned numbers in seven bits to a byte, lowest first, with the top bit set on all bytes but the last. */
public final class Varints {
    private Varints() {}

    /** Appends numbers and bytes to a growing array. */
    public static final class Writer {
        private static final int MAX_LENGTH = 10;

        private byte[] bytes;
        private int length;

        public Writer(int capacity) {
            bytes = new byte[capacity];
        }

        public void add(long number) {
            reserve(MAX_LENGTH);
            long rest = number;
            for (; (rest & ~0x7F) != 0; rest >>>= 7) {
                bytes[length++] = (byte) (rest | 0x80);
            }
            bytes[length++] = (byte) rest;
        }

        /** Adds a length and then the bytes. */
        public void add(byte[] block) {
            add(block.length);
            reserve(block.length);
            System.arraycopy(block, 0, bytes, length, block.length);
            length += block.length;
        }

        private void reserve(int more) {
            if (length + more > bytes.length) {
                bytes = Arrays.copyOf(bytes, length + more + length / 2);
            }
        }

        public int length() {
            return length;
        }

        public byte[] toArray() {
            return Arrays.copyOf(bytes, length);
        }
    }

    /** Reads what a {@link Writer} wrote. */
    public static final class Reader {
        private final byte[] bytes;
        private int at;

        public Reader(byte[] bytes) {
            this.bytes = bytes;
        }

        public boolean hasNext() {
            return at < bytes.length;
        }

        public long next() {
            long number = 0;
            for (int shift = 0; ; shift += 7) {
                byte piece = bytes[at++];
                number |= (piece & 0x7FL) << shift;
                if (piece >= 0) {
                    return number;
                }
            }
        }

        public byte[] nextBlock() {
            int length = Objects.checkIndex((int) next(), bytes.length - at + 1);
            at += length;
            return Arrays.copyOfRange(bytes, at - length, at);
        }
    }
}
