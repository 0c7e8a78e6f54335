package dev.greph.internal.run.test;

import java.util.Locale;
import java.util.regex.Pattern;

/** Writes YAML scalars in the style that ast-grep chooses, so that the two tools do not rewrite each other's snapshots. */
final class YamlScalars {
    private static final int FOLDED_WIDTH = 80;
    private static final String INDICATORS = ",[]{}#&*!|>'\"%@`:";
    private static final String ESCAPED = "\0\007\b\t\n\013\f\r\033\"\\\u0085\u2028\u2029";
    private static final String ESCAPE_LETTERS = "0abtnvfre\"\\NLP";

    /** Plain scalars that some version of YAML would read as a null, boolean or number, and that therefore need quotes. */
    private static final Pattern OTHER_TYPE = Pattern.compile("(?i)~|null|true|false|yes|no|on|off|y|n|<<|="
            + "|[-+]?(?:\\.?inf|\\.?nan|0x[\\p{XDigit}_]++|0o[0-7_]++|0b[01_]++|(?!_+$)[\\d_.]++(?:e[-+]?\\d++)?|\\d++:[\\d:._]++)"
            + "|\\d{4}-\\d\\d?-\\d\\d?(?:[T ]\\d.*)?");

    private static final Pattern SYNTAX = Pattern.compile("^(?:[-?]|---|\\.\\.\\.)(?: |\\z)|^ |[ :]\\z|: | #");

    private YamlScalars() {}

    /** Formats a key, on one line. */
    static String key(String text) {
        return isPlain(text) && text.chars().noneMatch(c -> ":,[]{}".indexOf(c) >= 0) ? text : quoted(text);
    }

    /** Formats a value, including its final newline. The lines of a block scalar are indented by the margin. */
    static String value(String text, String margin) {
        if (text.contains("\n")
                && !text.isBlank()
                && text.chars().noneMatch(c -> c != '\n' && c != '\t' && needsEscape(c))) {
            return literalBlock(text, margin);
        } else if (text.equals("-") || text.equals(".") || text.equals("#")) {
            return "'" + text + "'\n";
        } else if (!isPlain(text)) {
            return quoted(text) + "\n";
        }
        return text.codePointCount(0, text.length()) > FOLDED_WIDTH ? foldedBlock(text, margin) : text + "\n";
    }

    private static boolean isPlain(String text) {
        return !text.isEmpty()
                && INDICATORS.indexOf(text.charAt(0)) < 0
                && text.chars().noneMatch(YamlScalars::needsEscape)
                && !SYNTAX.matcher(text).find()
                && !OTHER_TYPE.matcher(text).matches();
    }

    private static boolean needsEscape(int c) {
        return Character.isISOControl(c) || c == 0x2028 || c == 0x2029 || c == 0xFEFF || c >= 0xFFFE;
    }

    private static String literalBlock(String text, String margin) {
        boolean isIndented = text.replaceFirst("^\n+", "").startsWith(" ");
        String chomping = text.endsWith("\n\n") ? "+" : text.endsWith("\n") ? "" : "-";
        String body = text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
        return (isIndented ? "|2" : "|") + chomping + "\n" + margin + body.replace("\n", "\n" + margin) + "\n";
    }

    /**
     * Folds one long line at spaces. The break replaces the last space of a run, since a folded line must not start with
     * one.
     */
    private static String foldedBlock(String text, String margin) {
        var block = new StringBuilder(">-\n");
        int lineStart = 0;
        int lastSpace = -1;
        int width = 0;
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            if (at > 0 && text.charAt(at - 1) == ' ' && text.charAt(at) != ' ') {
                lastSpace = at - 1;
            }
            if (++width > FOLDED_WIDTH) {
                if (lastSpace <= lineStart) {
                    break;
                }
                block.append(margin).append(text, lineStart, lastSpace).append('\n');
                lineStart = lastSpace + 1;
                // ast-grep restarts the count here,
                // although part of the current word has already moved to the new line.
                width = 0;
            }
        }
        return block.append(margin)
                .append(text, lineStart, text.length())
                .append('\n')
                .toString();
    }

    private static String quoted(String text) {
        var quoted = new StringBuilder("\"");
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            int letter = ESCAPED.indexOf(c);
            if (letter >= 0) {
                quoted.append('\\').append(ESCAPE_LETTERS.charAt(letter));
            } else if (needsEscape(c)) {
                quoted.append(String.format(Locale.ROOT, c > 0xFF ? "\\u%04X" : "\\x%02X", (int) c));
            } else {
                quoted.append(c);
            }
        }
        return quoted.append('"').toString();
    }
}
