package dev.greph.harness;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.greph.internal.text.match.CompiledQuery;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.text.CaseMode;
import dev.greph.text.PatternException;
import dev.greph.text.TextPattern;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs test files in the TOML format of rust-lang/regex against our engine. Each file is a category. */
final class Conformance {
    private static final Pattern ESCAPE = Pattern.compile("\\\\(x\\p{XDigit}{2}|[nrt0\\\\])");

    private Conformance() {}

    /** How one category went. Skipped tests ask for modes of Rust's library that no search command has. */
    record Tally(String category, int passed, int skipped, List<String> failures) {
        String line() {
            return category + ": " + passed + " passed, " + failures.size() + " failed, " + skipped + " skipped";
        }
    }

    static List<Tally> run(Path directory, String category, int jobs) throws IOException {
        try (Stream<Path> paths = Files.walk(directory)) {
            List<Path> files = paths.filter(path -> path.toString().endsWith(".toml"))
                    .filter(path -> category.isEmpty() || path.endsWith(category + ".toml"))
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
                throw new IllegalArgumentException("there are no such TOML files in " + directory);
            }
            return Jobs.map(
                    files,
                    jobs,
                    file -> runFile(directory.relativize(file).toString().replace(".toml", ""), file),
                    tally -> {});
        }
    }

    private static Tally runFile(String category, Path file) throws IOException {
        int passed = 0;
        int skipped = 0;
        List<String> failures = new ArrayList<>();
        for (JsonNode test : new TomlMapper().readTree(file.toFile()).path("test")) {
            byte[] haystack = haystack(test);
            if (!applies(test, haystack)) {
                skipped++;
                continue;
            }
            String expected =
                    test.path("compiles").asBoolean(true) ? expected(test).toString() : "an error";
            String actual = actual(test, haystack);
            if (expected.equals(actual)) {
                passed++;
            } else {
                failures.add(
                        category + "/" + test.path("name").asText() + ": expected " + expected + ", actual " + actual);
            }
        }
        return new Tally(category, passed, skipped, failures);
    }

    private static boolean applies(JsonNode test, byte[] haystack) {
        return test.path("regex").isTextual()
                && !test.has("line-terminator")
                && test.path("match-kind").asText("leftmost-first").equals("leftmost-first")
                && test.path("search-kind").asText("leftmost").equals("leftmost")
                && bound(test, 1, haystack.length) == haystack.length
                && (test.path("compiles").asBoolean(true) || !test.path("utf8").asBoolean(true));
    }

    private static int bound(JsonNode test, int index, int otherwise) {
        JsonNode bounds = test.path("bounds");
        return (bounds.isArray() ? bounds.path(index) : bounds.path(index == 0 ? "start" : "end")).asInt(otherwise);
    }

    private static byte[] haystack(JsonNode test) {
        byte[] bytes = test.path("haystack").asText().getBytes(StandardCharsets.UTF_8);
        if (!test.path("unescape").asBoolean()) {
            return bytes;
        }
        return ESCAPE.matcher(Outcome.text(bytes))
                .replaceAll(escape -> Matcher.quoteReplacement(Character.toString(
                        escape.group(1).length() > 1
                                ? Integer.parseInt(escape.group(1).substring(1), 16)
                                : "\n\r\t\0\\".charAt("nrt0\\".indexOf(escape.group(1))))))
                .getBytes(StandardCharsets.ISO_8859_1);
    }

    /** Returns, for each match, the start and end of each group that the test lists. */
    private static List<List<Integer>> expected(JsonNode test) {
        List<List<Integer>> matches = new ArrayList<>();
        for (JsonNode match : test.path("matches")) {
            JsonNode spans = match.isObject() ? match.path(match.has("span") ? "span" : "spans") : match;
            List<Integer> slots = new ArrayList<>();
            for (JsonNode span : spans.path(0).isArray() ? spans : List.of(spans)) {
                slots.addAll(List.of(span.path(0).asInt(-1), span.path(1).asInt(-1)));
            }
            matches.add(slots);
        }
        return matches;
    }

    private static String actual(JsonNode test, byte[] haystack) {
        TextMatcher matcher;
        try {
            matcher = new CompiledQuery(
                            TextPattern.regex("(?-m)" + test.path("regex").asText())
                                    .withMultiline(true)
                                    .withUnicode(test.path("unicode").asBoolean(true))
                                    .withCase(
                                            test.path("case-insensitive").asBoolean()
                                                    ? CaseMode.INSENSITIVE
                                                    : CaseMode.SENSITIVE))
                    .matcher();
        } catch (PatternException e) {
            return "an error";
        }
        boolean listsGroups = expected(test).stream().anyMatch(slots -> slots.size() > 2);
        int limit = test.path("match-limit").asInt(Integer.MAX_VALUE);
        List<List<Integer>> matches = new ArrayList<>();
        int lastEnd = -1;
        int at = bound(test, 0, 0);
        while (at <= haystack.length && matches.size() < limit && matcher.find(haystack, 0, haystack.length, at)) {
            boolean empty = matcher.start() == matcher.end();
            boolean splits = empty
                    && test.path("utf8").asBoolean(true)
                    && matcher.end() < haystack.length
                    && (haystack[matcher.end()] & 0xC0) == 0x80;
            if (test.path("anchored").asBoolean() && (matcher.start() > at || splits)) {
                break;
            } else if (empty && (splits || matcher.end() == lastEnd)) {
                at = matcher.end() + 1;
                continue;
            }
            List<Integer> slots = new ArrayList<>();
            for (int group = 0; group <= (listsGroups ? matcher.groupCount() : 0); group++) {
                slots.addAll(List.of(matcher.start(group), matcher.end(group)));
            }
            matches.add(slots);
            at = matcher.end();
            lastEnd = at;
        }
        return matches.toString();
    }
}
