package dev.greph.cli.command.grep;

import dev.greph.cli.print.ByteBuilder;
import java.util.HashMap;
import java.util.Map;

/** The escape sequences that {@code GREP_COLORS} describes. An empty style is written as nothing at all. */
final class GrepColors {
    final Style selectedMatch;
    final Style contextMatch;
    final Style selectedLine;
    final Style contextLine;
    final Style name;
    final Style lineNumber;
    final Style byteOffset;
    final Style separator;

    /** Whether the obsolete {@code GREP_COLOR} still decides a colour. */
    final boolean usesOldVariable;

    /** What goes before and after a piece of text. */
    record Style(String start, String end) {
        boolean isEmpty() {
            return start.isEmpty();
        }

        void open(ByteBuilder out) {
            if (!isEmpty()) {
                out.add(start);
            }
        }

        void close(ByteBuilder out) {
            if (!isEmpty()) {
                out.add(end);
            }
        }

        void paint(ByteBuilder out, byte[] bytes, int from, int to) {
            open(out);
            out.add(bytes, from, to);
            close(out);
        }
    }

    GrepColors(boolean enabled, Map<String, String> environment, boolean inverted) {
        Map<String, String> codes = new HashMap<>();
        String old = enabled ? environment.getOrDefault("GREP_COLOR", "") : "";
        boolean oldIsValid = !old.isEmpty() && old.matches("[0-9;]+");
        if (enabled) {
            read(environment.getOrDefault("GREP_COLORS", ""), codes);
        }
        usesOldVariable = oldIsValid && !(codes.containsKey("ms") && codes.containsKey("mc"));
        if (enabled) {
            String match = oldIsValid ? old : "01;31";
            Map.of("ms", match, "mc", match, "fn", "35", "ln", "32", "bn", "32", "se", "36")
                    .forEach(codes::putIfAbsent);
        }
        boolean swapsLines = inverted && codes.containsKey("rv");
        selectedMatch = style(codes, "ms");
        contextMatch = style(codes, "mc");
        selectedLine = style(codes, swapsLines ? "cx" : "sl");
        contextLine = style(codes, swapsLines ? "sl" : "cx");
        name = style(codes, "fn");
        lineNumber = style(codes, "ln");
        byteOffset = style(codes, "bn");
        separator = style(codes, "se");
    }

    /**
     * Parses the {@code name=code} entries of {@code GREP_COLORS}, and stops at the first malformed one, as GNU grep
     * does.
     */
    private static void read(String specification, Map<String, String> codes) {
        for (String capability : specification.split(":", -1)) {
            int equals = capability.indexOf('=');
            String key = equals < 0 ? capability : capability.substring(0, equals);
            String code = capability.substring(equals + 1);
            if (equals == 0 || (equals > 0 && !code.matches("[0-9;]*"))) {
                return;
            } else if (equals > 0 && key.equals("mt")) {
                codes.put("ms", code);
                codes.put("mc", code);
            } else if (equals > 0 || key.equals("rv") || key.equals("ne")) {
                codes.put(key, code);
            }
        }
    }

    private static Style style(Map<String, String> codes, String key) {
        String code = codes.getOrDefault(key, "");
        String erase = codes.containsKey("ne") ? "" : "\033[K";
        return code.isEmpty() ? new Style("", "") : new Style("\033[" + code + "m" + erase, "\033[m" + erase);
    }
}
