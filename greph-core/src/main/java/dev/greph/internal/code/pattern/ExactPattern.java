package dev.greph.internal.code.pattern;

import dev.greph.code.Dialect;
import dev.greph.code.QueryException;
import dev.greph.code.Region;
import dev.greph.code.Strictness;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Trait;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A code pattern with the meaning that it has in ast-grep. */
public final class ExactPattern implements CompiledPattern {
    private final Grammar grammar;
    private final PatternNode root;
    private final Alignment alignment;
    private final @Nullable BitSet kinds;
    private final boolean filtersByKind;
    private final Set<String> variables = new LinkedHashSet<>();
    private final Set<String> alwaysBound = new HashSet<>();

    /** The text of the named tokens, longest first. An unnamed token is not required, since the parser may make one up. */
    private final List<Requirement> literals = new ArrayList<>();

    private boolean requiresCode;

    private ExactPattern(Grammar grammar, PatternNode root, int selectedKind, Strictness strictness) {
        this.grammar = grammar;
        this.root = root;
        alignment = new Alignment(strictness);
        int kind = root instanceof PatternNode.Token token
                ? token.kind()
                : root instanceof PatternNode.Branch branch ? branch.kind() : selectedKind;
        filtersByKind = selectedKind > 0;
        kinds = kind == 0 || kind == Grammar.ERROR || (strictness == Strictness.TEMPLATE && !filtersByKind)
                ? null
                : new BitSet();
        if (kinds != null) {
            kinds.set(kind);
        }
        List<byte[]> texts = new ArrayList<>();
        gather(root, texts);
        texts.sort((one, other) -> other.length - one.length);
        for (byte[] text : strictness == Strictness.SIGNATURE ? List.<byte[]>of() : texts) {
            literals.add(Requirement.of(text));
        }
    }

    /** Compiles a pattern or, given a selector, its first node of that kind; or throws {@link QueryException}. */
    public static ExactPattern compile(
            Grammar grammar, String pattern, @Nullable String selector, Strictness strictness) {
        int kind = selector == null ? 0 : grammar.kind(selector);
        var parser = new PatternParser(grammar, pattern, selector == null);
        PatternNode root = selector == null ? parser.whole() : parser.firstOfKind(kind);
        if (PatternNode.isList(root)) {
            throw new QueryException("the pattern `" + pattern + "` is a list of nodes, and must be one");
        }
        return new ExactPattern(grammar, root, kind, strictness);
    }

    private void gather(PatternNode part, List<byte[]> texts) {
        if (part instanceof PatternNode.Branch branch) {
            for (PatternNode child : branch.children()) {
                gather(child, texts);
            }
        } else if (part instanceof PatternNode.Hole variable && !variable.name().isEmpty()) {
            variables.add(variable.name());
            if (!variable.isList() && variable.onlyNamed()) {
                alwaysBound.add(variable.name());
            }
        } else if (part instanceof PatternNode.Token token && token.named() && token.text().length > 0) {
            texts.add(token.text());
        }
    }

    /** Skips files without the longest token, as {@code ast-grep run} does even where the strictness lets it differ. */
    public void requireLongestToken() {
        byte[] longest = longestToken(root);
        if (longest.length > 0) {
            literals.add(Requirement.of(longest));
        }
    }

    private static byte[] longestToken(PatternNode part) {
        byte[] longest = part instanceof PatternNode.Token token ? token.text() : new byte[0];
        for (PatternNode child : part instanceof PatternNode.Branch branch ? branch.children() : new PatternNode[0]) {
            byte[] other = longestToken(child);
            longest = other.length > longest.length ? other : longest;
        }
        return longest;
    }

    /** Keeps a lone metavariable from matching a comment or the whole file, neither of which a hole in a pattern stands for. */
    public void requireCode() {
        requiresCode = root instanceof PatternNode.Hole && !filtersByKind;
    }

    @Override
    public int match(int node, Bindings bindings) {
        FlatTree tree = bindings.tree;
        boolean possible = requiresCode
                ? node > 0 && LanguageFacts.regionOf(tree, node) != Region.COMMENT
                : !filtersByKind || kinds == null || kinds.get(tree.kind(node));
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

    /** Whether the pattern has metavariables that its language took for plain text, as YAML and HTML do with most code. */
    public boolean isOnlyText(String source) {
        boolean takesAnyText = grammar.facts.has(Trait.ANY_TEXT_PARSES);
        return takesAnyText
                && root instanceof PatternNode.Token
                && !Metavariable.allIn(source, "$", Dialect.GREPH).isEmpty();
    }

    @Override
    public int matchedEnd(int last, Bindings bindings) {
        return bindings.matchedEnd;
    }

    @Override
    public boolean hasSyntaxError() {
        return (root instanceof PatternNode.Branch branch && branch.kind() == Grammar.ERROR)
                || (root instanceof PatternNode.Token token && token.kind() == Grammar.ERROR);
    }

    @Override
    public List<String> readings() {
        return List.of(describe(root, ""));
    }

    private String describe(PatternNode part, String indent) {
        if (part instanceof PatternNode.Hole variable) {
            String name = variable.name().isEmpty() && !variable.isList() ? "_" : variable.name();
            return indent + "MetaVar " + (variable.isList() ? "$$$" : "$") + name + "\n";
        } else if (part instanceof PatternNode.Token token) {
            return indent + (token.named() ? grammar.kindName(token.kind()) + " " : "")
                    + new String(token.text(), StandardCharsets.UTF_8) + "\n";
        }
        var branch = (PatternNode.Branch) part;
        var text = new StringBuilder(indent + grammar.kindName(branch.kind()) + "\n");
        for (PatternNode child : branch.children()) {
            text.append(describe(child, indent + "  "));
        }
        return text.toString();
    }
}
