package dev.greph.internal.files.charset;

import java.nio.charset.Charset;

/** A decoder of characters that have one byte or two. */
class TwoByteDecoder extends ByteDecoder {
    private final CodeTable table;

    TwoByteDecoder(Charset charset, CodeTable table) {
        super(charset);
        this.table = table;
    }

    @Override
    void accept(int b) {
        if (pending != 0) {
            complete(table.codePointOf(pending << 8 | b), b);
        } else if (b < 0x80) {
            emit(b);
        } else if (MultiByteCharset.within(b, 0x81, 0xFE)) {
            pending = b;
        } else {
            error();
        }
    }

    /** In these encodings ripgrep drops a first byte at the very end of the input, where the standard has an error. */
    @Override
    final void finish() {
        pending = 0;
    }
}
