package dev.greph.internal.code.outline;

import dev.greph.code.Symbol;
import dev.greph.internal.code.rule.EmbeddedCode;
import dev.greph.internal.code.rule.OutlineRule;
import dev.greph.internal.code.rule.ProjectConfig;
import dev.greph.internal.code.rule.ProjectSettings;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.ParsedSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Lists what sources declare, as {@code ast-grep outline} does. It is immutable and thread-safe.
 *
 * <p>An outline has two levels. The items are the outermost nodes that a rule selects, and an item's members are the
 * outermost within it. So a lister for functions alone goes into classes, and may list their methods.
 */
public final class SymbolLister {
    private static final SymbolLister STANDARD =
            new SymbolLister(true, List.of(), ProjectSettings.NONE, Items.ALL, Set.of());

    /** Which items to list. */
    public enum Items {
        ALL,
        /** All but the imports. */
        STRUCTURE,
        EXPORTS,
        IMPORTS
    }

    private final boolean hasBuiltInRules;
    private final List<OutlineRule> rules;
    private final ProjectSettings settings;
    private final Items items;
    private final Set<Symbol.Type> types;
    private final Map<Grammar, Extraction> byGrammar = new ConcurrentHashMap<>();

    private SymbolLister(
            boolean hasBuiltInRules,
            List<OutlineRule> rules,
            ProjectSettings settings,
            Items items,
            Set<Symbol.Type> types) {
        this.hasBuiltInRules = hasBuiltInRules;
        this.rules = List.copyOf(rules);
        this.settings = settings;
        this.items = items;
        this.types = Set.copyOf(types);
    }

    /**
     * Returns a lister with the built-in rules. They cover C, C++, C#, Go, Java, JavaScript, Kotlin, Markdown, PHP,
     * Python, Ruby, Rust, Swift and TypeScript.
     */
    public static SymbolLister standard() {
        return STANDARD;
    }

    /** Returns a lister that has no rules yet. */
    public static SymbolLister empty() {
        return new SymbolLister(false, List.of(), ProjectSettings.NONE, Items.ALL, Set.of());
    }

    /** Also outlines the code that a project's {@code languageInjections} find, and lets later rules name its languages. */
    public SymbolLister within(ProjectConfig project) {
        return new SymbolLister(hasBuiltInRules, rules, project.settings(), items, types);
    }

    /**
     * Adds the outline rules in YAML files, in ast-grep's format. Where two rules match a node, the earlier one counts.
     *
     * @throws dev.greph.code.QueryException if a rule is malformed, or names a parent that is not known by now
     */
    public SymbolLister withRules(List<Path> files) throws IOException {
        List<OutlineRule> all = new ArrayList<>(rules);
        for (Path file : files) {
            all.addAll(OutlineRule.read(file, settings.languages()));
        }
        var extended = new SymbolLister(hasBuiltInRules, all, settings, items, types);
        all.forEach(rule -> extended.extractionFor(rule.grammar()));
        return extended;
    }

    /** Lists only some items. */
    public SymbolLister listing(Items wanted) {
        return new SymbolLister(hasBuiltInRules, rules, settings, wanted, types);
    }

    /** Lists only the items of some types. An empty set stands for all. */
    public SymbolLister ofTypes(Set<Symbol.Type> wanted) {
        return new SymbolLister(hasBuiltInRules, rules, settings, items, wanted);
    }

    /**
     * Returns the items of a source and of the code embedded in it, in order. A source without a tree has none.
     *
     * @throws dev.greph.code.ParseLimitException if the parser exceeds its limits
     */
    public List<Symbol> outline(ParsedSource parsed) {
        if (!parsed.hasTree()) {
            return List.of();
        }
        FlatTree tree = parsed.tree();
        List<Symbol> found = new ArrayList<>(extractionFor(tree.grammar).itemsOf(tree));
        for (FlatTree guest : EmbeddedCode.treesIn(parsed, settings)) {
            found.addAll(extractionFor(guest.grammar).itemsOf(guest));
        }
        found.removeIf(item -> !admits(item.isImport(), item.isPublic()));
        found.sort(Comparator.comparingInt(item -> item.span().start()));
        return Collections.unmodifiableList(found);
    }

    private Extraction extractionFor(Grammar grammar) {
        return byGrammar.computeIfAbsent(
                grammar, key -> new Extraction(grammar, hasBuiltInRules, rules, this::mayBeWanted));
    }

    private boolean mayBeWanted(Extractor extractor) {
        return (types.isEmpty() || types.contains(extractor.type()))
                && admits(
                        extractor.isImport().orElse(items == Items.IMPORTS),
                        extractor.isPublic().orElse(true));
    }

    private boolean admits(boolean isImport, boolean isExported) {
        return switch (items) {
            case ALL -> true;
            case STRUCTURE -> !isImport;
            case EXPORTS -> isExported;
            case IMPORTS -> isImport;
        };
    }
}
