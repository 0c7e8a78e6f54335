package dev.greph.internal.files.io;

import dev.greph.internal.bytes.ByteBlocks;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/** Another encoding's text as UTF-8. It passes on what has arrived, so it works on a live pipe. */
public final class Transcoder extends ByteBlocks {
    /** The same chunk size as in ripgrep. It decides which lines are still printed before a NUL late in the file. */
    private static final int STEP = 8 << 10;

    private final InputStream source;
    private final CharsetDecoder decoder;
    private final ByteBuffer undecoded = ByteBuffer.allocate(STEP);
    private final CharBuffer text = CharBuffer.allocate(2 * STEP);
    private ByteBuffer ready = ByteBuffer.allocate(0);
    private boolean ended;

    public Transcoder(InputStream source, Charset charset) {
        this.source = source;
        this.decoder = charset.newDecoder();
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (!fill()) {
            return -1;
        }
        int count = Math.min(length, ready.remaining());
        ready.get(target, offset, count);
        return count;
    }

    private boolean fill() throws IOException {
        while (!ready.hasRemaining() && !ended) {
            int count = source.read(undecoded.array(), undecoded.position(), undecoded.remaining());
            ended = count < 0;
            undecoded.position(undecoded.position() + Math.max(count, 0)).flip();
            text.clear();
            CoderResult result;
            while ((result = decoder.decode(undecoded, text, ended)).isError()) {
                text.put('\uFFFD');
                undecoded.position(undecoded.position() + faultLength(result.length()));
            }
            if (ended) {
                decoder.flush(text);
            }
            undecoded.compact();
            ready = ByteBuffer.wrap(text.flip().toString().getBytes(StandardCharsets.UTF_8));
        }
        return ready.hasRemaining();
    }

    /**
     * Returns how many bytes a decoding error consumes. The JDK's decoders may swallow the valid character after an
     * error, even a line end, while the WHATWG rules keep it.
     */
    private int faultLength(int reported) {
        String name = decoder.charset().name();
        if (name.startsWith("UTF-16")) {
            return reported == 4 ? 2 : reported;
        }
        if (name.equals("UTF-8")) {
            return undecoded.get(undecoded.position()) == (byte) 0xED && reported > 1 && isSurrogateLead()
                    ? 1
                    : reported;
        }
        return reported > 1 && undecoded.get(undecoded.position() + 1) >= 0 ? 1 : reported;
    }

    private boolean isSurrogateLead() {
        return (undecoded.get(undecoded.position() + 1) & 0xE0) == 0xA0;
    }
}
