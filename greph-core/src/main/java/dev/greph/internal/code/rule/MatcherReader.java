package dev.greph.internal.code.rule;

import dev.greph.code.CodePattern;
import dev.greph.code.Dialect;
import dev.greph.code.Strictness;
import dev.greph.internal.code.pattern.ExactPattern;
import dev.greph.internal.code.pattern.NodeMatcher;
import dev.greph.internal.code.rule.Relation.Direction;
import dev.greph.internal.code.tree.Grammar;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Compiles the rule objects of one language. */
record MatcherReader(Grammar grammar, Utilities utilities) {
    /** The keys of a rule object in evaluation order, which determines the metavariables that are already bound for each. */
    private static final String KEYS =
            "pattern kind regex nthChild range all any not matches inside has precedes follows";

    NodeMatcher read(YamlField rule) {
        return parts(rule.only(keys()));
    }

    private String keys() {
        return utilities.dialect == Dialect.GREPH ? KEYS + " value" : KEYS;
    }

    private NodeMatcher parts(YamlField rule) {
        List<NodeMatcher> parts = new ArrayList<>();
        for (String key : keys().split(" ", -1)) {
            YamlField field = rule.get(key).notNull();
            if (field.isPresent()) {
                NodeMatcher part = field.blamed(() -> part(key, field));
                parts.add(key.equals("any") && canComeFirst(field) ? 0 : parts.size(), part);
            }
        }
        if (parts.isEmpty()) {
            throw rule.fault("a rule needs at least one of " + keys().replace(" ", ", "));
        }
        return Matchers.all(parts, utilities.dialect);
    }

    /**
     * Whether alternatives test only the node itself, and so can be tried before the slower relations, which ast-grep
     * tries first. Reordering changes no result if the rules backtrack.
     */
    private boolean canComeFirst(YamlField alternatives) {
        return utilities.dialect == Dialect.GREPH
                && alternatives.items().stream()
                        .allMatch(each -> Stream.of(
                                        "inside", "has", "precedes", "follows", "all", "any", "not", "matches", "value")
                                .noneMatch(key -> each.get(key).isPresent()));
    }

    private NodeMatcher part(String key, YamlField field) {
        return switch (key) {
            case "pattern" -> pattern(field);
            case "kind" -> KindSelector.parse(grammar, field.text());
            case "regex" -> {
                utilities.namesNonAscii |= NonAscii.isInRegex(field.text());
                yield Matchers.Regex.of(field.text());
            }
            case "nthChild" -> nthChild(field);
            case "range" -> range(field.get("start"), field.get("end"));
            case "all" -> Matchers.all(field.items().stream().map(this::read).toList(), utilities.dialect);
            case "any" ->
                new Matchers.Any(field.items().stream().map(this::read).toList());
            case "not" -> new Matchers.Not(read(field));
            case "value" -> new Matchers.Value(read(field));
            case "matches" -> field.isMapping() ? utilities.calls(field, this) : utilities.reference(field);
            default -> relation(Direction.valueOf(key.toUpperCase(Locale.ROOT)), field);
        };
    }

    private NodeMatcher pattern(YamlField field) {
        if (!field.isMapping()) {
            utilities.namesNonAscii |= NonAscii.isInCode(field.text());
            utilities.patterns.add(field.text());
            return PatternRules.matcher(
                    grammar,
                    CodePattern.of(field.text()).withDialect(utilities.dialect),
                    utilities.dialect == Dialect.GREPH);
        }
        YamlField selector = field.only("context selector strictness").get("selector");
        utilities.namesNonAscii |= NonAscii.isInCode(field.get("context").text());
        utilities.patterns.add(field.get("context").text());
        return ExactPattern.compile(
                grammar,
                field.get("context").text(),
                selector.isPresent() ? selector.text() : null,
                field.get("strictness").constant(Strictness.values(), Strictness.SMART));
    }

    private NodeMatcher nthChild(YamlField field) {
        if (!field.isMapping()) {
            return NthChild.of(position(field), null, false);
        }
        YamlField filter = field.get("ofRule");
        return NthChild.of(
                position(field.get("position")),
                filter.isPresent() ? read(filter) : null,
                field.get("reverse").isTrue());
    }

    private static String position(YamlField field) {
        return field.hasType(Yaml.Type.INTEGER) ? Integer.toString(field.count()) : field.text();
    }

    private static NodeMatcher range(YamlField start, YamlField end) {
        var range = new Matchers.Range(
                start.get("line").count(),
                start.get("column").count(),
                end.get("line").count(),
                end.get("column").count());
        if (range.startLine() > range.endLine()
                || (range.startLine() == range.endLine() && range.startColumn() > range.endColumn())) {
            throw start.fault("it lies after the end");
        }
        return range;
    }

    Relation relation(Direction direction, YamlField field) {
        // Unlike in any other rule object, ast-grep ignores the keys that it does not know in a relation.
        NodeMatcher target = parts(field);
        YamlField stop = field.get("stopBy").notNull();
        YamlField role = field.get("field");
        if (role.isPresent() && direction != Direction.HAS && direction != Direction.INSIDE) {
            throw role.fault("only `has` and `inside` take a field");
        }
        boolean byRule = stop.isMapping();
        boolean far = byRule
                || (stop.isPresent() && stop.oneOf(List.of("neighbor", "end")).equals("end"));
        return new Relation(
                direction,
                target,
                far,
                byRule ? read(stop) : null,
                role.isPresent() ? role.blamed(() -> grammar.field(role.text())) : 0);
    }
}
