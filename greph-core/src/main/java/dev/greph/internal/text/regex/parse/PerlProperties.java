package dev.greph.internal.text.regex.parse;

import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.NamedSets;
import dev.greph.internal.text.regex.tree.ToolFamily;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The Unicode properties that PCRE2 knows. It has fewer names for them than the standard, and a few of its own. */
final class PerlProperties {
    private static final String MALFORMED = "malformed \\P or \\p sequence";

    private PerlProperties() {}

    /** Reads what follows {@code \p}. */
    static CharSet read(Cursor in, boolean ignoreCase) {
        if (in.peek() != '{' && !Character.isLetter(in.peek())) {
            throw in.faultHere(MALFORMED);
        }
        String written = in.take('{') ? in.upTo("}", MALFORMED) : Character.toString(in.next());
        String name = written.replaceAll("[-_\\s]", "").replace(':', '=').toLowerCase(Locale.ROOT);
        boolean negated = name.startsWith("^");
        int equals = name.indexOf('=');
        int start = negated ? 1 : 0;
        String value = name.substring(Math.max(start, equals + 1));
        CharSet set = equals < 0 ? bare(value, ignoreCase) : valueOf(name.substring(start, equals), value);
        if (set == null || value.startsWith("is")) {
            throw in.faultHere("unknown property after \\P or \\p");
        }
        return negated ? CharSet.SCALARS.minus(set) : set;
    }

    private static @Nullable CharSet bare(String name, boolean ignoreCase) {
        return switch (name) {
            case "l&" -> NamedSets.value("gc", "lc");
            case "lu", "ll", "lt" -> NamedSets.value("gc", ignoreCase ? "lc" : name);
            case "cs" -> CharSet.NONE;
            case "any", "ascii" -> NamedSets.value("gc", name);
            case "xan" -> NamedSets.of(ToolFamily.PERL, "alnum");
            case "xsp", "xps" -> NamedSets.of(ToolFamily.PERL, "space");
            case "xwd" -> NamedSets.of(ToolFamily.PERL, "word");
            case "xuc" -> CharSet.ranges("$$@@``").union(CharSet.range(0xA0, Character.MAX_CODE_POINT));
            default ->
                name.length() > 2 && NamedSets.value("gc", name) != null ? null : NamedSets.property(name, "scx");
        };
    }

    private static @Nullable CharSet valueOf(String property, String value) {
        return switch (property) {
            case "sc", "script" -> NamedSets.value("sc", value);
            case "scx", "scriptextensions" -> NamedSets.value("scx", value);
            case "bc", "bidiclass" -> value.length() > 3 ? null : NamedSets.value("bc", value);
            default -> null;
        };
    }
}
