package dev.greph.internal.files.charset;

import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;

/** EUC-KR, with the further Hangul syllables of Windows code page 949. */
final class EucKr extends MultiByteCharset {
    private static final CodeTable TABLE = new CodeTable("x-windows-949");

    EucKr() {
        super("euc-kr");
    }

    @Override
    public CharsetDecoder newDecoder() {
        return new TwoByteDecoder(this, TABLE);
    }

    @Override
    public CharsetEncoder newEncoder() {
        return new CodePointEncoder(this, TABLE::codeOf);
    }
}
