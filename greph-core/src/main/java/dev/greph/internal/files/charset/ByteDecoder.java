package dev.greph.internal.files.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/**
 * A decoder that takes one byte at a time, and so gives the same text however its input is cut up. It writes U+FFFD for
 * each error itself, because the standard also says which bytes are read again after one.
 */
abstract class ByteDecoder extends CharsetDecoder {
    /** The bytes of an unfinished character as a big-endian number, or 0. */
    int pending;

    /** What one byte has produced, until there is room for it. */
    private final char[] queue = new char[4];

    private int queued;
    private int sent;

    ByteDecoder(Charset charset) {
        super(charset, 1, 1);
    }

    /** Takes a byte, as a value from 0 to 255. */
    abstract void accept(int b);

    /** Takes the end of the input. It may be called again, and must then do nothing. */
    void finish() {
        if (pending != 0) {
            pending = 0;
            error();
        }
    }

    final void emit(int codePoint) {
        queued += Character.toChars(codePoint, queue, queued);
    }

    final void error() {
        emit(0xFFFD);
    }

    /** Ends a character, which may be {@link CodeTable#NONE}. An error never swallows a last byte that is ASCII. */
    final void complete(int codePoint, int lastByte) {
        pending = 0;
        if (codePoint != CodeTable.NONE) {
            emit(codePoint);
            return;
        }
        error();
        if (lastByte < 0x80) {
            emit(lastByte);
        }
    }

    @Override
    protected final CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
        while (send(out)) {
            if (!in.hasRemaining()) {
                return CoderResult.UNDERFLOW;
            }
            accept(in.get() & 0xFF);
        }
        return CoderResult.OVERFLOW;
    }

    @Override
    protected final CoderResult implFlush(CharBuffer out) {
        if (send(out)) {
            finish();
        }
        return send(out) ? CoderResult.UNDERFLOW : CoderResult.OVERFLOW;
    }

    private boolean send(CharBuffer out) {
        for (; sent < queued; sent++) {
            if (!out.hasRemaining()) {
                return false;
            }
            out.put(queue[sent]);
        }
        sent = 0;
        queued = 0;
        return true;
    }

    @Override
    protected void implReset() {
        pending = 0;
        sent = 0;
        queued = 0;
    }
}
