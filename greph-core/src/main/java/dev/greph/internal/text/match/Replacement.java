package dev.greph.internal.text.match;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * Text to put in place of a match. {@code $1}, {@code $name} and <code>${name}</code> stand for groups, and {@code $$}
 * for a dollar sign. A name runs as far as it can, so write <code>${1}x</code> and not {@code $1x}.
 */
public final class Replacement {
    private static final int MAX_DIGITS = 9;

    /**
     * The literal text before, between and after the group references, so this list is one longer than {@code
     * references}.
     */
    private final List<byte[]> texts = new ArrayList<>();

    private final List<String> references = new ArrayList<>();

    private Replacement(byte[] template) {
        var text = new ByteArrayOutputStream();
        int at = 0;
        while (at < template.length) {
            boolean braced = byteAt(template, at + 1) == '{';
            int nameStart = at + (braced ? 2 : 1);
            int nameEnd = nameStart;
            while (template[at] == '$' && isNameByte(byteAt(template, nameEnd))) {
                nameEnd++;
            }
            if (nameEnd > nameStart && (!braced || byteAt(template, nameEnd) == '}')) {
                texts.add(text.toByteArray());
                text.reset();
                references.add(new String(template, nameStart, nameEnd - nameStart, StandardCharsets.US_ASCII));
                at = nameEnd + (braced ? 1 : 0);
            } else {
                text.write(template[at]);
                at += template[at] == '$' && byteAt(template, at + 1) == '$' ? 2 : 1;
            }
        }
        texts.add(text.toByteArray());
    }

    /** Parses a replacement template. This never fails, since anything that is not a group reference is literal text. */
    public static Replacement parse(byte[] template) {
        return new Replacement(template);
    }

    private static int byteAt(byte[] bytes, int at) {
        return at < bytes.length ? bytes[at] : -1;
    }

    private static boolean isNameByte(int b) {
        return b == '_' || (b > 0 && Character.isLetterOrDigit(b));
    }

    /** Returns the references that name no group of a matcher's query. They expand to nothing. */
    public List<String> unknownReferences(TextMatcher matcher) {
        return references.stream().filter(name -> group(matcher, name) < 0).toList();
    }

    /** Writes the text for the last match that a matcher found in {@code bytes}. */
    public void expand(TextMatcher matcher, byte[] bytes, ByteArrayOutputStream out) {
        out.writeBytes(texts.get(0));
        for (int i = 0; i < references.size(); i++) {
            int group = group(matcher, references.get(i));
            if (group >= 0 && matcher.start(group) >= 0) {
                out.write(bytes, matcher.start(group), matcher.end(group) - matcher.start(group));
            }
            out.writeBytes(texts.get(i + 1));
        }
    }

    private static int group(TextMatcher matcher, String reference) {
        for (int i = 0; i < reference.length(); i++) {
            if (i == MAX_DIGITS || !Character.isDigit(reference.charAt(i))) {
                return matcher.groupNamed(reference);
            }
        }
        int number = Integer.parseInt(reference);
        return number <= matcher.groupCount() ? number : -1;
    }
}
