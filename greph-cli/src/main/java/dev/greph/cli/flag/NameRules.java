package dev.greph.cli.flag;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.walk.WalkEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** The wildcards of {@code --include} and {@code --exclude}, with the meaning that GNU grep gives them. */
public final class NameRules {
    private final List<NameGlob> rules = new ArrayList<>();

    private record NameGlob(Pattern wildcard, boolean includes) {}

    public void add(String wildcard, boolean includes) {
        rules.add(new NameGlob(translate(wildcard), includes));
    }

    public boolean isEmpty() {
        return rules.isEmpty();
    }

    /** The last rule to match decides. If none does, an entry is in unless the first rule includes. */
    public boolean admit(WalkEntry entry) {
        return rules.isEmpty() || admit(entry.isExplicit() ? OsStrings.decode(entry.displayPath()) : entry.name());
    }

    public boolean admit(String name) {
        return judge(name, rules.isEmpty() || !rules.get(0).includes);
    }

    /** Whether an exclude rule matches the name. A name that merely matches no include rule does not count. */
    public boolean exclude(String name) {
        return !judge(name, true);
    }

    private boolean judge(String name, boolean otherwise) {
        for (int i = rules.size() - 1; i >= 0; i--) {
            // As in GNU grep, a path also matches if any suffix that starts after a slash does.
            for (int from = 0; from >= 0; from = name.indexOf('/', from) < 0 ? -1 : name.indexOf('/', from) + 1) {
                if (rules.get(i)
                        .wildcard
                        .matcher(name)
                        .region(from, name.length())
                        .matches()) {
                    return rules.get(i).includes;
                }
            }
        }
        return otherwise;
    }

    /**
     * Translates a wildcard to a regex. The parts between stars become atomic groups, which rules out exponential
     * backtracking.
     */
    private static Pattern translate(String wildcard) {
        List<String> parts = new ArrayList<>();
        var part = new StringBuilder();
        int at = 0;
        while (at < wildcard.length()) {
            int c = wildcard.codePointAt(at);
            int classEnd = c == '[' ? classEnd(wildcard, at) : -1;
            at += Character.charCount(c);
            if (c == '*') {
                parts.add(part.toString());
                part.setLength(0);
            } else if (classEnd > 0) {
                part.append(bracket(wildcard.substring(at, classEnd)));
                at = classEnd + 1;
            } else if (c == '\\' && at < wildcard.length()) {
                part.append(quoted(wildcard.charAt(at++)));
            } else {
                part.append(c == '?' ? "." : quoted(c));
            }
        }
        var regex = new StringBuilder();
        for (int i = 0; i < parts.size(); i++) {
            regex.append(i == 0 ? parts.get(i) : "(?>.*?" + parts.get(i) + ")");
        }
        try {
            return Pattern.compile(regex + (parts.isEmpty() ? "" : ".*") + part, Pattern.DOTALL);
        } catch (PatternSyntaxException badRangeOrClass) {
            return Pattern.compile("(?!)");
        }
    }

    private static int classEnd(String wildcard, int opening) {
        int at = opening + (wildcard.startsWith("[!", opening) || wildcard.startsWith("[^", opening) ? 2 : 1);
        for (int first = at; at < wildcard.length() && (at == first || wildcard.charAt(at) != ']'); at++) {
            int nameEnd = wildcard.startsWith("[:", at) ? wildcard.indexOf(":]", at + 2) : -1;
            at = nameEnd > 0 ? nameEnd + 1 : wildcard.charAt(at) == '\\' ? at + 1 : at;
        }
        return at < wildcard.length() ? at : -1;
    }

    private static String bracket(String content) {
        boolean negated = content.startsWith("!") || content.startsWith("^");
        var regex = new StringBuilder(negated ? "[^" : "[");
        int first = negated ? 1 : 0;
        int at = first;
        while (at < content.length()) {
            int nameEnd = content.startsWith("[:", at) ? content.indexOf(":]", at + 2) : -1;
            if (nameEnd > at + 2) {
                String name = content.substring(at + 2, nameEnd);
                regex.append("\\p{" + name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1) + "}");
                at = nameEnd + 2;
                continue;
            }
            boolean isRange = content.charAt(at) == '-' && at > first && at + 1 < content.length();
            at += content.charAt(at) == '\\' ? 1 : 0;
            regex.append(isRange ? "-" : quoted(content.codePointAt(at)));
            at = content.offsetByCodePoints(at, 1);
        }
        return regex.toString().replace("Xdigit", "XDigit") + "]";
    }

    private static String quoted(int c) {
        return "\\x{" + Integer.toHexString(c) + "}";
    }
}
