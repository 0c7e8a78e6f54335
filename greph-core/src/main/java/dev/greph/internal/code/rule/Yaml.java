package dev.greph.internal.code.rule;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A YAML value. A scalar keeps its spelling, because only the place where it stands decides whether it is text. */
sealed interface Yaml {
    /** Converts the value, with the given way to convert a scalar. */
    JsonNode toJson(Function<Scalar, JsonNode> scalars);

    /** A mapping, and the line of each key that was read from a file, counted from 1. */
    record Mapping(Map<String, Yaml> entries, Map<String, Integer> lines) implements Yaml {
        Mapping(Map<String, Yaml> entries) {
            this(entries, Map.of());
        }

        @Override
        public JsonNode toJson(Function<Scalar, JsonNode> scalars) {
            ObjectNode object = JsonNodeFactory.instance.objectNode();
            entries.forEach((key, value) -> object.set(key, value.toJson(scalars)));
            return object;
        }
    }

    /** A list, and the line of each item. */
    record Sequence(List<Yaml> items, List<Integer> lines) implements Yaml {
        @Override
        public JsonNode toJson(Function<Scalar, JsonNode> scalars) {
            ArrayNode array = JsonNodeFactory.instance.arrayNode();
            items.forEach(item -> array.add(item.toJson(scalars)));
            return array;
        }
    }

    enum Type {
        TEXT,
        NULL,
        BOOLEAN,
        INTEGER,
        FLOAT
    }

    record Scalar(String text, Type type) implements Yaml {
        private static final Pattern INTEGER = Pattern.compile(
                "(?!.*_(?:_|$))[-+]?(?:0|[1-9][0-9_]*|0x\\p{XDigit}[\\p{XDigit}_]*|0o[0-7][0-7_]*|0b[01][01_]*)");
        private static final Pattern FLOAT =
                Pattern.compile("[-+]?(?:(?:\\d++\\.?+\\d*+|\\.\\d++)(?:e[-+]?\\d++)?|\\.inf|\\.nan)");

        /** No 64-bit integer is longer than this, even in binary with a separator after each digit. */
        private static final int MAX_INTEGER_LENGTH = 140;

        /** Types a scalar that has neither quotes nor a tag. As in ast-grep, words like {@code on} and {@code no} are text. */
        static Scalar plain(String text) {
            Type type = Type.TEXT;
            if (text.isEmpty() || text.equals("~") || text.equalsIgnoreCase("null")) {
                type = Type.NULL;
            } else if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
                type = Type.BOOLEAN;
            } else if ("+-.0123456789".indexOf(text.charAt(0)) >= 0) {
                String lower = text.toLowerCase(Locale.ROOT);
                if (text.length() <= MAX_INTEGER_LENGTH
                        && INTEGER.matcher(lower).matches()) {
                    type = Type.INTEGER;
                } else if (FLOAT.matcher(lower).matches()) {
                    type = Type.FLOAT;
                }
            }
            return new Scalar(text, type);
        }

        /** Returns the value of a scalar whose type is {@link Type#INTEGER}. */
        BigInteger integer() {
            String digits = text.toLowerCase(Locale.ROOT).replace("_", "");
            int radix = digits.contains("x") ? 16 : digits.contains("o") ? 8 : digits.contains("b") ? 2 : 10;
            return new BigInteger(radix == 10 ? digits : digits.replaceFirst("0[xob]", ""), radix);
        }

        /** Converts the scalar by its type. Infinity and NaN become null, since JSON cannot represent them. */
        JsonNode byType() {
            JsonNodeFactory json = JsonNodeFactory.instance;
            return switch (type) {
                case TEXT -> json.textNode(text);
                case NULL -> json.nullNode();
                case BOOLEAN -> json.booleanNode(Boolean.parseBoolean(text));
                case INTEGER ->
                    integer().bitLength() <= Long.SIZE
                            ? json.numberNode(integer())
                            : json.numberNode(integer().doubleValue());
                case FLOAT -> {
                    boolean isNamed = Character.isLetter(text.charAt(text.length() - 1));
                    double value = isNamed ? Double.NaN : Double.parseDouble(text);
                    yield Double.isFinite(value) ? json.numberNode(value) : json.nullNode();
                }
            };
        }

        /** Converts the scalar by its type only if JSON spells it the same way, so that {@code 1.50} loses no digit. */
        JsonNode bySpelling() {
            JsonNode typed = byType();
            return type == Type.NULL || (!typed.isNull() && typed.asText().equals(text))
                    ? typed
                    : JsonNodeFactory.instance.textNode(text);
        }

        @Override
        public JsonNode toJson(Function<Scalar, JsonNode> scalars) {
            return scalars.apply(this);
        }
    }
}
