package dev.greph.cli.command.rg;

import dev.greph.cli.flag.UsageException;
import dev.greph.cli.print.ByteBuilder;
import dev.greph.internal.bytes.OsStrings;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;

/** Parses the values of flags, and rejects bad ones with ripgrep's messages, which editors rely on. */
final class FlagValues {
    private static final String TOO_LARGE = "number too large to fit in target type";
    private static final int ALWAYS_FITS = 18;

    private FlagValues() {}

    static String text(String value) {
        if (!OsStrings.isUtf8(value)) {
            throw new UsageException("value is not valid UTF-8");
        }
        return value;
    }

    static String choice(String value, String[] choices) {
        if (!List.of(choices).contains(text(value))) {
            throw new UsageException("choice '" + value + "' is unrecognized");
        }
        return value;
    }

    /** Parses an unsigned 64-bit number. One above {@link Long#MAX_VALUE} is clamped to it. */
    static long count(String value) {
        String digits = text(value).length() > 1 && value.startsWith("+") ? value.substring(1) : value;
        if (digits.isEmpty() || !isDigits(digits)) {
            throw new UsageException("value is not a valid number: "
                    + (digits.isEmpty() ? "cannot parse integer from empty string" : "invalid digit found in string"));
        }
        return unsigned(digits, 0, "value is not a valid number: " + TOO_LARGE);
    }

    static long size(String value) {
        int unit = text(value).isEmpty() ? 0 : "KMG".indexOf(value.charAt(value.length() - 1)) + 1;
        String digits = unit == 0 ? value : value.substring(0, value.length() - 1);
        if (digits.isEmpty() || !isDigits(digits)) {
            throw new UsageException(
                    "invalid size: invalid format for size '" + value
                            + "', which should be a non-empty sequence of digits followed by an optional 'K', 'M' or 'G' suffix");
        }
        long plain = unsigned(digits, 0, "invalid size: invalid integer found in size '" + value + "': " + TOO_LARGE);
        return unit == 0 ? plain : unsigned(digits, 10 * unit, "invalid size: size too big in '" + value + "'");
    }

    private static long unsigned(String digits, int shift, String overflow) {
        if (shift == 0 && digits.length() <= ALWAYS_FITS) {
            return Long.parseLong(digits);
        }
        BigInteger number = new BigInteger(digits).shiftLeft(shift);
        if (number.bitLength() > Long.SIZE) {
            throw new UsageException(overflow);
        }
        return number.bitLength() == Long.SIZE ? Long.MAX_VALUE : number.longValue();
    }

    static boolean isDigits(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) < '0' || text.charAt(at) > '9') {
                return false;
            }
        }
        return true;
    }

    static byte[] separator(String value) {
        if (!OsStrings.isUtf8(value)) {
            throw new UsageException(
                    "separator must be valid UTF-8 (use escape sequences to provide a separator that is not valid UTF-8)");
        }
        return unescape(value);
    }

    static byte pathSeparator(String value) {
        byte[] bytes = unescape(text(value));
        if (bytes.length > 1) {
            throw new UsageException("A path separator must be exactly one byte, but the given separator is "
                    + bytes.length + " bytes: " + value
                    + "\nIn some shells on Windows '/' is automatically expanded. Use '//' instead.");
        }
        return bytes.length == 0 ? (byte) '/' : bytes[0];
    }

    /** Resolves {@code \t \n \r \0 \\ \xHH}, and keeps any other backslash. */
    private static byte[] unescape(String value) {
        byte[] bytes = value.getBytes(StandardCharsets.UTF_8);
        var out = new ByteBuilder(bytes.length);
        int at = 0;
        while (at < bytes.length) {
            int letter = bytes[at] == '\\' && at + 1 < bytes.length ? bytes[at + 1] : -1;
            int simple = "tnr0\\".indexOf(letter);
            if (simple >= 0) {
                out.add("\t\n\r\0\\".charAt(simple));
                at += 2;
            } else if (letter == 'x'
                    && at + 3 < bytes.length
                    && HexFormat.isHexDigit(bytes[at + 2])
                    && HexFormat.isHexDigit(bytes[at + 3])) {
                out.add(HexFormat.fromHexDigit(bytes[at + 2]) << 4 | HexFormat.fromHexDigit(bytes[at + 3]));
                at += 4;
            } else {
                out.add(bytes[at++]);
            }
        }
        return out.toArray();
    }
}
