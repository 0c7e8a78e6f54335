package dev.greph.internal.code.rule;

import dev.greph.code.Dialect;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.pattern.Template;
import dev.greph.internal.text.match.CompiledQuery;
import dev.greph.internal.text.match.Replacement;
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

    private static final Map<String, String> PARAMETERS = Map.of(
            "substring", "source startChar endChar",
            "replace", "source replace by",
            "convert", "source toCase separatedBy",
            "rewrite", "source rewriters joinBy");

    private final Function<YamlField, Supplier<CompiledRule>> rewriters;
    private final char marker;
    private final Dialect dialect;
    private final List<String> mistakes;

    /** The reader adds to a list the {@linkplain CompiledRule#mistakes mistakes} that it finds. */
    TransformReader(
            Function<YamlField, Supplier<CompiledRule>> rewriters,
            char marker,
            Dialect dialect,
            List<String> mistakes) {
        this.rewriters = rewriters;
        this.marker = marker;
        this.dialect = dialect;
        this.mistakes = mistakes;
    }

    /** Returns the transformations, each after the one that makes its source. */
    List<Transform> read(YamlField field) {
        Map<String, Transform> pending = new LinkedHashMap<>();
        field.entries()
                .forEach((name, entry) ->
                        pending.put(name, entry.blamed(() -> one(name, entry.isMapping() ? entry : fromCall(entry)))));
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

    private static YamlField fromCall(YamlField field) {
        Matcher call = CALL.matcher(field.text());
        if (!call.matches()) {
            throw field.fault("expected a call such as `substring($A, startChar=1)`");
        }
        Map<String, Yaml> arguments = new LinkedHashMap<>();
        arguments.put("source", new Yaml.Scalar(call.group(2), Yaml.Type.TEXT));
        Matcher argument = ARGUMENT.matcher(call.group(3));
        while (argument.find()) {
            var list = (Yaml.Sequence)
                    YamlReader.documents("- " + argument.group(2), field.file()).get(0);
            arguments.put(argument.group(1), list.items().get(0));
        }
        // In a call, ast-grep reads each argument by its spelling, and refuses those that it does not know.
        String kind = call.group(1);
        var whole = new YamlField(
                new Yaml.Mapping(Map.of(kind, new Yaml.Mapping(arguments))),
                field.file(),
                field.line(),
                field.path(),
                false);
        if (PARAMETERS.containsKey(kind)) {
            whole.get(kind).only(PARAMETERS.get(kind));
        }
        return whole;
    }

    private Transform one(String name, YamlField entry) {
        Set<String> keys =
                entry.only("substring replace convert rewrite").entries().keySet();
        if (keys.size() != 1) {
            throw entry.fault("expected one of substring, replace, convert, rewrite");
        }
        String kind = keys.iterator().next();
        YamlField field = entry.get(kind);
        List<Template.Slot> source = new Template(field.get("source").text(), marker, Dialect.AST_GREP).slots;
        if (source.size() != 1) {
            throw field.get("source").fault("expected a metavariable");
        }
        Transform.Operation operation = switch (kind) {
            case "substring" ->
                Transform.substring(
                        field.get("startChar").isPresent()
                                ? field.get("startChar").number()
                                : 0,
                        field.get("endChar").isPresent() ? field.get("endChar").number() : Integer.MAX_VALUE);
            case "replace" -> replacement(field);
            case "convert" -> conversion(field);
            default ->
                Transform.rewrite(
                        field.get("rewriters").items().stream().map(rewriters).toList(),
                        field.get("joinBy").isPresent() ? field.get("joinBy").text() : null);
        };
        return new Transform(name, source.get(0), dialect == Dialect.GREPH, operation);
    }

    /** ast-grep expands a group that the regex lacks to nothing, which loses the text that the regex has matched. */
    private Transform.Operation replacement(YamlField field) {
        CompiledQuery regex = Matchers.Regex.compile(field.get("replace").text());
        Replacement by = Replacement.parse(OsStrings.encode(field.get("by").text()));
        List<String> unknown = dialect == Dialect.GREPH ? by.unknownReferences(regex.matcher()) : List.of();
        if (!unknown.isEmpty()) {
            mistakes.add(field.get("by").place() + "the regex has no group $" + unknown.get(0)
                    + "; write ${1}x for a group before a letter, and $$ for a dollar");
        }
        return Transform.replace(regex, by);
    }

    private static Transform.Operation conversion(YamlField field) {
        String toCase = field.get("toCase").oneOf(CaseConversion.CASES);
        List<String> separators = field.get("separatedBy").isPresent()
                ? field.get("separatedBy").items().stream()
                        .map(item -> item.oneOf(CaseConversion.SEPARATORS))
                        .toList()
                : CaseConversion.SEPARATORS;
        return Transform.onText(text -> CaseConversion.convert(text, toCase, separators));
    }
}
