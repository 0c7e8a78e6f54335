package dev.greph.internal.bytes;

import java.util.Arrays;
import java.util.List;

/** A literal to look for, in which any ASCII letter may stand for both of its cases. */
public final class Needle {
    public static final Needle EMPTY = of(new byte[0]);

    /** The bit that tells the cases of an ASCII letter apart. */
    public static final byte CASE_BIT = 0x20;

    /** For each ASCII byte, in hex, -log2 of its frequency in a sample of the Linux and JDK sources. */
    private static final String RARITY = "fffffffff65fffffffffffffffffffff2b79ccab776a78787889999a9a97988d"
            + "9797878997b988888b77799a9aca8af6e5756467659866556a55467878a8b8ef";

    private static final int FIRST_LEAD_BYTE = 0xC0;

    private final byte[] bytes;
    private final byte[] folds;

    private Needle(byte[] bytes, byte[] folds) {
        this.bytes = bytes;
        this.folds = folds;
    }

    public static Needle of(byte[] bytes) {
        return new Needle(bytes, new byte[bytes.length]);
    }

    /**
     * Creates a needle that takes ownership of both arrays. Where {@code folds} has {@link #CASE_BIT}, the byte must be
     * a lower-case letter.
     */
    public static Needle of(byte[] bytes, byte[] folds) {
        return new Needle(bytes, folds);
    }

    public int length() {
        return bytes.length;
    }

    public byte byteAt(int index) {
        return bytes[index];
    }

    /** Returns {@link #CASE_BIT} where either case will do, and otherwise 0. */
    public byte foldAt(int index) {
        return folds[index];
    }

    /** Whether any of its letters matches in either case. */
    boolean ignoresCase() {
        for (int i = 0; i < length(); i++) {
            if (foldAt(i) != 0) {
                return true;
            }
        }
        return false;
    }

    public Needle then(Needle rest) {
        return length() == 0 ? rest : new Needle(join(bytes, rest.bytes), join(folds, rest.folds));
    }

    private static byte[] join(byte[] left, byte[] right) {
        byte[] both = Arrays.copyOf(left, left.length + right.length);
        System.arraycopy(right, 0, both, left.length, right.length);
        return both;
    }

    public Needle slice(int from, int to) {
        return new Needle(Arrays.copyOfRange(bytes, from, to), Arrays.copyOfRange(folds, from, to));
    }

    /** Returns roughly -log2 of the frequency of the byte at an index, so rarer bytes score higher. */
    public int rarity(int index) {
        return rarityOf(bytes[index] & 0xFF);
    }

    static int rarityOf(int value) {
        if (value >= RARITY.length()) {
            // Non-ASCII needles are looked for in non-ASCII text, where the letters of a script share a few lead bytes.
            return value >= FIRST_LEAD_BYTE ? 3 : 7;
        }
        return Character.digit(RARITY.charAt(value), 16);
    }

    boolean occursAt(byte[] text, int at, int to) {
        if (bytes.length > to - at) {
            return false;
        }
        for (int i = 0; i < bytes.length; i++) {
            if ((text[at + i] | folds[i]) != bytes[i]) {
                return false;
            }
        }
        return true;
    }

    static int shortestOf(List<Needle> needles) {
        int shortest = Integer.MAX_VALUE;
        for (Needle needle : needles) {
            shortest = Math.min(shortest, needle.length());
        }
        return shortest;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Needle that && Arrays.equals(bytes, that.bytes) && Arrays.equals(folds, that.folds);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }
}
