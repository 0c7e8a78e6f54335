package dev.greph.internal.files.charset;

import java.nio.charset.Charset;

/** A decoder of characters that have one byte or two. */
abstract class TwoByteDecoder extends ByteDecoder {
    TwoByteDecoder(Charset charset) {
        super(charset);
    }

    /** In these encodings ripgrep drops a first byte at the very end of the input, where the standard has an error. */
    @Override
    final void finish() {
        pending = 0;
    }
}
