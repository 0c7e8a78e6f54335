package dev.greph.internal.files.charset;

import dev.greph.internal.bytes.ResourceText;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One index of the WHATWG Encoding Standard, made from the nearest table of the JDK and a short list of corrections. A
 * code is a sequence of two or four bytes, read as a big-endian number. Threads may share a table.
 */
final class CodeTable {
    /** Stands for no character, and for no code. */
    static final int NONE = 0;

    private static final int TWO_BYTE_CODES = 1 << 16;

    private final Charset nearest;
    private final Map<Integer, Integer> corrections = new HashMap<>();

    /** Caches each decoded code point plus one, so that 0 means not yet looked up. Racing threads store the same value. */
    private final int[] cache = new int[TWO_BYTE_CODES];

    private volatile @Nullable Map<Integer, Integer> correctedCodes;

    CodeTable(String nearestCharset) {
        nearest = Charset.forName(nearestCharset);
        for (String line : ResourceText.of(CodeTable.class, "corrections.txt").split("\n", -1)) {
            String[] words = line.split(" ", -1);
            for (int i = 1; words[0].equals(nearestCharset) && i < words.length; i++) {
                String[] parts = words[i].replace('-', '=').split("=", -1);
                int first = Integer.parseUnsignedInt(parts[0], 16);
                int last = Integer.parseUnsignedInt(parts[parts.length - 2], 16);
                int codePoint = Integer.parseInt(parts[parts.length - 1], 16);
                for (int offset = 0; offset <= last - first; offset++) {
                    corrections.put(first + offset, codePoint == NONE ? NONE : codePoint + offset);
                }
            }
        }
    }

    static byte[] bytesOf(int code) {
        byte[] bytes = ByteBuffer.allocate(Integer.BYTES).putInt(code).array();
        return Arrays.copyOfRange(bytes, Math.min(Integer.numberOfLeadingZeros(code) / Byte.SIZE, 3), bytes.length);
    }

    int codePointOf(int code) {
        if (code < 0 || code >= TWO_BYTE_CODES) {
            return lookUp(code);
        }
        int known = cache[code];
        if (known == 0) {
            known = lookUp(code) + 1;
            cache[code] = known;
        }
        return known - 1;
    }

    private int lookUp(int code) {
        Integer corrected = corrections.get(code);
        if (corrected != null) {
            return corrected;
        }
        String text = new String(bytesOf(code), nearest);
        return text.codePointCount(0, text.length()) == 1 && text.charAt(0) != '\uFFFD' ? text.codePointAt(0) : NONE;
    }

    /** Returns a code that decodes to a character. Of several, it is the one that the JDK would write. */
    int codeOf(int codePoint) {
        int code = 0;
        for (byte b : Character.toString(codePoint).getBytes(nearest)) {
            code = code << Byte.SIZE | (b & 0xFF);
        }
        if (code >>> Byte.SIZE != 0 && codePointOf(code) == codePoint) {
            return code;
        }
        Map<Integer, Integer> codes = correctedCodes;
        if (codes == null) {
            codes = new HashMap<>();
            for (Map.Entry<Integer, Integer> correction : corrections.entrySet()) {
                codes.merge(correction.getValue(), correction.getKey(), Math::max);
            }
            correctedCodes = codes;
        }
        return codes.getOrDefault(codePoint, NONE);
    }
}
