package dev.greph.internal.code.rule;

import dev.greph.code.CustomLanguage;
import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.code.rule.Yaml.Scalar;
import dev.greph.internal.library.OptionalLibrary;
import dev.greph.text.PatternException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A value in a YAML file, with its location, so that error messages can point to it.
 *
 * @param value null if the key is not there at all
 * @param line the line of its key, counted from 1; for a key that is not there, that of the value that lacks it
 * @param isTyped whether scalars here and below are held to their types; see {@link #typed()}
 */
record YamlField(@Nullable Yaml value, String file, int line, String path, boolean isTyped) {
    private static final int MAX_DEPTH = 100;

    /** Reads the documents that are not empty. */
    static List<YamlField> documents(String yaml, String file) {
        OptionalLibrary.YAML.require();
        List<YamlField> documents = new ArrayList<>();
        for (Yaml value : YamlReader.documents(yaml, file)) {
            int line = value instanceof Yaml.Mapping mapping
                    ? mapping.lines().values().stream().min(Integer::compare).orElse(1)
                    : 1;
            var document = new YamlField(value, file, line, "", false);
            if (document.isPresent()) {
                documents.add(document);
            }
        }
        return documents;
    }

    /**
     * Returns this field with strict scalar types, for the keys where ast-grep enforces them: {@code 1} and {@code
     * true} are then not text, and {@code "1"} is not a number. For other keys, ast-grep looks only at the scalar's
     * spelling.
     */
    YamlField typed() {
        return new YamlField(value, file, line, path, true);
    }

    QueryException fault(String reason) {
        return faultAt(place(), reason);
    }

    private static QueryException faultAt(String place, String reason) {
        var fault = new QueryException(place + reason);
        fault.initCause(new PlacedFault(reason));
        return fault;
    }

    /** Marks an exception whose message already has a location, so that none is added again. */
    private static final class PlacedFault extends Exception {
        private static final long serialVersionUID = 1;

        PlacedFault(String reason) {
            super(reason, null, false, false);
        }
    }

    /** Returns the location with which an error message about this value starts. */
    String place() {
        return file + ":" + line + ": " + (path.isEmpty() ? "" : path + ": ");
    }

    /** Runs code that may reject this value, and adds the value's location to the error message. */
    <T> T blamed(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (QueryException | PatternException e) {
            throw e.getCause() instanceof PlacedFault ? e : fault(String.valueOf(e.getMessage()));
        }
    }

    /** Whether the key is present, even if its value is null. */
    boolean isGiven() {
        return value != null;
    }

    boolean isPresent() {
        return isGiven() && !hasType(Yaml.Type.NULL);
    }

    boolean isMapping() {
        return value instanceof Yaml.Mapping;
    }

    boolean isList() {
        return value instanceof Yaml.Sequence;
    }

    boolean hasType(Yaml.Type type) {
        return value instanceof Scalar scalar && scalar.type() == type;
    }

    /** Checks that this is either left out or has a value. */
    YamlField notNull() {
        if (hasType(Yaml.Type.NULL)) {
            throw fault("it has no value; give one, or leave the key out");
        }
        return this;
    }

    YamlField get(String key) {
        if (path.length() > MAX_DEPTH && path.chars().filter(c -> c == '.').count() > MAX_DEPTH) {
            throw faultAt(file + ":" + line + ": ", "it is nested more than " + MAX_DEPTH + " levels deep");
        }
        return new YamlField(mapping().get(key), file, lineOf(key), path.isEmpty() ? key : path + "." + key, isTyped);
    }

    private int lineOf(String key) {
        return value instanceof Yaml.Mapping mapping ? mapping.lines().getOrDefault(key, line) : line;
    }

    private Map<String, Yaml> mapping() {
        if (value instanceof Yaml.Mapping mapping) {
            return mapping.entries();
        } else if (isPresent()) {
            throw fault("expected a mapping");
        }
        return Map.of();
    }

    /** Checks that this is a mapping with no other keys than these, which are separated by spaces. */
    YamlField only(String keys) {
        List<String> known = List.of(keys.split(" "));
        for (String key : mapping().keySet()) {
            if (!known.contains(key)) {
                throw new YamlField(value, file, lineOf(key), path, isTyped)
                        .fault("unknown field `" + key + "`; expected one of " + String.join(", ", known));
            }
        }
        return this;
    }

    /** Returns this mapping with only some of its keys, which are separated by spaces. */
    YamlField keeping(String keys) {
        Map<String, Yaml> kept = new LinkedHashMap<>(mapping());
        kept.keySet().retainAll(List.of(keys.split(" ")));
        return new YamlField(new Yaml.Mapping(kept), file, line, path, isTyped);
    }

    Map<String, YamlField> entries() {
        Map<String, YamlField> entries = new LinkedHashMap<>();
        mapping().keySet().forEach(key -> entries.put(key, get(key)));
        return entries;
    }

    List<YamlField> items() {
        if (isPresent() && !isList()) {
            throw fault("expected a list");
        }
        if (!(value instanceof Yaml.Sequence list)) {
            return List.of();
        }
        return IntStream.range(0, list.items().size())
                .mapToObj(i ->
                        new YamlField(list.items().get(i), file, list.lines().get(i), path + "[" + i + "]", isTyped))
                .toList();
    }

    String text() {
        if (!(value instanceof Scalar scalar) || !isPresent()) {
            throw fault(isPresent() ? "expected text" : "it is missing");
        } else if (isTyped && scalar.type() != Yaml.Type.TEXT) {
            throw fault("expected text; put `" + scalar.text() + "` in quotes");
        }
        return scalar.text();
    }

    String textOr(String otherwise) {
        return isPresent() ? text() : otherwise;
    }

    int number() {
        Yaml read = isTyped ? value : Scalar.plain(text());
        if (read instanceof Scalar scalar
                && scalar.type() == Yaml.Type.INTEGER
                && scalar.integer().bitLength() < Integer.SIZE) {
            return scalar.integer().intValue();
        }
        throw fault("expected a whole number");
    }

    int count() {
        if (number() < 0) {
            throw fault("it must not be negative");
        }
        return number();
    }

    /** Reads a boolean, which is false if the key is absent. */
    boolean isTrue() {
        if (isGiven() && !hasType(Yaml.Type.BOOLEAN)) {
            throw fault("expected true or false");
        }
        return value instanceof Scalar scalar && Boolean.parseBoolean(scalar.text());
    }

    /** Returns a mapping as JSON, or null if there is none. */
    @Nullable
    String mappingAsJson() {
        return isPresent() ? new Yaml.Mapping(mapping()).toJson(Scalar::byType).toString() : null;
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

    SourceLanguage language(List<CustomLanguage> custom) {
        return ProjectSettings.named(text(), custom).orElseThrow(() -> fault("there is no language `" + text() + "`"));
    }
}
