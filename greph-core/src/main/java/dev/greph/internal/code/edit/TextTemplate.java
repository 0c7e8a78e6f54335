package dev.greph.internal.code.edit;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.rule.CaseConversion;
import dev.greph.internal.text.match.Replacement;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.text.PatternException;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The template of a text rewrite: a {@link Replacement} in which <code>${1:upper}</code> also changes a group's case. */
public final class TextTemplate {
    private static final Pattern CASE_CHANGE = Pattern.compile("\\$\\$|\\$\\{(\\w+):(\\w+)}");

    /** A group as sed and Python write it. Taken as text, it would overwrite what the group captured. */
    private static final Pattern SED_REFERENCE = Pattern.compile("\\\\(?:([0-9])|g<(\\w+)>)");

    /** A group as JavaScript and Perl write it. Two dollar signs are matched so that they are passed over. */
    private static final Pattern SCRIPT_REFERENCE = Pattern.compile("\\$(?:\\$|(&)|<(\\w+)>|\\+\\{(\\w+)})");

    private static final Map<String, UnaryOperator<String>> CASES = Map.of(
            "upper", text -> convert(text, "upperCase"),
            "lower", text -> convert(text, "lowerCase"),
            "capital", text -> convert(text, "capitalize"),
            "camel", text -> convert(convert(text, "snakeCase"), "camelCase"),
            "snake", text -> convert(text, "snakeCase"),
            "kebab", text -> convert(text, "kebabCase"));

    private final List<Part> parts = new ArrayList<>();

    private record Part(Replacement replacement, UnaryOperator<String> change) {}

    /** Reads a template for the matches of a matcher, or throws {@link PatternException}. */
    public TextTemplate(String template, TextMatcher matcher) {
        int done = 0;
        Matcher reference = CASE_CHANGE.matcher(template);
        while (reference.find()) {
            if (reference.group(1) == null) {
                continue;
            }
            Replacement group = parse("${" + reference.group(1) + "}");
            UnaryOperator<String> change = CASES.get(reference.group(2));
            if (change != null) {
                parts.add(new Part(parse(template.substring(done, reference.start())), UnaryOperator.identity()));
                parts.add(new Part(group, change));
                done = reference.end();
            } else if (group.unknownReferences(matcher).isEmpty()) {
                throw new PatternException("there is no case `" + reference.group(2) + "`; the cases are "
                        + String.join(", ", new TreeSet<>(CASES.keySet())));
            }
        }
        parts.add(new Part(parse(template.substring(done)), UnaryOperator.identity()));
        for (Part part : parts) {
            List<String> unknown = part.replacement.unknownReferences(matcher);
            if (!unknown.isEmpty()) {
                throw new PatternException("the pattern has no group $" + unknown.get(0)
                        + "; write ${1}x for a group before a letter, and $$ for a dollar");
            }
        }
        Matcher sedStyle = SED_REFERENCE.matcher(template);
        if (sedStyle.find()) {
            throw noGroup(sedStyle, sedStyle.group(1) != null ? sedStyle.group(1) : "{" + sedStyle.group(2) + "}");
        }
        Matcher scriptStyle = SCRIPT_REFERENCE.matcher(template);
        while (scriptStyle.find()) {
            String name = scriptStyle.group(2) != null ? scriptStyle.group(2) : scriptStyle.group(3);
            if (name != null || scriptStyle.group(1) != null) {
                throw noGroup(scriptStyle, name == null ? "0" : "{" + name + "}");
            }
        }
    }

    private static PatternException noGroup(Matcher reference, String group) {
        return new PatternException(reference.group() + " in the template is no group; write $" + group
                + " for the group, or add --verbatim to insert the template as it is");
    }

    /** Throws {@link PatternException} if a template names a group or a case that does not exist. */
    @SuppressWarnings("CheckReturnValue") // Reading the template is the check.
    public static void check(String template, TextMatcher matcher) {
        new TextTemplate(template, matcher);
    }

    private static Replacement parse(String template) {
        return Replacement.parse(OsStrings.encode(template));
    }

    private static String convert(String text, String toCase) {
        return CaseConversion.convert(text, toCase, CaseConversion.SEPARATORS);
    }

    /** Returns the text for the last match that a matcher found in {@code bytes}. */
    public String expand(TextMatcher matcher, byte[] bytes) {
        var text = new StringBuilder();
        for (Part part : parts) {
            var out = new ByteArrayOutputStream();
            part.replacement.expand(matcher, bytes, out);
            text.append(part.change.apply(OsStrings.decode(out.toByteArray())));
        }
        return text.toString();
    }
}
