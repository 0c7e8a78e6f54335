package dev.greph.internal.code.outline;

import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.code.Symbol;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.rule.OutlineRule;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.LanguageFacts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** The extractors for one grammar, indexed by the node kinds that they handle. */
public final class Extraction {
    private final Grammar grammar;
    private final Level items;

    /** The extractors of members, keyed by the id of the extractor of their parent item. */
    private final Map<String, Level> members = new HashMap<>();

    /**
     * Arranges the built-in extractors, if they are wanted, and then those of the rules that are for this grammar.
     *
     * @param wanted chooses among the extractors of items; the nodes of the others are searched like any other code
     * @throws QueryException if a rule names a parent that is not among them
     */
    public Extraction(Grammar grammar, boolean withBuiltIn, List<OutlineRule> rules, Predicate<Extractor> wanted) {
        this.grammar = grammar;
        List<Extractor> all = new ArrayList<>(withBuiltIn ? builtIn(grammar.language) : List.of());
        for (OutlineRule rule : rules) {
            if (rule.grammar() == grammar) {
                all.add(new RuleExtractor(rule));
            }
        }
        items = new Level();
        for (Extractor extractor : all) {
            if (extractor.parents() == null) {
                members.put(extractor.id(), new Level());
                if (wanted.test(extractor)) {
                    items.add(extractor);
                }
            }
        }
        for (Extractor extractor : all) {
            for (String parent : Objects.requireNonNullElse(extractor.parents(), List.<String>of())) {
                Level level = members.get(parent);
                if (level == null) {
                    throw new QueryException("the outline rule `" + extractor.id() + "` has the parent `" + parent
                            + "`, which is no rule for items of its language");
                }
                level.add(extractor);
            }
        }
    }

    private static List<KindExtractor> builtIn(SourceLanguage language) {
        // A fetched grammar is a custom language under the built-in one's name.
        Language known = Language.named(language.toString())
                .filter(each -> each.toString().equals(language.toString()))
                .orElse(null);
        return known != null && LanguageFacts.of(known).definition instanceof OutlineProvider provider
                ? provider.outline()
                : List.of();
    }

    /** Returns the items of a tree, each with its members. */
    public List<Symbol> itemsOf(FlatTree tree) {
        return collect(items, 0, tree.size(), new Bindings(tree, new IdentityHashMap<>()));
    }

    /** Returns the entries of the outermost nodes in a range that give one. */
    private List<Symbol> collect(Level level, int from, int to, Bindings bindings) {
        FlatTree tree = bindings.tree;
        List<Symbol> found = new ArrayList<>();
        int node = tree.nextOfKind(from, to, level.isTaken);
        while (node < to) {
            int next = node + 1;
            for (Extractor extractor : level.byKind.getOrDefault(tree.kind(node), List.of())) {
                Symbol symbol = extractor.extract(node, bindings);
                if (symbol != null) {
                    next = tree.after(node);
                    Level inner = level == items ? members.get(extractor.id()) : null;
                    found.add(
                            inner == null || inner.byKind.isEmpty()
                                    ? symbol
                                    : symbol.withMembers(collect(inner, node + 1, next, bindings)));
                    break;
                }
            }
            node = tree.nextOfKind(next, to, level.isTaken);
        }
        return found;
    }

    /** The extractors of items, or those of one item's members. */
    private final class Level {
        final Map<Integer, List<Extractor>> byKind = new HashMap<>();

        /** Whether any extractor handles a node kind, indexed by kind. The last slot is for {@link Grammar#ERROR}. */
        final boolean[] isTaken = new boolean[grammar.kindCount() + 1];

        void add(Extractor extractor) {
            for (int place = 0; place < isTaken.length; place++) {
                int kind = place < grammar.kindCount() ? place : Grammar.ERROR;
                if (extractor.takes(grammar, kind)) {
                    isTaken[place] = true;
                    byKind.computeIfAbsent(kind, key -> new ArrayList<>()).add(extractor);
                }
            }
        }
    }
}
