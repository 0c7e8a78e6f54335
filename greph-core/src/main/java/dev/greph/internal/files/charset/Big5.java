package dev.greph.internal.files.charset;

import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;

/** Big5, with the Hong Kong supplement. */
final class Big5 extends MultiByteCharset {
    private static final CodeTable TABLE = new CodeTable("Big5-HKSCS");

    Big5() {
        super("big5");
    }

    @Override
    public CharsetDecoder newDecoder() {
        return new TwoByteDecoder(this, TABLE) {
            @Override
            void accept(int b) {
                if (pending == 0x88 && (b == 0x62 || b == 0x64 || b == 0xA3 || b == 0xA5)) {
                    // These four are a letter E with a circumflex, and a macron or a caron to combine with it.
                    emit(b < 0x80 ? 0xCA : 0xEA);
                    complete(b == 0x62 || b == 0xA3 ? 0x304 : 0x30C, b);
                } else {
                    super.accept(b);
                }
            }
        };
    }

    @Override
    public CharsetEncoder newEncoder() {
        return new CodePointEncoder(this, TABLE::codeOf);
    }
}
