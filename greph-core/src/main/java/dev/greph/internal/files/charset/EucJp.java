package dev.greph.internal.files.charset;

import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;

/** EUC-JP: JIS X 0208, half-width katakana after the byte 8E, and JIS X 0212 after 8F. */
final class EucJp extends MultiByteCharset {
    private static final int FIRST = 0xA1;
    private static final int HIGH_BITS = 0x8080;
    private static final CodeTable JIS_0212 = new CodeTable("JIS_X0212-1990");

    EucJp() {
        super("euc-jp");
    }

    @Override
    public CharsetDecoder newDecoder() {
        return new ByteDecoder(this) {
            @Override
            void accept(int b) {
                boolean isGraphic = within(b, FIRST, 0xFE);
                if (pending == 0x8E) {
                    complete(within(b, FIRST, 0xDF) ? ShiftJis.FIRST_KATAKANA + b - FIRST : CodeTable.NONE, b);
                } else if (pending == 0x8F && isGraphic) {
                    pending = pending << 8 | b;
                } else if (pending > 0xFF) {
                    complete(
                            isGraphic ? JIS_0212.codePointOf(((pending & 0xFF) << 8 | b) ^ HIGH_BITS) : CodeTable.NONE,
                            b);
                } else if (pending != 0) {
                    complete(ShiftJis.jis0208(pending - FIRST, b - FIRST), b);
                } else if (b < 0x80) {
                    emit(b);
                } else if (isGraphic || b == 0x8E || b == 0x8F) {
                    pending = b;
                } else {
                    error();
                }
            }
        };
    }

    @Override
    public CharsetEncoder newEncoder() {
        return new CodePointEncoder(this, EucJp::codeOf);
    }

    private static int codeOf(int codePoint) {
        if (ShiftJis.isKatakana(codePoint)) {
            return 0x8E00 + FIRST + codePoint - ShiftJis.FIRST_KATAKANA;
        }
        int place = ShiftJis.placeInJis0208(codePoint);
        if (place >= 0) {
            return place + (FIRST << 8 | FIRST);
        }
        int supplementary = JIS_0212.codeOf(codePoint);
        return supplementary == CodeTable.NONE ? CodeTable.NONE : 0x8F0000 | HIGH_BITS | supplementary;
    }
}
