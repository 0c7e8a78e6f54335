package dev.greph.internal.files.charset;

import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;

/** GB 18030, which the standard also uses to decode GBK. A four-byte code has digits as its second and last bytes. */
final class Gb18030 extends MultiByteCharset {
    private static final int LAST_BMP_POINTER = 39_419;
    private static final int FIRST_SUPPLEMENTARY_POINTER = 189_000;
    private static final CodeTable TABLE = new CodeTable("GB18030");

    Gb18030() {
        super("gb18030");
    }

    @Override
    public CharsetDecoder newDecoder() {
        return new ByteDecoder(this) {
            @Override
            void accept(int b) {
                int before = pending;
                boolean isDigit = within(b, '0', '9');
                boolean isLead = within(b, 0x81, 0xFE);
                if (before == 0) {
                    if (isLead) {
                        pending = b;
                    } else {
                        emit(b < 0x80 ? b : b == 0x80 ? '€' : 0xFFFD);
                    }
                } else if (before <= 0xFF && !isDigit) {
                    complete(TABLE.codePointOf(before << 8 | b), b);
                } else if (before <= 0xFF || (before <= 0xFFFF && isLead)) {
                    pending = before << 8 | b;
                } else if (before > 0xFFFF && isDigit) {
                    int codePoint = ofFourBytes(before << 8 | b);
                    complete(codePoint == CodeTable.NONE ? 0xFFFD : codePoint, b);
                } else {
                    // Only the first byte is lost. The digit after it, and any lead byte after that, are read again.
                    error();
                    emit((before > 0xFFFF ? before >> 8 : before) & 0xFF);
                    pending = before > 0xFFFF ? before & 0xFF : 0;
                    accept(b);
                }
            }
        };
    }

    @Override
    public CharsetEncoder newEncoder() {
        return new CodePointEncoder(this, TABLE::codeOf);
    }

    private static int ofFourBytes(int code) {
        int pointer = (code >>> 24) - 0x81;
        pointer = pointer * 10 + (code >> 16 & 0xFF) - '0';
        pointer = pointer * 126 + (code >> 8 & 0xFF) - 0x81;
        pointer = pointer * 10 + (code & 0xFF) - '0';
        if (pointer <= LAST_BMP_POINTER) {
            return TABLE.codePointOf(code);
        }
        int codePoint = Character.MIN_SUPPLEMENTARY_CODE_POINT + pointer - FIRST_SUPPLEMENTARY_POINTER;
        return Character.isSupplementaryCodePoint(codePoint) ? codePoint : CodeTable.NONE;
    }
}
