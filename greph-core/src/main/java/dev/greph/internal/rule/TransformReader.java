package dev.greph.internal.rule;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.greph.files.OsStrings;
import dev.greph.internal.pattern.Template;
import dev.greph.text.Replacement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compiles a rule's {@code transform}, in which each entry is a mapping or a call such as {@code substring($A, endChar=2)}. */
final class TransformReader {
    private static final Pattern CALL =
            Pattern.compile("\\s*(\\w+)\\s*\\(\\s*([^,\\s]+)\\s*(.*)\\)\\s*", Pattern.DOTALL);
    private static final Pattern ARGUMENT =
            Pattern.compile("\\G,\\s*(\\w+)\\s*=\\s*('[^']*'|\"(?:[^\"\\\\]|\\\\.)*+\"|\\[[^]]*]|[^,]*)\\s*");

    private TransformReader() {}

    /** Returns the transformations, each after the one that makes its source. */
    static List<Transform> read(Field field, Function<Field, Supplier<CompiledRule>> rewriters) {
        Map<String, Transform> pending = new LinkedHashMap<>();
        field.entries()
                .forEach((name, entry) -> pending.put(
                        name,
                        entry.blamed(() -> one(name, entry.node().isObject() ? entry : fromCall(entry), rewriters))));
        List<Transform> ordered = new ArrayList<>();
        while (!pending.isEmpty()) {
            Transform ready = pending.values().stream()
                    .filter(transform -> !pending.containsKey(transform.source().name()))
                    .findFirst()
                    .orElseThrow(() -> field.fault("its entries depend on each other in a circle"));
            ordered.add(pending.remove(ready.name()));
        }
        return ordered;
    }

    private static Field fromCall(Field field) {
        Matcher call = CALL.matcher(field.text());
        if (!call.matches()) {
            throw field.fault("expected a call such as `substring($A, startChar=1)`");
        }
        ObjectNode whole = JsonNodeFactory.instance.objectNode();
        ObjectNode arguments = whole.putObject(call.group(1)).put("source", call.group(2));
        Matcher argument = ARGUMENT.matcher(call.group(3));
        while (argument.find()) {
            arguments.set(
                    argument.group(1),
                    Field.documents("- " + argument.group(2), field.file())
                            .get(0)
                            .node()
                            .get(0));
        }
        return new Field(whole, field.file(), field.path());
    }

    private static Transform one(String name, Field entry, Function<Field, Supplier<CompiledRule>> rewriters) {
        Set<String> keys =
                entry.only("substring replace convert rewrite").entries().keySet();
        if (keys.size() != 1) {
            throw entry.fault("expected one of substring, replace, convert, rewrite");
        }
        String kind = keys.iterator().next();
        Field field = entry.get(kind);
        List<Template.Slot> source = new Template(field.get("source").text()).slots;
        if (source.size() != 1) {
            throw field.get("source").fault("expected a metavariable");
        }
        Transform.Operation operation = switch (kind) {
            case "substring" ->
                Transform.substring(
                        field.only("source startChar endChar").get("startChar").isPresent()
                                ? field.get("startChar").number()
                                : 0,
                        field.get("endChar").isPresent() ? field.get("endChar").number() : Integer.MAX_VALUE);
            case "replace" ->
                Transform.replace(
                        Matchers.Regex.compile(
                                field.only("source replace by").get("replace").text()),
                        Replacement.parse(OsStrings.encode(field.get("by").text())));
            case "convert" -> conversion(field.only("source toCase separatedBy"));
            default ->
                Transform.rewrite(
                        field.only("source rewriters joinBy").get("rewriters").items().stream()
                                .map(rewriters)
                                .toList(),
                        field.get("joinBy").isPresent() ? field.get("joinBy").text() : null);
        };
        return new Transform(name, source.get(0), operation);
    }

    private static Transform.Operation conversion(Field field) {
        String toCase = field.get("toCase").oneOf(CaseConversion.CASES);
        List<String> separators = field.get("separatedBy").isPresent()
                ? field.get("separatedBy").items().stream()
                        .map(item -> item.oneOf(CaseConversion.SEPARATORS))
                        .toList()
                : CaseConversion.SEPARATORS;
        return Transform.onText(text -> CaseConversion.convert(text, toCase, separators));
    }
}
