package dev.greph.internal.code.rule;

import dev.greph.code.CustomLanguage;
import dev.greph.code.Dialect;
import dev.greph.code.QueryException;
import dev.greph.code.Severity;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.code.condition.TypeCondition;
import dev.greph.internal.code.lenient.Readings;
import dev.greph.internal.code.pattern.Template;
import dev.greph.internal.code.rule.Relation.Direction;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.Trait;
import dev.greph.internal.files.glob.Glob;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Compiles one YAML rule, with its utilities and rewriters. */
public final class RuleReader {
    private static final String RULE_KEYS =
            "id language rule constraints utils transform fix rewriters message note severity labels files ignores url metadata";

    private final Grammar grammar;
    private final Map<String, CompiledRule> rewriters = new HashMap<>();
    private final Set<String> rewriterNames = new HashSet<>();
    private final List<String> mistakes = new ArrayList<>();

    /** What the rule binds, which its rewriters may use too. */
    private final Set<String> variables = new HashSet<>();

    private RuleReader(YamlField language, Utilities global) {
        SourceLanguage named = language.language(global.languages);
        if (!named.isSupported()) {
            throw language.fault(Grammar.whyUnsupported(named));
        }
        grammar = language.blamed(() -> Grammar.of(named));
    }

    /** Compiles the rules in a text. Each malformed one goes to a handler, and is left out. */
    static List<CompiledRule> rules(String yaml, String origin, Utilities global, Consumer<QueryException> faults) {
        List<CompiledRule> rules = new ArrayList<>();
        List<QueryException> found = new ArrayList<>();
        try {
            for (YamlField document : YamlField.documents(yaml, origin)) {
                try {
                    rules.add(rule(document, origin.replaceAll("^.*/|\\.[^.]*$", ""), global));
                } catch (QueryException fault) {
                    found.add(fault);
                }
            }
        } catch (QueryException notYaml) {
            found.add(notYaml);
        }
        found.forEach(faults);
        return rules;
    }

    private static CompiledRule rule(YamlField document, String usualId, Utilities global) {
        CompiledRule rule = new RuleReader(
                        document.only(
                                        global.dialect == Dialect.GREPH
                                                ? RULE_KEYS + " where release essential examples"
                                                : RULE_KEYS)
                                .get("language"),
                        global)
                .whole(document, global);
        rule.id = document.get("id").notNull().textOr(usualId);
        rule.line = document.get("id").line();
        rule.examples = Example.allIn(document.get("examples"));
        rule.patterns = patternsOf(document.get("rule"));
        return rule;
    }

    /** Returns the patterns that a rule's own node may have to match, and not those for the nodes around or within it. */
    private static List<String> patternsOf(YamlField rule) {
        YamlField pattern = rule.get("pattern");
        Stream<String> nested = Stream.of("all", "any")
                .flatMap(key -> rule.get(key).items().stream())
                .flatMap(each -> patternsOf(each).stream());
        return Stream.concat(
                        pattern.isPresent() && !pattern.isMapping() ? Stream.of(pattern.text()) : Stream.of(), nested)
                .toList();
    }

    /** Compiles only what a rule matches and fixes, as for a global utility or an injection. */
    static CompiledRule core(YamlField document, YamlField language, Utilities global) {
        return new RuleReader(language, global).core(document, new Utilities(global));
    }

    /** A rule, and a reader for further matchers that may use its utilities. */
    record Compiled(CompiledRule rule, MatcherReader reader) {}

    /** Compiles a rule that stands alone and reports nothing, as an outline's does. */
    static Compiled withRewriters(YamlField document, YamlField language, List<CustomLanguage> custom) {
        var utilities = new Utilities(Dialect.AST_GREP, custom);
        var reader = new RuleReader(language, utilities);
        return new Compiled(reader.coreAndRewriters(document, utilities), new MatcherReader(reader.grammar, utilities));
    }

    private CompiledRule coreAndRewriters(YamlField document, Utilities utilities) {
        List<YamlField> rewriterFields = document.get("rewriters").items();
        rewriterFields.forEach(field -> rewriterNames.add(field.get("id").text()));
        CompiledRule rule = core(document, utilities);
        if (rule.kinds() == null) {
            throw document.get("rule").fault("it must be limited to some kinds of node; add a `kind`");
        }
        for (YamlField field : rewriterFields) {
            if (!field.get("fix").isPresent()) {
                throw field.fault("a rewriter needs a `fix`");
            }
            CompiledRule rewriter = core(field, new Utilities(utilities));
            rewriters.put(field.get("id").text(), rewriter);
            rule.rewriters.add(rewriter);
        }
        return rule;
    }

    private CompiledRule whole(YamlField document, Utilities global) {
        CompiledRule rule = coreAndRewriters(document, new Utilities(global));
        rule.dialect = global.dialect;
        if (global.dialect == Dialect.GREPH && matchesByPattern(document.get("rule"))) {
            YamlField fix = document.get("fix");
            for (int i = 0; i < rule.fixes.size(); i++) {
                requireCode(rule, rule.fixes.get(i), fix.isList() ? fix.items().get(i) : fix);
            }
        }
        YamlField where = document.get("where");
        for (YamlField each :
                where.isList() ? where.items() : where.isPresent() ? List.of(where) : List.<YamlField>of()) {
            rule.typeConditions.add(typeCondition(each));
        }
        YamlField release = document.get("release");
        if (release.isPresent() && !grammar.facts.has(Trait.TYPE_CONDITIONS)) {
            throw release.fault("a release is for Java, and not for " + grammar.language);
        }
        rule.minimumRelease = release.isPresent() ? release.count() : 0;
        rule.isEssential = document.get("essential").isTrue();
        rule.severity = document.get("severity").notNull().constant(Severity.values(), Severity.HINT);
        rule.message =
                new Template(document.get("message").notNull().textOr(""), grammar.metaVarChar(), global.dialect);
        rule.note = document.get("note").isPresent() ? document.get("note").text() : null;
        rule.metadata = document.get("metadata").mappingAsJson();
        rule.url = document.get("url").isPresent() ? document.get("url").text() : null;
        rule.files = document.get("files").isPresent() ? globs(document.get("files")) : null;
        rule.ignores = globs(document.get("ignores"));
        document.get("labels").entries().forEach((name, label) -> {
            requireBound(name, label);
            boolean primary =
                    label.get("style").oneOf(List.of("primary", "secondary")).equals("primary");
            rule.labels.add(new CompiledRule.LabelSpec(
                    name, primary, label.get("message").textOr("")));
        });
        rule.mistakes.addAll(mistakes);
        return rule;
    }

    private CompiledRule core(YamlField untyped, Utilities utilities) {
        YamlField document = untyped.typed();
        var reader = new MatcherReader(grammar, utilities);
        document.get("utils")
                .entries()
                .forEach((name, field) -> utilities.declare(name, field, () -> reader.read(field)));
        utilities.compile();
        var rule = new CompiledRule(grammar.language, reader.read(document.get("rule")));
        document.get("constraints")
                .entries()
                .forEach((name, field) -> rule.constraints.add(CompiledRule.Constraint.of(name, reader.read(field))));
        rule.namesNonAscii = utilities.namesNonAscii;
        rule.transforms.addAll(new TransformReader(this::rewriter, grammar.metaVarChar(), utilities.dialect, mistakes)
                .read(document.get("transform")));
        YamlField fix = document.get("fix");
        for (YamlField each : fix.isList() ? fix.items() : fix.isPresent() ? List.of(fix) : List.<YamlField>of()) {
            if (fix.isList() && !each.get("title").isPresent()) {
                throw each.fault("a fix in a list needs a `title`");
            }
            rule.fixes.add(fix(each, reader));
            rule.fixTitles.add(each.isMapping() ? each.get("title").textOr("") : "");
        }
        utilities.addVariables(variables);
        rule.addVariables(variables);
        rule.allPatterns = String.join("\n", utilities.patterns);
        rule.constraints.forEach(constraint -> requireBound(constraint.variable(), document.get("constraints")));
        rule.transforms.forEach(transform -> requireBound(transform.source().name(), document.get("transform")));
        rule.unboundInFixes().forEach(name -> requireBound(name, fix));
        return rule;
    }

    /**
     * Whether a rule uses a pattern. A rule that matches only by kind may replace text that is not valid code, such as
     * the inside of a string.
     */
    private static boolean matchesByPattern(YamlField rule) {
        YamlField pattern = rule.get("pattern");
        List<YamlField> alternatives = rule.get("any").items();
        return (pattern.isPresent() && !pattern.isMapping() && !rule.get("kind").isPresent())
                || rule.get("all").items().stream().anyMatch(RuleReader::matchesByPattern)
                || (!alternatives.isEmpty() && alternatives.stream().allMatch(RuleReader::matchesByPattern));
    }

    /** Refuses a template that is not code, unless a transformation or the tokens beside the match may make it so. */
    private void requireCode(CompiledRule rule, Fix fix, YamlField field) {
        boolean isComputed = fix.template().slots.stream()
                .anyMatch(slot ->
                        rule.transforms.stream().anyMatch(each -> each.name().equals(slot.name())));
        String template = fix.template().source;
        if (!isComputed && fix.expandStart() == null && fix.expandEnd() == null) {
            field.blamed(() -> {
                Readings.requireCode(grammar, template, true);
                return fix;
            });
        }
    }

    private TypeCondition typeCondition(YamlField field) {
        TypeCondition condition = field.blamed(() -> TypeCondition.parse(field.text()));
        if (condition.needsCompiler() && !grammar.facts.has(Trait.TYPE_CONDITIONS)) {
            throw field.fault("conditions on types are for Java, and not for " + grammar.language);
        }
        condition.variables().forEach(variable -> requireBound(variable, field));
        return condition.withOrigin(field.place());
    }

    private void requireBound(String name, YamlField user) {
        if (!variables.contains(name)) {
            throw user.fault("nothing binds the metavariable `" + name + "`");
        }
    }

    private Supplier<CompiledRule> rewriter(YamlField name) {
        String id = name.text();
        if (!rewriterNames.contains(id)) {
            throw name.fault("there is no rewriter `" + id + "`");
        }
        return () -> Objects.requireNonNull(rewriters.get(id));
    }

    private static Fix fix(YamlField field, MatcherReader reader) {
        if (!field.isMapping()) {
            return new Fix(
                    new Template(field.text(), reader.grammar().metaVarChar(), reader.utilities().dialect), null, null);
        }
        YamlField start = field.get("expandStart").notNull();
        YamlField end = field.get("expandEnd").notNull();
        return new Fix(
                new Template(field.get("template").text(), reader.grammar().metaVarChar(), reader.utilities().dialect),
                start.isPresent() ? reader.relation(Direction.FOLLOWS, start) : null,
                end.isPresent() ? reader.relation(Direction.PRECEDES, end) : null);
    }

    private static List<Glob> globs(YamlField list) {
        List<Glob> globs = new ArrayList<>();
        for (YamlField item : list.typed().items()) {
            YamlField glob = item.isMapping() ? item.get("glob") : item;
            boolean caseless = item.isMapping() && item.get("caseInsensitive").isTrue();
            globs.add(glob.blamed(() -> Glob.parseLoosely(glob.text(), caseless)));
        }
        return globs;
    }
}
