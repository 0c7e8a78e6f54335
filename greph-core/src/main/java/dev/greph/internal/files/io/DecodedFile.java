package dev.greph.internal.files.io;

import dev.greph.internal.bytes.OsStrings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * A file's content as text to edit. UTF-16, and any encoding that the caller names, becomes UTF-8; all other bytes stay
 * as they are. A byte order mark is set aside.
 */
public final class DecodedFile {
    public final byte[] text;
    private final byte[] original;
    private final int markLength;
    private final @Nullable Charset charset;

    public DecodedFile(byte[] original, @Nullable Charset named) {
        this(original, ByteOrderMark.of(original, original.length), named);
    }

    public static DecodedFile asItIs(byte[] original) {
        return new DecodedFile(original, ByteOrderMark.NONE, null);
    }

    private DecodedFile(byte[] original, ByteOrderMark mark, @Nullable Charset named) {
        this.original = original;
        markLength = mark.length();
        charset = mark.isUtf16() ? mark.charset() : mark == ByteOrderMark.UTF_8 ? null : named;
        byte[] body = markLength == 0 ? original : Arrays.copyOfRange(original, markLength, original.length);
        text = charset == null ? body : new String(body, charset).getBytes(StandardCharsets.UTF_8);
    }

    /** Refuses to insert UTF-8 into a file that is in another encoding, unless the caller has specified that encoding. */
    public void checkEncodable(Collection<String> insertions) throws IOException {
        boolean addsUtf8 = insertions.stream()
                .anyMatch(inserted -> inserted.chars().anyMatch(c -> c >= 0x80 && !Character.isLowSurrogate((char) c)));
        if (addsUtf8 && charset == null && !OsStrings.isUtf8(OsStrings.decode(text))) {
            throw new IOException("it is not in UTF-8, so its encoding must be named to insert anything but ASCII");
        }
    }

    /** Returns edited text as the file's new content, or throws if that would change or lose anything else. */
    public byte[] encode(byte[] edited) throws IOException {
        if (charset != null && !Arrays.equals(original, withMark(text))) {
            throw new IOException("it is not valid " + charset.name() + ", so it cannot be written back unharmed");
        }
        return withMark(edited);
    }

    private byte[] withMark(byte[] utf8) throws IOException {
        var out = new ByteArrayOutputStream(utf8.length + markLength);
        out.write(original, 0, markLength);
        if (charset == null) {
            out.writeBytes(utf8);
            return out.toByteArray();
        }
        try {
            ByteBuffer encoded = charset.newEncoder().encode(CharBuffer.wrap(OsStrings.decode(utf8)));
            out.write(encoded.array(), encoded.arrayOffset(), encoded.limit());
            return out.toByteArray();
        } catch (CharacterCodingException | UnsupportedOperationException e) {
            throw new IOException("the new text cannot be written in " + charset.name(), e);
        }
    }
}
