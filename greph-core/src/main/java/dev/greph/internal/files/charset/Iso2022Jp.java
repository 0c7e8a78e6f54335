package dev.greph.internal.files.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import org.jspecify.annotations.Nullable;

/** ISO-2022-JP, in which escape sequences switch between four sets of characters. */
final class Iso2022Jp extends MultiByteCharset {
    private static final int ESCAPE = 0x1B;
    private static final int FIRST_GRAPHIC = 0x21;
    private static final int YEN = 0xA5;
    private static final int OVERLINE = 0x203E;

    /** A set of characters, and the two bytes after the escape that choose it. */
    private enum Mode {
        ASCII('(', 'B'),
        ROMAN('(', 'J'),
        KATAKANA('(', 'I'),
        KANJI('$', 'B');

        final int sequence;

        Mode(char first, char second) {
            sequence = first << 8 | second;
        }

        static @Nullable Mode of(int sequence) {
            for (Mode mode : values()) {
                if (mode.sequence == sequence) {
                    return mode;
                }
            }
            return sequence == ('$' << 8 | '@') ? KANJI : null;
        }
    }

    Iso2022Jp() {
        super("iso-2022-jp");
    }

    private static boolean isText(int c) {
        return c < 0x80 && c != 0x0E && c != 0x0F && c != ESCAPE;
    }

    @Override
    public CharsetDecoder newDecoder() {
        return new Decoder(this);
    }

    @Override
    public CharsetEncoder newEncoder() {
        return new Encoder(this);
    }

    private static final class Decoder extends ByteDecoder {
        private Mode mode = Mode.ASCII;

        /** An escape sequence straight after another is an error. */
        private boolean followsSequence;

        Decoder(Charset charset) {
            super(charset);
        }

        @Override
        void accept(int b) {
            if (pending == ESCAPE && (b == '$' || b == '(')) {
                pending = ESCAPE << 8 | b;
            } else if (pending >= ESCAPE << 8 || pending == ESCAPE) {
                endSequence(b);
            } else if (b == ESCAPE) {
                super.finish();
                pending = ESCAPE;
            } else {
                followsSequence = false;
                character(b);
            }
        }

        private void endSequence(int b) {
            Mode chosen = Mode.of((pending & 0xFF) << 8 | b);
            if (chosen == null) {
                abandonSequence();
                accept(b);
                return;
            } else if (followsSequence) {
                error();
            }
            pending = 0;
            mode = chosen;
            followsSequence = true;
        }

        /** Only the escape itself is lost. A byte after it is read again. */
        private void abandonSequence() {
            int last = pending & 0xFF;
            pending = 0;
            followsSequence = false;
            error();
            if (last != ESCAPE) {
                character(last);
            }
        }

        private void character(int b) {
            int codePoint = -1;
            if (pending != 0) {
                int found = ShiftJis.jis0208(pending - FIRST_GRAPHIC, b - FIRST_GRAPHIC);
                codePoint = found == CodeTable.NONE ? -1 : found;
                pending = 0;
            } else if (mode == Mode.KANJI && within(b, FIRST_GRAPHIC, '~')) {
                pending = b;
                return;
            } else if (mode == Mode.KATAKANA && within(b - FIRST_GRAPHIC, 0, ShiftJis.KATAKANA_COUNT - 1)) {
                codePoint = ShiftJis.FIRST_KATAKANA + b - FIRST_GRAPHIC;
            } else if (mode == Mode.ROMAN && (b == '\\' || b == '~')) {
                codePoint = b == '~' ? OVERLINE : YEN;
            } else if ((mode == Mode.ASCII || mode == Mode.ROMAN) && isText(b)) {
                codePoint = b;
            }
            emit(codePoint < 0 ? 0xFFFD : codePoint);
        }

        @Override
        void finish() {
            if (pending >= ESCAPE << 8) {
                abandonSequence();
            }
            super.finish();
        }

        @Override
        protected void implReset() {
            super.implReset();
            mode = Mode.ASCII;
            followsSequence = false;
        }
    }

    private static final class Encoder extends CharsetEncoder {
        private static final int SEQUENCE_LENGTH = 3;

        private Mode mode = Mode.ASCII;

        Encoder(Charset charset) {
            super(charset, 2, 2 * SEQUENCE_LENGTH + 2);
        }

        @Override
        protected CoderResult encodeLoop(CharBuffer in, ByteBuffer out) {
            for (; in.hasRemaining(); in.get()) {
                char c = in.charAt(0);
                Mode needed = Mode.KANJI;
                int code;
                if (isText(c)) {
                    needed = mode == Mode.ROMAN && c != '\\' && c != '~' ? Mode.ROMAN : Mode.ASCII;
                    code = c;
                } else if (c == YEN || c == OVERLINE) {
                    needed = Mode.ROMAN;
                    code = c == YEN ? '\\' : '~';
                } else if (ShiftJis.isKatakana(c)) {
                    needed = Mode.KATAKANA;
                    code = FIRST_GRAPHIC + c - ShiftJis.FIRST_KATAKANA;
                } else if (ShiftJis.placeInJis0208(c) >= 0) {
                    code = ShiftJis.placeInJis0208(c) + (FIRST_GRAPHIC << 8 | FIRST_GRAPHIC);
                } else {
                    return CoderResult.unmappableForLength(1);
                }
                if (!put(needed, CodeTable.bytesOf(code), out)) {
                    return CoderResult.OVERFLOW;
                }
            }
            return CoderResult.UNDERFLOW;
        }

        private boolean put(Mode needed, byte[] bytes, ByteBuffer out) {
            if (out.remaining() < (needed == mode ? 0 : SEQUENCE_LENGTH) + bytes.length) {
                return false;
            } else if (needed != mode) {
                out.put(CodeTable.bytesOf(ESCAPE << 16 | needed.sequence));
                mode = needed;
            }
            out.put(bytes);
            return true;
        }

        @Override
        protected CoderResult implFlush(ByteBuffer out) {
            return put(Mode.ASCII, new byte[0], out) ? CoderResult.UNDERFLOW : CoderResult.OVERFLOW;
        }

        @Override
        protected void implReset() {
            mode = Mode.ASCII;
        }
    }
}
