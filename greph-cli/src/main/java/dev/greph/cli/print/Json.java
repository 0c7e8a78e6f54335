package dev.greph.cli.print;

import dev.greph.internal.bytes.Utf8;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** JSON strings straight from UTF-8 bytes, escaped exactly as the real tools escape them. */
public final class Json {
    private static final String HEX_DIGITS = "0123456789abcdef";
    private static final byte[] TEXT_KEY = ascii("{\"text\":");

    /** How much of a long line is converted at a time. As a multiple of three, it gives Base64 without padding. */
    private static final int BLOCK = 3 << 14;

    private Json() {}

    static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    public static void addString(ByteBuilder out, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        addString(out, bytes, 0, bytes.length);
    }

    /** Adds valid UTF-8 as a quoted string. */
    public static void addString(ByteBuilder out, byte[] bytes, int from, int to) {
        out.add('"');
        int plainFrom = from;
        for (int at = from; at < to; at++) {
            byte b = bytes[at];
            if ((b >= 0 && b < ' ') || b == '"' || b == '\\') {
                addEscape(out.add(bytes, plainFrom, at).add('\\'), b);
                plainFrom = at + 1;
            }
        }
        out.add(bytes, plainFrom, to).add('"');
    }

    /** Adds a string, a number, a boolean, or a list or map of such values. Bytes are added as by {@link #addData}. */
    public static ByteBuilder addValue(ByteBuilder out, Object value) {
        if (value instanceof Map<?, ?> map) {
            String separator = "";
            out.add('{');
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                addValue(addValue(out.add(separator), entry.getKey()).add(':'), entry.getValue());
                separator = ",";
            }
            out.add('}');
        } else if (value instanceof List<?> list) {
            out.add('[');
            for (int i = 0; i < list.size(); i++) {
                addValue(out.add(i == 0 ? "" : ","), list.get(i));
            }
            out.add(']');
        } else if (value instanceof String text) {
            addString(out, text);
        } else if (value instanceof byte[] bytes) {
            addData(out, bytes, 0, bytes.length);
        } else {
            out.add(value.toString());
        }
        return out;
    }

    private static void addEscape(ByteBuilder out, byte b) {
        switch (b) {
            case '"', '\\' -> out.add(b);
            case '\n' -> out.add('n');
            case '\t' -> out.add('t');
            case '\r' -> out.add('r');
            case '\b' -> out.add('b');
            case '\f' -> out.add('f');
            default -> out.add("u00").add(HEX_DIGITS.charAt(b >> 4)).add(HEX_DIGITS.charAt(b & 15));
        }
    }

    /** Adds any bytes as {@code {"text":…}} or, if they are not UTF-8, as {@code {"bytes":…}} in Base64. */
    public static void addData(ByteBuilder out, byte[] bytes, int from, int to) {
        if (Utf8.firstInvalid(bytes, from, to) < 0) {
            addString(out.add(TEXT_KEY), bytes, from, to);
            out.add('}');
        } else {
            out.add("{\"bytes\":\"");
            for (int at = from, end; at < to; at = end) {
                end = at + Math.min(BLOCK, to - at);
                out.add(Base64.getEncoder().encode(Arrays.copyOfRange(bytes, at, end)));
            }
            out.add("\"}");
        }
    }
}
