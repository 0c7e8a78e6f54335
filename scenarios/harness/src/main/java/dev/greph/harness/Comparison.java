package dev.greph.harness;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.SerializationFeature;
import dev.greph.cli.print.ControlEscapes;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decides whether two runs agree, and describes the first place where they do not. */
final class Comparison {
    private static final Pattern TIMINGS =
            Pattern.compile("(?m)^[0-9.]+(?= seconds)|(?<=\"elapsed\":)\\{[^}]*}|(?<=\"elapsed_total\":)\\{[^}]*}");

    private Comparison() {}

    static Optional<String> difference(Scenario scenario, boolean exact, Outcome expected, Outcome actual) {
        Optional<String> inOutput = firstDifference(
                comparable(scenario, exact, expected.output()), comparable(scenario, exact, actual.output()));
        if (inOutput.isPresent()) {
            return inOutput.map(place -> "output, " + place);
        } else if (expected.status() != actual.status()) {
            return Optional.of("exit status: expected " + expected.status() + ", actual " + actual.status());
        } else if (scenario.reference() == null && (expected.complained() || scenario.warns()) != actual.complained()) {
            return Optional.of("standard error: expected " + (actual.complained() ? "nothing" : "a message"));
        }
        var names = new TreeSet<>(expected.written().keySet());
        names.addAll(actual.written().keySet());
        for (String name : names) {
            Optional<String> inFile = firstDifference(
                    lines(expected.written().getOrDefault(name, "(not written)")),
                    lines(actual.written().getOrDefault(name, "(not written)")));
            if (inFile.isPresent()) {
                return inFile.map(place -> "file " + name + ", " + place);
            }
        }
        return Optional.empty();
    }

    /** A semantic comparison ignores timings, compares JSON by value, and compares other text as lines in any order. */
    private static List<String> comparable(Scenario scenario, boolean exact, String output) {
        if (scenario.only() != null) {
            Matcher part = Pattern.compile(scenario.only()).matcher(output);
            return List.of(part.find() ? part.group() : output);
        } else if (exact) {
            return lines(output);
        }
        String timeless = TIMINGS.matcher(output).replaceAll("0");
        try (MappingIterator<Object> values =
                Repository.JSON.readerFor(Object.class).readValues(timeless)) {
            List<String> canonical = new ArrayList<>();
            for (Object value : values.readAll()) {
                canonical.add(Repository.JSON
                        .writer(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                        .writeValueAsString(value));
            }
            return canonical;
        } catch (IOException notJson) {
            return lines(timeless).stream().sorted().toList();
        }
    }

    private static List<String> lines(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split("(?<=\n)"));
    }

    private static Optional<String> firstDifference(List<String> expected, List<String> actual) {
        int at = Arrays.mismatch(expected.toArray(), actual.toArray());
        return at < 0
                ? Optional.empty()
                : Optional.of("line " + (at + 1) + "\n    expected: " + shown(expected, at) + "\n    actual:   "
                        + shown(actual, at));
    }

    private static String shown(List<String> lines, int at) {
        if (at >= lines.size()) {
            return "(the end)";
        }
        return ControlEscapes.shown(
                new String(lines.get(at).getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8)
                        .replace("\n", "\\n"));
    }
}
