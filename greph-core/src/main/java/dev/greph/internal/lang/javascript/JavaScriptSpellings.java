package dev.greph.internal.lang.javascript;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a pattern in the other syntax that JavaScript and TypeScript have for the same thing. */
final class JavaScriptSpellings {
    /** How many elements of a pattern may close themselves in the code. Each one doubles the number of spellings. */
    private static final int MAX_SELF_CLOSED = 6;

    private JavaScriptSpellings() {}

    static List<String> of(String pattern, boolean isTypeScript) {
        List<String> others = new ArrayList<>();
        if (pattern.contains("import ")) {
            addRequires(pattern, isTypeScript, others);
        }
        if (pattern.contains("catch")) {
            addIfDifferent(pattern.replaceAll("(?<![.\\w])catch *\\(\\${3}\\)(?=\\s*\\{)", "catch"), pattern, others);
        }
        if (pattern.contains("</")) {
            addSelfClosed(pattern, others);
        }
        return others;
    }

    /** Adds {@code <a />} for {@code <a>$$$</a>}, in each combination if the pattern has several such elements. */
    private static void addSelfClosed(String pattern, List<String> others) {
        List<MatchResult> elements = Pattern.compile(
                        "(?<![\"'`])<([\\w.$-]++)((?:[^<>=]++|=>?)*+)>\\s*\\${3}\\s*</\\1>")
                .matcher(pattern)
                .results()
                .limit(MAX_SELF_CLOSED)
                .toList();
        for (int chosen = 1; chosen < 1 << elements.size(); chosen++) {
            var spelling = new StringBuilder(pattern);
            for (int i = elements.size() - 1; i >= 0; i--) {
                if ((chosen >> i & 1) != 0) {
                    spelling.replace(elements.get(i).end(2), elements.get(i).end(), " />");
                }
            }
            others.add(spelling.toString());
        }
    }

    private static void addIfDifferent(String spelling, String pattern, List<String> others) {
        if (!spelling.equals(pattern)) {
            others.add(spelling);
        }
    }

    /**
     * Adds the {@code require} for a pattern's first import. If the module is a hole, the user is looking for import
     * statements as such, so nothing is added.
     */
    private static void addRequires(String pattern, boolean isTypeScript, List<String> others) {
        Matcher statement = Pattern.compile(
                        "(?m)^import +(?:(?:(?:\\* *as +)?([\\w$]+) |(\\{[^{}]*\\})) *from *)?([\"'][^\"'$]+[\"'])")
                .matcher(pattern);
        if (!statement.find()) {
            return;
        }
        String before = pattern.substring(0, statement.start());
        String call = "require(" + statement.group(3) + ")";
        String after = pattern.substring(statement.end());
        String name = statement.group(1);
        if (name != null) {
            others.add(before + name + " = " + call + (after.equals(";") ? "" : after));
            if (isTypeScript && after.length() > 1) {
                // The pattern above finds "import x = require(...)" too, but not when further statements follow it.
                others.add(before + "import " + name + " = " + call + after);
            }
        } else if (statement.group(2) != null) {
            for (String keyword : List.of("const ", "let ", "var ")) {
                others.add(before + keyword + statement.group(2).replace(" as ", ": ") + " = " + call + after);
            }
        } else {
            others.add(before + call + (after.equals(";") ? "" : after));
        }
    }
}
