package dev.greph.cli.serve.mcp;

import dev.greph.cli.data.JsonRecords;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One parameter of a tool. Both its JSON Schema and the check of its value come from this definition.
 *
 * @param expectation what a value must be, in words
 */
record ToolParameter(
        String name, Map<String, Object> schema, boolean isRequired, Predicate<Object> accepts, String expectation) {
    private static ToolParameter of(
            String name,
            String description,
            Map<String, Object> schema,
            Predicate<Object> accepts,
            String expectation) {
        schema.put("description", description);
        return new ToolParameter(name, schema, false, accepts, expectation);
    }

    static ToolParameter text(String name, String description) {
        return of(name, description, JsonRecords.object("type", "string"), String.class::isInstance, "a string");
    }

    static ToolParameter texts(String name, String description) {
        return of(
                name,
                description,
                JsonRecords.object("type", "array", "items", Map.of("type", "string")),
                value -> value instanceof List<?> list && list.stream().allMatch(String.class::isInstance),
                "an array of strings");
    }

    static ToolParameter toggle(String name, String description) {
        return of(name, description, JsonRecords.object("type", "boolean"), Boolean.class::isInstance, "true or false");
    }

    static ToolParameter number(String name, int min, int max, String description) {
        return of(
                name,
                description,
                JsonRecords.object("type", "integer", "minimum", min, "maximum", max),
                value -> value instanceof Number number
                        && number.doubleValue() == number.intValue()
                        && number.intValue() >= min
                        && number.intValue() <= max,
                "a whole number from " + min + " to " + max);
    }

    static ToolParameter choice(String name, List<String> choices, String description) {
        return of(
                name,
                description,
                JsonRecords.object("type", "string", "enum", choices),
                choices::contains,
                "one of " + String.join(", ", choices));
    }

    ToolParameter required() {
        return new ToolParameter(name, schema, true, accepts, expectation);
    }

    /** Joins groups of parameters. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    static List<ToolParameter> all(List<ToolParameter>... groups) {
        return Stream.of(groups).flatMap(List::stream).toList();
    }

    static Map<String, Object> schemaOf(List<ToolParameter> parameters) {
        Map<String, Object> properties = JsonRecords.object();
        parameters.forEach(parameter -> properties.put(parameter.name, parameter.schema));
        List<String> required = parameters.stream()
                .filter(ToolParameter::isRequired)
                .map(ToolParameter::name)
                .toList();
        return JsonRecords.object(
                "type", "object", "properties", properties, "required", required, "additionalProperties", false);
    }
}
