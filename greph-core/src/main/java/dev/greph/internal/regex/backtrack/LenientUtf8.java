package dev.greph.internal.regex.backtrack;

import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.regex.tree.CharSet;
import org.jcodings.IntHolder;
import org.jcodings.constants.CharacterType;
import org.jcodings.specific.UTF8Encoding;
import org.jcodings.unicode.UnicodeEncoding;

/** UTF-8 for joni, in which a stray byte is one character that no class holds, and word characters are ours. */
final class LenientUtf8 extends UnicodeEncoding {
    private static final UTF8Encoding STRICT = UTF8Encoding.INSTANCE;
    private static final int STRAY = Character.MIN_SURROGATE;

    private final CharSet wordCharacters;

    LenientUtf8(CharSet wordCharacters) {
        super("UTF-8", 1, 4, leadLengths());
        this.wordCharacters = wordCharacters;
        isUTF8 = true;
    }

    private static int[] leadLengths() {
        var lengths = new int[256];
        for (int lead = 0; lead < lengths.length; lead++) {
            lengths[lead] = STRICT.length((byte) lead);
        }
        return lengths;
    }

    @Override
    public int length(byte[] bytes, int at, int end) {
        return at >= end ? 1 : Utf8.width(Utf8.at(bytes, at, end));
    }

    @Override
    public int mbcToCode(byte[] bytes, int at, int end) {
        int code = at >= end ? Utf8.INVALID : Utf8.at(bytes, at, end);
        return code == Utf8.INVALID ? STRAY : code;
    }

    @Override
    public int leftAdjustCharHead(byte[] bytes, int start, int at, int end) {
        int head = at;
        while (head > start && Utf8.splits(bytes, start, head, end)) {
            head--;
        }
        return head;
    }

    @Override
    public boolean isCodeCType(int code, int type) {
        return type == CharacterType.WORD ? wordCharacters.contains(code) : super.isCodeCType(code, type);
    }

    @Override
    public boolean isNewLine(byte[] bytes, int at, int end) {
        return at < end && bytes[at] == '\n';
    }

    @Override
    public int codeToMbcLength(int code) {
        return STRICT.codeToMbcLength(code);
    }

    @Override
    public int codeToMbc(int code, byte[] bytes, int at) {
        return STRICT.codeToMbc(code, bytes, at);
    }

    @Override
    public int[] ctypeCodeRange(int type, IntHolder firstWide) {
        return STRICT.ctypeCodeRange(type, firstWide);
    }

    @Override
    public boolean isReverseMatchAllowed(byte[] bytes, int at, int end) {
        return true;
    }
}
