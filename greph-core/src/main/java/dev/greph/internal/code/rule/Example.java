package dev.greph.internal.code.rule;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Code that a rule must report, or must leave alone.
 *
 * @param isValid whether the rule must not match
 * @param fixed the expected code after the rule's fix, if the example gives it
 * @param place the file and line that it comes from, for messages
 */
public record Example(
        String code, boolean isValid, @Nullable String fixed, String place) {
    /** Reads the key {@code examples} of a rule. */
    static List<Example> allIn(YamlField examples) {
        List<Example> all = new ArrayList<>();
        examples.only("valid invalid")
                .get("valid")
                .items()
                .forEach(each -> all.add(new Example(each.text(), true, null, placeOf(each))));
        for (YamlField each : examples.get("invalid").items()) {
            all.add(
                    each.isMapping()
                            ? new Example(
                                    each.only("code fixed").get("code").text(),
                                    false,
                                    each.get("fixed").isPresent()
                                            ? each.get("fixed").text()
                                            : null,
                                    placeOf(each))
                            : new Example(each.text(), false, null, placeOf(each)));
        }
        return all;
    }

    private static String placeOf(YamlField field) {
        return field.file() + ":" + field.line();
    }
}
