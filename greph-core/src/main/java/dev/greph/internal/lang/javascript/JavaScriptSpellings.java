package dev.greph.internal.lang.javascript;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a pattern in the other syntax that JavaScript and TypeScript have for the same thing. */
final class JavaScriptSpellings {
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
            // An element whose children may be anything may also have none, and close itself.
            String closed = pattern.replaceAll("<([\\w.$-]++)((?:[^<>=]++|=>?)*+)>\\s*\\${3}\\s*</\\1>", "<$1$2 />");
            addIfDifferent(closed, pattern, others);
        }
        return others;
    }

    private static void addIfDifferent(String spelling, String pattern, List<String> others) {
        if (!spelling.equals(pattern)) {
            others.add(spelling);
        }
    }

    /** A pattern with a hole for the module asks about the statement, so only the import of a named module is respelled. */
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
                // Alone, the assignment finds this statement too. At the start of a run, it does not.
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
