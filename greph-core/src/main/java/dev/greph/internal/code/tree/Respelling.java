package dev.greph.internal.code.tree;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A replacement that writes a pattern in other syntax, as {@link LanguageFacts#respelled} describes it. */
record Respelling(String sign, String regex, String replacement) {
    /** Matches a string, so that the regex gets no chance within one. The group comes last to keep the others' numbers. */
    private static final String OR_STRING = "|(?<string>\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)*+')";

    String applyTo(String pattern) {
        if (!pattern.contains(sign)) {
            return pattern;
        }
        Matcher matcher = Pattern.compile(regex + OR_STRING).matcher(pattern);
        var result = new StringBuilder();
        while (matcher.find()) {
            matcher.appendReplacement(result, matcher.group("string") == null ? replacement : "$0");
        }
        return matcher.appendTail(result).toString();
    }
}
