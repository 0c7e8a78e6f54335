package dev.greph.internal.files.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.util.function.IntUnaryOperator;

/** An encoder without state, for a charset in which ASCII stands for itself. */
final class CodePointEncoder extends CharsetEncoder {
    private final IntUnaryOperator codeOf;

    /** Takes the function that gives the bytes of any other character as a number, or {@link CodeTable#NONE}. */
    CodePointEncoder(Charset charset, IntUnaryOperator codeOf) {
        super(charset, 2, Integer.BYTES);
        this.codeOf = codeOf;
    }

    @Override
    protected CoderResult encodeLoop(CharBuffer in, ByteBuffer out) {
        while (in.hasRemaining() && !(in.remaining() == 1 && Character.isHighSurrogate(in.charAt(0)))) {
            int codePoint = Character.codePointAt(in, 0);
            if (Character.getType(codePoint) == Character.SURROGATE) {
                return CoderResult.malformedForLength(1);
            }
            int code = codePoint < 0x80 ? codePoint : codeOf.applyAsInt(codePoint);
            if (code == CodeTable.NONE && codePoint != 0) {
                return CoderResult.unmappableForLength(Character.charCount(codePoint));
            }
            byte[] bytes = CodeTable.bytesOf(code);
            if (bytes.length > out.remaining()) {
                return CoderResult.OVERFLOW;
            }
            out.put(bytes);
            in.position(in.position() + Character.charCount(codePoint));
        }
        return CoderResult.UNDERFLOW;
    }
}
