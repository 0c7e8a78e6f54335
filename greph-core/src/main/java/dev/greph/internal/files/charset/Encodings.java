package dev.greph.internal.files.charset;

import dev.greph.internal.bytes.ResourceText;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Encodings by the names that browsers and ripgrep know, where {@code latin1}, for one, means windows-1252. */
public final class Encodings {
    private static final int BYTE_VALUES = 256;
    private static final int FIRST_HIGH_BYTE = 0x80;
    private static final int END_OF_CONTROLS = 0xA0;
    private static final int USER_DEFINED_BASE = 0xF700;

    private Encodings() {}

    /** Returns the charset for a label of the WHATWG Encoding Standard.  */
    public static Optional<Charset> forLabel(String label) {
        String wanted =
                label.replaceAll("^[ \\t\\n\\f\\r]+|[ \\t\\n\\f\\r]+$", "").toLowerCase(Locale.ROOT);
        if (!StandardCharsets.US_ASCII.newEncoder().canEncode(label)) {
            return Optional.empty();
        }
        if (wanted.equals("x-user-defined")) {
            var characters = new char[BYTE_VALUES];
            for (int b = 0; b < BYTE_VALUES; b++) {
                characters[b] = (char) (b < FIRST_HIGH_BYTE ? b : USER_DEFINED_BASE + b);
            }
            return Optional.of(new SingleByteCharset(wanted, new String(characters)));
        }
        return ResourceText.of(Encodings.class, "encodings.txt")
                .lines()
                .filter(line -> !line.startsWith("#") && !wanted.contains("="))
                .map(line -> List.of(line.split(" ")))
                .filter(words -> words.lastIndexOf(wanted) > 0)
                .findFirst()
                .map(Encodings::charsetOf);
    }

    private static Charset charsetOf(List<String> words) {
        String name = words.get(0);
        return switch (name.charAt(0)) {
            case '*' -> singleByte(words);
            case '+' -> MultiByteCharset.named(name.substring(1)).orElseThrow();
            default -> Charset.forName(name);
        };
    }

    private static Charset singleByte(List<String> words) {
        Charset nearest = Charset.forName(words.get(0).substring(1));
        var characters = new char[BYTE_VALUES];
        for (int b = 0; b < BYTE_VALUES; b++) {
            char decoded = new String(new byte[] {(byte) b}, nearest).charAt(0);
            // The standard fills the holes of the Windows code pages with control characters.
            characters[b] = decoded == '\uFFFD' && b < END_OF_CONTROLS ? (char) b : decoded;
        }
        for (String word : words) {
            if (word.indexOf('=') > 0) {
                characters[Integer.parseInt(word, 0, 2, 16)] = (char) Integer.parseInt(word.substring(3), 16);
            }
        }
        return new SingleByteCharset("x-whatwg-" + words.get(1), new String(characters));
    }

    /** Returns the charset that has a name, which may be one of ours that the JDK does not know. */
    public static Charset named(String name) {
        return Charset.isSupported(name)
                ? Charset.forName(name)
                : forLabel(name.replaceFirst("^x-whatwg-", "")).orElseGet(() -> Charset.forName(name));
    }
}
