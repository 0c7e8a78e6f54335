package dev.greph.cli.serve.mcp;

import dev.greph.cli.flag.UsageException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** The arguments of one call, which have been checked against its tool's parameters. */
final class Arguments {
    private final String toolName;
    private final Map<String, Object> values = new TreeMap<>();

    /** Takes a null for an argument that was left out, as models often mean it. */
    Arguments(Tool tool, Map<String, Object> given) {
        toolName = tool.name();
        List<Parameter> parameters = tool.parameters();
        List<String> names = parameters.stream().map(Parameter::name).toList();
        for (String name : given.keySet()) {
            if (!names.contains(name)) {
                throw new UsageException(
                        toolName + " has no argument " + name + "; it takes " + String.join(", ", names));
            }
        }
        for (Parameter parameter : parameters) {
            Object value = given.get(parameter.name());
            if (value == null ? parameter.isRequired() : !parameter.accepts().test(value)) {
                throw new UsageException(parameter.name() + " must be " + parameter.expectation());
            } else if (value != null) {
                values.put(parameter.name(), value);
            }
        }
    }

    String required(Parameter parameter) {
        return text(parameter).orElseThrow();
    }

    Optional<String> text(Parameter parameter) {
        return Optional.ofNullable((String) values.get(parameter.name()));
    }

    List<String> texts(Parameter parameter) {
        return ((List<?>) values.getOrDefault(parameter.name(), List.of()))
                .stream().map(String.class::cast).toList();
    }

    boolean isSet(Parameter toggle) {
        return Objects.equals(values.get(toggle.name()), true);
    }

    int number(Parameter parameter, int otherwise) {
        return ((Number) values.getOrDefault(parameter.name(), otherwise)).intValue();
    }

    /** Whether an argument asks for something, as one that is false or empty does not. */
    boolean asksFor(Parameter parameter) {
        return !List.of(false, "", List.of()).contains(values.getOrDefault(parameter.name(), false));
    }

    /** Returns a hash of the tool and of what the arguments ask for, without those that may change from page to page. */
    int fingerprint(List<Parameter> ignored) {
        Map<String, Object> kept = new TreeMap<>(values);
        ignored.forEach(parameter -> kept.remove(parameter.name()));
        return (toolName + kept).hashCode();
    }
}
