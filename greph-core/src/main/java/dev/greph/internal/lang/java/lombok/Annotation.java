package dev.greph.internal.lang.java.lombok;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The arguments of one of Lombok's annotations. Lombok accepts only literals, so nothing needs to be evaluated. */
record Annotation(Map<String, List<String>> arguments) {
    static final Annotation EMPTY = new Annotation(Map.of());

    static Annotation read(LombokFile file, int node) {
        Map<String, List<String>> arguments = new HashMap<>();
        for (int argument : file.namedChildren(file.tree.child(node, "arguments"))) {
            boolean isPair = file.tree.is(argument, "element_value_pair");
            int value = isPair ? file.tree.child(argument, "value") : argument;
            boolean isArray = value >= 0 && file.tree.is(value, "element_value_array_initializer");
            arguments.put(
                    isPair ? file.text(file.tree.child(argument, "key")) : "value",
                    (isArray ? file.namedChildren(value) : List.of(value))
                            .stream()
                                    .map(item -> file.text(item).replace("\"", ""))
                                    .toList());
        }
        return new Annotation(arguments);
    }

    String text(String key, String otherwise) {
        List<String> values = arguments.getOrDefault(key, List.of());
        return values.isEmpty() ? otherwise : values.get(0);
    }

    boolean flag(String key, boolean otherwise) {
        return Boolean.parseBoolean(text(key, String.valueOf(otherwise)));
    }

    /** Returns the modifier for an argument of the type {@code AccessLevel}, or null for {@code NONE}. */
    @Nullable
    String modifier(String key) {
        String level = text(key, "PUBLIC");
        return switch (level.substring(level.lastIndexOf('.') + 1).strip()) {
            case "NONE" -> null;
            case "PRIVATE" -> "private ";
            case "PROTECTED" -> "protected ";
            case "PACKAGE", "MODULE" -> "";
            default -> "public ";
        };
    }
}
