package dev.greph.cli.command.rg;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.text.PatternException;

/** Formats a pattern's syntax errors exactly as ripgrep does, because editors parse those messages. */
final class PatternErrors {
    static final String RULE = "~".repeat(79);

    private PatternErrors() {}

    static String ofPerl(PatternException fault) {
        int offset = OsStrings.encode(fault.pattern().substring(0, Math.max(0, fault.start()))).length;
        return "PCRE2: error compiling pattern at offset " + offset + ": " + fault.reason();
    }

    static String ofRegex(PatternException fault) {
        if (fault.start() < 0) {
            return fault.reason();
        }
        String pattern = fault.pattern();
        String[] lines = pattern.split("\n", -1);
        String frame = lines.length > 1 ? RULE + "\n" : "";
        int digits = Integer.toString(lines.length).length();
        var text = new StringBuilder("regex parse error:\n" + frame);
        int lineStart = 0;
        for (int i = 0; i < lines.length; i++) {
            String number = Integer.toString(i + 1);
            String margin = lines.length > 1 ? " ".repeat(digits - number.length()) + number + ": " : "    ";
            int lineEnd = lineStart + lines[i].length();
            text.append(margin).append(lines[i]).append('\n');
            if (fault.start() >= lineStart && fault.start() <= lineEnd) {
                int width = pattern.codePointCount(fault.start(), Math.min(fault.end(), lineEnd));
                text.append(" ".repeat(margin.length() + pattern.codePointCount(lineStart, fault.start())));
                text.append("^".repeat(Math.max(1, width))).append('\n');
            }
            lineStart = lineEnd + 1;
        }
        return text + frame + "error: " + fault.reason();
    }
}
