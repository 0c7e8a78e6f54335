package dev.greph.internal.files.charset;

import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.util.HashMap;
import java.util.Map;

/** Shift_JIS, as in Windows code page 932. Its table serves the other Japanese encodings too. */
final class ShiftJis extends MultiByteCharset {
    /** The first of the half-width katakana, which the Japanese encodings all have in the same order. */
    static final int FIRST_KATAKANA = 0xFF61;

    static final int KATAKANA_COUNT = 63;

    private static final int ROW_LENGTH = 94;
    private static final CodeTable TABLE = new CodeTable("windows-31j");

    ShiftJis() {
        super("shift_jis");
    }

    @Override
    public CharsetDecoder newDecoder() {
        return new TwoByteDecoder(this, TABLE) {
            @Override
            void accept(int b) {
                if (pending != 0) {
                    super.accept(b);
                } else if (b <= 0x80) {
                    emit(b);
                } else if (within(b, 0xA1, 0xDF)) {
                    emit(FIRST_KATAKANA + b - 0xA1);
                } else if (b != 0xA0 && b <= 0xFC) {
                    pending = b;
                } else {
                    error();
                }
            }
        };
    }

    @Override
    public CharsetEncoder newEncoder() {
        return new CodePointEncoder(
                this,
                codePoint -> codePoint == 0x80
                        ? codePoint
                        : isKatakana(codePoint) ? 0xA1 + codePoint - FIRST_KATAKANA : TABLE.codeOf(codePoint));
    }

    static boolean isKatakana(int codePoint) {
        return within(codePoint - FIRST_KATAKANA, 0, KATAKANA_COUNT - 1);
    }

    /** Returns the character at a row and a cell of JIS X 0208, which count from 0, or {@link CodeTable#NONE}. */
    static int jis0208(int row, int cell) {
        if (!within(row, 0, ROW_LENGTH - 1) || !within(cell, 0, ROW_LENGTH - 1)) {
            return CodeTable.NONE;
        }
        // Each lead byte holds two rows. The leads skip the katakana, and the trails skip DEL.
        int lead = row / 2;
        int trail = row % 2 * ROW_LENGTH + cell;
        return TABLE.codePointOf((lead + (lead < 0x1F ? 0x81 : 0xC1)) << 8 | (trail + (trail < 0x3F ? 0x40 : 0x41)));
    }

    /** Returns a character's row of JIS X 0208 in the high byte and its cell in the low one, or -1. */
    static int placeInJis0208(int codePoint) {
        return Places.BY_CODE_POINT.getOrDefault(codePoint, -1);
    }

    /** A class of its own, so that only encoding pays for the table. */
    private static final class Places {
        static final Map<Integer, Integer> BY_CODE_POINT = new HashMap<>();

        static {
            for (int row = 0; row < ROW_LENGTH; row++) {
                for (int cell = 0; cell < ROW_LENGTH; cell++) {
                    BY_CODE_POINT.putIfAbsent(jis0208(row, cell), row << 8 | cell);
                }
            }
        }
    }
}
