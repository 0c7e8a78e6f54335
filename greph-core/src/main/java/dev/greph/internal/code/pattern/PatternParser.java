package dev.greph.internal.code.pattern;

import dev.greph.code.CustomLanguage;
import dev.greph.code.Dialect;
import dev.greph.code.QueryException;
import dev.greph.code.SourceText;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.code.tree.TreeParser;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses a pattern as code, with a stand-in for {@code $} in the languages where that cannot start a name. */
final class PatternParser {
    private static final int MAX_DEPTH = 500;

    private final String pattern;
    private final char marker;
    private final String standIn;
    private final FlatTree tree;

    /** Parses a pattern of which either the {@link #whole} is wanted, or some part. */
    PatternParser(Grammar grammar, String pattern, boolean whole) {
        this.pattern = pattern;
        marker = grammar.metaVarChar();
        String letter = grammar.facts.get(TextFact.METAVARIABLE_STAND_IN);
        standIn = grammar.language instanceof CustomLanguage custom
                ? Character.toString(custom.expandoChar())
                : letter.isEmpty() ? "$" : letter;
        boolean addsTag = grammar.facts.needsOpeningTag(pattern);
        SourceText source = SourceText.of((addsTag ? grammar.facts.get(TextFact.OPENING_TAG) : "") + withStandIns());
        try (var parser = new TreeParser()) {
            tree = whole
                    ? parser.parsePattern(grammar, source)
                    : parser.parse(grammar, source, 0, source.bytes().length);
        }
    }

    private String withStandIns() {
        var text = new StringBuilder();
        int dollars = 0;
        for (int at = 0; at <= pattern.length(); at++) {
            char c = at < pattern.length() ? pattern.charAt(at) : 0;
            if (c == marker) {
                dollars++;
                continue;
            }
            text.append(
                    (dollars == 3 || Metavariable.isNameStart(c) ? standIn : String.valueOf(marker)).repeat(dollars));
            text.append(pattern, at, Math.min(at + 1, pattern.length()));
            dollars = 0;
        }
        return text.toString();
    }

    /** Returns the innermost node that covers the whole pattern, without the statement or error that wraps it. */
    PatternNode whole() {
        int first = tree.firstChild(0);
        if (first != FlatTree.NONE && tree.grammar.facts.needsOpeningTag(pattern)) {
            first = tree.nextSibling(first);
        }
        if (first == FlatTree.NONE) {
            throw new QueryException("the pattern `" + pattern + "` holds no code");
        } else if (!standsAlone(first)) {
            throw new QueryException("the pattern `" + pattern + "` is several nodes, and must be one");
        }
        int node = first;
        while (tree.firstChild(node) != FlatTree.NONE && standsAlone(node + 1)) {
            node++;
        }
        return convert(node, 0);
    }

    /** Whether a node is its parent's only child, ignoring a last child that the parser inserted during error recovery. */
    private boolean standsAlone(int first) {
        int second = tree.nextSibling(first);
        return second == FlatTree.NONE
                || (tree.nextSibling(second) == FlatTree.NONE
                        && (tree.isMissing(second) || tree.kindName(second).isEmpty()));
    }

    PatternNode firstOfKind(int kind) {
        for (int node = 0; node < tree.size(); node++) {
            if (tree.kind(node) == kind) {
                return convert(node, 0);
            }
        }
        throw new QueryException(
                "the pattern `" + pattern + "` has no node of kind `" + tree.grammar.kindName(kind) + "`");
    }

    private PatternNode convert(int node, int depth) {
        if (depth > MAX_DEPTH) {
            throw new QueryException("the pattern is nested more than " + MAX_DEPTH + " levels deep");
        }
        PatternNode.Hole variable = metavariable(tree.text(node));
        if (variable != null) {
            return variable;
        } else if (tree.firstChild(node) == FlatTree.NONE) {
            return new PatternNode.Token(
                    tree.kind(node),
                    tree.isNamed(node),
                    Arrays.copyOfRange(tree.source.bytes(), tree.start(node), tree.end(node)));
        }
        List<PatternNode> children = new ArrayList<>();
        for (int child = node + 1; child != FlatTree.NONE; child = tree.nextSibling(child)) {
            if (!tree.isMissing(child)) {
                children.add(convert(child, depth + 1));
            }
        }
        return new PatternNode.Branch(tree.kind(node), children.toArray(new PatternNode[0]));
    }

    private PatternNode.@Nullable Hole metavariable(String text) {
        List<Metavariable> found =
                text.startsWith(standIn) ? Metavariable.allIn(text, standIn, Dialect.AST_GREP) : List.of();
        Metavariable whole = found.isEmpty() ? null : found.get(0);
        // In a pattern, ast-grep lets only the name of a list start with a digit.
        if (whole == null
                || whole.end() - whole.start() < text.length()
                || !(whole.isList() || Metavariable.isNameStart(whole.name().charAt(0)))) {
            return null;
        }
        return new PatternNode.Hole(whole.captures() ? whole.name() : "", whole.isList(), whole.dollars() == 1);
    }
}
