package dev.greph.internal.code.lenient;

import dev.greph.internal.code.pattern.Metavariable;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.code.tree.Trait;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A string literal, divided into its content and the way that it is quoted.
 *
 * @param quote the quotation mark, or 0 for a string that has none, as in YAML
 * @param marks how many marks stand at each end, or 0 if brackets stand there
 * @param prefix the letters and signs before the mark, in lower case
 * @param encoding the letters that say how the characters are stored, as in {@code L"a"} and {@code "a"u8}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record QuotedText(byte[] text, int start, int end, int quote, int marks, String prefix, String encoding) {
    static final String QUOTES = "\"'`";

    private static final String PREFIX_SIGNS = "rRbBuUfFtT@#$";
    private static final int MAX_PREFIX = 4;

    /** Stands for the quotes of text that is in no string. */
    public static final QuotedText NOTHING = new QuotedText(new byte[0], 0, 0, 0, 0, "", "");

    public static QuotedText of(FlatTree tree, int node) {
        return of(tree.source.bytes(), tree.start(node), tree.end(node), tree.grammar.facts);
    }

    static QuotedText of(byte[] text, int from, int to, LanguageFacts facts) {
        var unquoted = new QuotedText(text, from, to, 0, 0, "", "");
        if (to - from < 2 || (!isQuote(text[from]) && facts.has(Trait.ANY_TEXT_PARSES))) {
            return unquoted;
        }
        String encodings = facts.get(TextFact.ENCODING_LETTERS);
        int open = from;
        while (open < to
                && open < from + MAX_PREFIX
                && (PREFIX_SIGNS.indexOf(text[open]) >= 0 || encodings.indexOf(text[open]) >= 0)) {
            open++;
        }
        int close = to;
        while (close > open && (text[close - 1] == '#' || encodings.indexOf(text[close - 1]) >= 0)) {
            close--;
        }
        String prefix = latin1(text, from, open);
        String encoding = open == from && close == to ? "" : lettersAmong(encodings, prefix + latin1(text, close, to));
        Pattern form = isQuote(text[from]) ? null : facts.regex(TextFact.BRACKETED_STRING);
        Matcher bracketed = form == null ? null : form.matcher(latin1(text, from, to));
        if (bracketed != null && bracketed.matches()) {
            int start = from + bracketed.start("content");
            int end = from + bracketed.end("content");
            return new QuotedText(text, start, end, '"', 0, bracketed.group("raw") != null ? "r" : "", encoding);
        } else if (close - open < 2 || !isQuote(text[open]) || text[close - 1] != text[open]) {
            return unquoted;
        }
        int marks = close - open >= 6 && text[open + 1] == text[open] && text[open + 2] == text[open] ? 3 : 1;
        return new QuotedText(
                text, open + marks, close - marks, text[open], marks, prefix.toLowerCase(Locale.ROOT), encoding);
    }

    private static String latin1(byte[] text, int from, int to) {
        return from == to ? "" : new String(text, from, to - from, StandardCharsets.ISO_8859_1);
    }

    private static String lettersAmong(String letters, String text) {
        var found = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            if (letters.indexOf(text.charAt(i)) >= 0) {
                found.append(text.charAt(i));
            }
        }
        return found.toString();
    }

    /** Returns a key or the start of a string without its quotes, or a symbol without its colon. */
    static String unquoted(String text) {
        int from = text.startsWith(":") || isQuote(Metavariable.charAt(text, 0)) ? 1 : 0;
        int to = text.length();
        while (to > from && isQuote(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }

    private static boolean isQuote(int c) {
        return QUOTES.indexOf(c) >= 0;
    }

    /** Whether the way of quoting is one that is chosen in order to interpolate. */
    public boolean isForInterpolation() {
        return quote == '`' || doublesBraces();
    }

    /** Whether a brace is written twice, since a single one would interpolate. */
    public boolean doublesBraces() {
        return prefix.contains("f") || prefix.contains("t") || prefix.contains("$");
    }

    /** Whether some programs give the content another type if it has no quotes. */
    boolean dependsOnQuotes(LanguageFacts facts) {
        Pattern typed = facts.regex(TextFact.TYPED_UNLESS_QUOTED);
        return typed != null && typed.matcher(latin1(text, start, end)).matches();
    }

    /** Whether two literals are of one type. Bytes are not text. */
    boolean hasTypeOf(QuotedText other) {
        return prefix.contains("b") == other.prefix.contains("b") && prefix.contains("t") == other.prefix.contains("t");
    }

    /** Whether a backslash means the same in both. */
    private boolean escapesLike(QuotedText other, LanguageFacts facts) {
        return isRaw(facts) == other.isRaw(facts) && (quote == other.quote || facts.has(Trait.INTERCHANGEABLE_QUOTES));
    }

    public boolean isRaw(LanguageFacts facts) {
        return prefix.contains("r")
                || prefix.contains("@")
                || prefix.contains("#")
                || (marks == 3 && facts.has(Trait.RAW_TRIPLE_QUOTES));
    }

    boolean isQuotedLike(QuotedText other) {
        return quote == other.quote && marks == other.marks && prefix.equals(other.prefix);
    }

    /** Whether the content has any of some characters. */
    boolean hasAny(String characters) {
        for (int at = start; at < end; at++) {
            if (characters.indexOf(text[at]) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** Whether two literals that interpolate nothing have the same value. */
    boolean hasValueOf(QuotedText other, LanguageFacts facts) {
        boolean escapesAlike = escapesLike(other, facts);
        boolean escapesQuotes = escapesAlike && !isRaw(facts);
        int at = start;
        int otherAt = other.start;
        while (at < end && otherAt < other.end) {
            if (text[at] != other.text[otherAt]) {
                // Each way of quoting escapes only its own mark.
                at += escapesQuotes && escapesQuoteAt(at) ? 1 : 0;
                otherAt += escapesQuotes && other.escapesQuoteAt(otherAt) ? 1 : 0;
            }
            if (text[at] != other.text[otherAt]
                    || (text[at] == '\\' && !escapesAlike)
                    || ((text[at] == '{' || text[at] == '}') && doublesBraces() != other.doublesBraces())) {
                return false;
            }
            at++;
            otherAt++;
        }
        return at == end && otherAt == other.end && hasTypeOf(other) && encoding.equals(other.encoding);
    }

    private boolean escapesQuoteAt(int at) {
        return text[at] == '\\' && at + 1 < end && isQuote(text[at + 1]);
    }

    /** Returns the longest stretch that every spelling of the string has, with one char for each byte. */
    String invariantPart() {
        int best = start;
        int bestEnd = start;
        int from = start;
        for (int at = start; at <= end; at++) {
            if (at == end || text[at] == '\\' || isQuote(text[at])) {
                if (at - from > bestEnd - best) {
                    best = from;
                    bestEnd = at;
                }
                from = at + 1;
            }
        }
        return latin1(text, best, bestEnd);
    }
}
