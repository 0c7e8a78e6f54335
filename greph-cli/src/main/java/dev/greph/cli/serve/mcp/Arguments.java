package dev.greph.cli.serve.mcp;

import dev.greph.cli.flag.UsageException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** The arguments of one call, which have been checked against its tool's parameters. */
final class Arguments {
    private final String toolName;
    private final Map<String, Object> values = new TreeMap<>();

    /** Validates the arguments. A null counts as absent, since models often send one for an optional argument. */
    Arguments(Tool tool, Map<String, Object> given) {
        toolName = tool.name();
        List<ToolParameter> parameters = tool.parameters();
        List<String> names = parameters.stream().map(ToolParameter::name).toList();
        for (String name : given.keySet()) {
            if (!names.contains(name)) {
                throw new UsageException(
                        toolName + " has no argument " + name + "; it takes " + String.join(", ", names));
            }
        }
        for (ToolParameter parameter : parameters) {
            Object value = given.get(parameter.name());
            if (value == null ? parameter.isRequired() : !parameter.accepts().test(value)) {
                throw new UsageException(parameter.name() + " must be " + parameter.expectation());
            } else if (!StandardCharsets.UTF_8.newEncoder().canEncode(String.valueOf(value))) {
                // JSON can hold half of a surrogate pair, which would be searched for, or written, as a question mark.
                throw new UsageException(parameter.name() + " has half of a surrogate pair");
            } else if (value != null) {
                values.put(parameter.name(), value);
            }
        }
    }

    String required(ToolParameter parameter) {
        return text(parameter).orElseThrow();
    }

    Optional<String> text(ToolParameter parameter) {
        return Optional.ofNullable((String) values.get(parameter.name()));
    }

    List<String> texts(ToolParameter parameter) {
        return ((List<?>) values.getOrDefault(parameter.name(), List.of()))
                .stream().map(String.class::cast).toList();
    }

    boolean isSet(ToolParameter toggle) {
        return Objects.equals(values.get(toggle.name()), true);
    }

    int number(ToolParameter parameter, int otherwise) {
        return ((Number) values.getOrDefault(parameter.name(), otherwise)).intValue();
    }

    /** Whether an argument is present, and neither false nor empty. */
    boolean asksFor(ToolParameter parameter) {
        return !List.of(false, "", List.of()).contains(values.getOrDefault(parameter.name(), false));
    }

    /** Hashes the tool's name and its arguments but for some, so that a cursor from a different call can be refused. */
    int fingerprint(List<ToolParameter> ignored) {
        Map<String, Object> kept = new TreeMap<>(values);
        ignored.forEach(parameter -> kept.remove(parameter.name()));
        return (toolName + kept).hashCode();
    }
}
