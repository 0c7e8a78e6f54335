package dev.greph.internal.check;

import dev.greph.code.Span;
import java.util.Comparator;
import java.util.regex.Pattern;

/**
 * What a baseline knows a finding by, within its file. It has no line number, so that it survives edits elsewhere.
 *
 * @param function the name of the enclosing function, which only tells apart findings that are otherwise alike
 * @param code the start of the matched code, on one line
 */
public record Fingerprint(String ruleId, String function, String code) {
    static final Comparator<Fingerprint> ORDER = Comparator.comparing(Fingerprint::ruleId)
            .thenComparing(Fingerprint::function)
            .thenComparing(Fingerprint::code);

    /** Spaces do not count. A longer match, such as a whole class, may change further on and stay the same finding. */
    private static final int MAX_CHARACTERS = 80;

    /** So many bytes hold that many characters at any sensible indentation. */
    private static final int MAX_BYTES = 4096;

    private static final Pattern BLANKS = Pattern.compile("[ \\p{Cc}]+");

    public static Fingerprint of(String ruleId, String function, Span match) {
        String text = oneLine(match.source().text(match.start(), (int)
                Math.min(match.end(), (long) match.start() + MAX_BYTES)));
        int end = 0;
        for (int count = 0; end < text.length() && count < MAX_CHARACTERS; end = text.offsetByCodePoints(end, 1)) {
            count += text.charAt(end) == ' ' ? 0 : 1;
        }
        return new Fingerprint(oneLine(ruleId), function.isEmpty() ? "-" : oneLine(function), text.substring(0, end));
    }

    static String oneLine(String text) {
        return BLANKS.matcher(text).replaceAll(" ").trim();
    }

    /** Returns what must be equal for two findings to be the same, however they are formatted. */
    Fingerprint key(boolean withFunction) {
        return new Fingerprint(ruleId, withFunction ? function : "", code.replace(" ", ""));
    }
}
