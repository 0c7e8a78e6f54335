package dev.greph.internal.pattern;

import dev.greph.code.QueryException;
import dev.greph.code.Strictness;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.syntax.FlatTree;
import dev.greph.internal.syntax.Grammar;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A compiled code pattern. */
public final class PatternMatcher implements NodeMatcher {
    private final Grammar grammar;
    private final Goal root;
    private final Alignment alignment;
    private final @Nullable BitSet kinds;
    private final boolean filtersByKind;
    private final Set<String> variables = new LinkedHashSet<>();
    private final Set<String> alwaysBound = new HashSet<>();

    /** The text of the named tokens, longest first. Others match by their kind, even if they are missing. */
    private final List<Requirement> literals = new ArrayList<>();

    private PatternMatcher(Grammar grammar, Goal root, int selectedKind, Strictness strictness) {
        this.grammar = grammar;
        this.root = root;
        alignment = new Alignment(strictness);
        int kind = root instanceof Goal.Token token
                ? token.kind()
                : root instanceof Goal.Branch branch ? branch.kind() : selectedKind;
        filtersByKind = selectedKind > 0;
        kinds = kind == 0 || kind == Grammar.ERROR || (strictness == Strictness.TEMPLATE && !filtersByKind)
                ? null
                : new BitSet();
        if (kinds != null) {
            kinds.set(kind);
        }
        List<byte[]> texts = new ArrayList<>();
        gather(root, texts);
        texts.sort(Comparator.comparingInt(text -> -text.length));
        for (byte[] text : strictness == Strictness.SIGNATURE ? List.<byte[]>of() : texts) {
            literals.add(Requirement.of(text));
        }
    }

    /** Compiles a pattern or, given a selector, its first node of that kind; or throws {@link QueryException}. */
    public static PatternMatcher compile(
            Grammar grammar, String pattern, @Nullable String selector, Strictness strictness) {
        int kind = selector == null ? 0 : grammar.kind(selector);
        var reader = new GoalReader(grammar, pattern, selector == null);
        Goal root = selector == null ? reader.whole() : reader.firstOfKind(kind);
        if (Goal.isList(root)) {
            throw new QueryException("the pattern `" + pattern + "` is a list of nodes, and must be one");
        }
        return new PatternMatcher(grammar, root, kind, strictness);
    }

    private void gather(Goal goal, List<byte[]> texts) {
        if (goal instanceof Goal.Branch branch) {
            for (Goal child : branch.children()) {
                gather(child, texts);
            }
        } else if (goal instanceof Goal.Hole hole && !hole.name().isEmpty()) {
            variables.add(hole.name());
            if (!hole.isList() && hole.onlyNamed()) {
                alwaysBound.add(hole.name());
            }
        } else if (goal instanceof Goal.Token token && token.named() && token.text().length > 0) {
            texts.add(token.text());
        }
    }

    /** Also requires the text of the longest token, even one that the strictness lets differ. */
    public void requireLongestToken() {
        byte[] longest = longestToken(root);
        if (longest.length > 0) {
            literals.add(Requirement.of(longest));
        }
    }

    private static byte[] longestToken(Goal goal) {
        byte[] longest = goal instanceof Goal.Token token ? token.text() : new byte[0];
        for (Goal child : goal instanceof Goal.Branch branch ? branch.children() : new Goal[0]) {
            byte[] other = longestToken(child);
            longest = other.length > longest.length ? other : longest;
        }
        return longest;
    }

    @Override
    public int match(int node, Bindings bindings) {
        boolean possible = !filtersByKind || kinds == null || kinds.get(bindings.tree.kind(node));
        return possible && alignment.matchesRoot(root, node, bindings) ? node : FlatTree.NONE;
    }

    @Override
    public @Nullable BitSet kinds() {
        return kinds;
    }

    @Override
    public Requirement requirement() {
        return new Requirement.All(literals);
    }

    @Override
    public boolean alwaysBinds(String name) {
        return alwaysBound.contains(name);
    }

    @Override
    public void addVariables(Set<String> names) {
        names.addAll(variables);
    }

    public boolean isError() {
        return (root instanceof Goal.Branch branch && branch.kind() == Grammar.ERROR)
                || (root instanceof Goal.Token token && token.kind() == Grammar.ERROR);
    }

    public String describe() {
        return describe(root, "");
    }

    private String describe(Goal goal, String indent) {
        if (goal instanceof Goal.Hole hole) {
            String name = hole.name().isEmpty() && !hole.isList() ? "_" : hole.name();
            return indent + "MetaVar " + (hole.isList() ? "$$$" : "$") + name + "\n";
        } else if (goal instanceof Goal.Token token) {
            return indent + (token.named() ? grammar.kindName(token.kind()) + " " : "")
                    + new String(token.text(), StandardCharsets.UTF_8) + "\n";
        }
        var branch = (Goal.Branch) goal;
        var text = new StringBuilder(indent + grammar.kindName(branch.kind()) + "\n");
        for (Goal child : branch.children()) {
            text.append(describe(child, indent + "  "));
        }
        return text.toString();
    }
}
