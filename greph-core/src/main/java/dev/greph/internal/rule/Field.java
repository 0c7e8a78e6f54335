package dev.greph.internal.rule;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.text.PatternException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A value in a YAML file, which knows its place there, so that every fault can name it. */
record Field(JsonNode node, String file, String path) {
    private static final int MAX_DEPTH = 100;

    /** Reads the documents that are not empty. */
    static List<Field> documents(String yaml, String file) {
        List<Field> documents = new ArrayList<>();
        try {
            for (JsonNode document : YamlReader.documents(yaml.startsWith("\uFEFF") ? yaml.substring(1) : yaml)) {
                if (document.isContainerNode() || !document.asText("").isEmpty()) {
                    documents.add(new Field(document, file, ""));
                }
            }
        } catch (JsonProcessingException e) {
            throw new QueryException(file + ": " + e.getOriginalMessage().strip());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return documents;
    }

    QueryException fault(String reason) {
        return new QueryException(file + ": " + (path.isEmpty() ? "" : path + ": ") + reason);
    }

    /** Runs something that may refuse this value, and adds the place to its refusal. */
    <T> T blamed(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (QueryException | PatternException e) {
            String message = String.valueOf(e.getMessage());
            throw message.startsWith(file + ": ") ? e : fault(message);
        }
    }

    boolean isPresent() {
        return !node.isMissingNode() && !node.isNull();
    }

    Field get(String key) {
        if (path.length() > MAX_DEPTH && path.chars().filter(c -> c == '.').count() > MAX_DEPTH) {
            throw new QueryException(file + ": it is nested more than " + MAX_DEPTH + " levels deep");
        }
        return new Field(node.path(key), file, path.isEmpty() ? key : path + "." + key);
    }

    /** Checks that this is a mapping with no other keys than these, which are separated by spaces. */
    Field only(String keys) {
        for (String key : entries().keySet()) {
            if (!List.of(keys.split(" ")).contains(key)) {
                throw fault("unknown field `" + key + "`; expected one of " + keys.replace(" ", ", "));
            }
        }
        return this;
    }

    Map<String, Field> entries() {
        if (isPresent() && !node.isObject()) {
            throw fault("expected a mapping");
        }
        Map<String, Field> entries = new LinkedHashMap<>();
        node.properties().forEach(entry -> entries.put(entry.getKey(), get(entry.getKey())));
        return entries;
    }

    List<Field> items() {
        if (isPresent() && !node.isArray()) {
            throw fault("expected a list");
        }
        return IntStream.range(0, node.size())
                .mapToObj(i -> new Field(node.get(i), file, path + "[" + i + "]"))
                .toList();
    }

    String text() {
        if (!isPresent() || node.isContainerNode()) {
            throw fault(isPresent() ? "expected text" : "it is missing");
        }
        return node.asText();
    }

    String textOr(String otherwise) {
        return isPresent() ? text() : otherwise;
    }

    int number() {
        try {
            return Integer.parseInt(text());
        } catch (NumberFormatException e) {
            throw fault("expected a whole number");
        }
    }

    String oneOf(List<String> choices) {
        if (!choices.contains(text())) {
            throw fault("`" + text() + "` is not one of " + String.join(", ", choices));
        }
        return text();
    }

    <E extends Enum<E>> E constant(E[] constants, E otherwise) {
        List<String> names = Stream.of(constants)
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .toList();
        return isPresent() ? constants[names.indexOf(oneOf(names))] : otherwise;
    }

    Language language() {
        return Language.named(text()).orElseThrow(() -> fault("there is no language `" + text() + "`"));
    }
}
