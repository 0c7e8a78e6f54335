package dev.greph.internal.bytes;

import java.util.List;

/**
 * Finds consecutive bytes of given classes, such as a digit, a dot and a digit. It returns the index of the last one.
 *
 * <p>A class such as {@code \d} also has members beyond ASCII, which take several bytes and so move the rest of the
 * sequence. For such classes the finder stops at every byte above 127 as well, and leaves the decision to its caller.
 */
final class ClassSequenceFinder extends ShiftOr {
    private static final int SEQUENCE_BUCKET = 0;
    private static final int NON_ASCII_BUCKET = 1;

    ClassSequenceFinder(List<AsciiClass> classes, boolean stopsAtNonAscii) {
        super(stopsAtNonAscii ? 2 : 1, classes.size());
        for (int position = 0; position < length; position++) {
            AsciiClass members = classes.get(position);
            for (int value = 0; value < AsciiClass.LIMIT; value++) {
                if (members.contains(value)) {
                    admit(SEQUENCE_BUCKET, position, value);
                }
            }
        }
        if (stopsAtNonAscii) {
            for (int position = 0; position < length - 1; position++) {
                admitAnything(NON_ASCII_BUCKET, position);
            }
            for (int value = AsciiClass.LIMIT; value < 256; value++) {
                admit(NON_ASCII_BUCKET, length - 1, value);
            }
        }
    }

    @Override
    int confirm(byte[] bytes, int last, int to, int matched) {
        return last;
    }

    @Override
    public boolean isExact() {
        return false;
    }
}
