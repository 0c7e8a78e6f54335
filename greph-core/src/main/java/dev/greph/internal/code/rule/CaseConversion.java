package dev.greph.internal.code.rule;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The {@code convert} transformation. */
public final class CaseConversion {
    static final List<String> CASES =
            List.of("lowerCase", "upperCase", "capitalize", "camelCase", "snakeCase", "kebabCase", "pascalCase");
    public static final List<String> SEPARATORS = List.of("dash", "dot", "slash", "space", "underscore", "caseChange");

    private static final String SEPARATOR_CHARACTERS = "-./ _";

    private CaseConversion() {}

    public static String convert(String text, String toCase, List<String> separators) {
        List<String> words = words(text, separators);
        Stream<String> lowered = words.stream().map(word -> word.toLowerCase(Locale.ROOT));
        return switch (toCase) {
            case "lowerCase" -> text.toLowerCase(Locale.ROOT);
            case "upperCase" -> text.toUpperCase(Locale.ROOT);
            case "capitalize" -> capitalized(text);
            case "snakeCase" -> lowered.collect(Collectors.joining("_"));
            case "kebabCase" -> lowered.collect(Collectors.joining("-"));
            case "pascalCase" -> words.stream().map(CaseConversion::capitalized).collect(Collectors.joining());
            default ->
                lowered.findFirst().orElse("")
                        + words.stream()
                                .skip(1)
                                .map(CaseConversion::capitalized)
                                .collect(Collectors.joining());
        };
    }

    private static String capitalized(String word) {
        int second = word.isEmpty() ? 0 : word.offsetByCodePoints(0, 1);
        return word.substring(0, second).toUpperCase(Locale.ROOT) + word.substring(second);
    }

    /**
     * Splits a text into words. A word starts at a capital after a lower-case letter, and at the last capital of a run
     * of capitals.
     */
    private static List<String> words(String text, List<String> separators) {
        var boundary = new StringJoiner("|").setEmptyValue("(?!)");
        for (String separator : separators) {
            int index = SEPARATORS.indexOf(separator);
            boundary.add(
                    index < SEPARATOR_CHARACTERS.length()
                            ? "[" + SEPARATOR_CHARACTERS.charAt(index) + "]"
                            : "(?<=\\p{Ll})(?=\\p{Lu})|(?<=[^\\p{Ll}])(?=[^\\p{Ll}]\\p{Ll})");
        }
        return Stream.of(text.split(boundary.toString(), -1))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
