package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.lenient.Shape.Branch;
import dev.greph.internal.code.lenient.Shape.Hole;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.TreeParser;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Parses the trials of one fragment, and collects their readings. */
final class TrialParser {
    final Grammar grammar;
    final byte[] pattern;
    final List<Placeholder> variables;

    /** Whether an own parser's refusal is final. */
    final boolean onlyOwnParser;

    /** The readings by their description, which is the same for those that differ only in their context. */
    final Map<String, Shape> found = new LinkedHashMap<>();

    private final Map<String, Shape> withKeywordAsName = new LinkedHashMap<>();
    private final TreeParser parser;

    /** Whether some trial has parsed. A fragment may do so and have no reading, as a comment or a lone operator does. */
    boolean isCode;

    /**
     * A trial and its tree.
     *
     * @param damage how many nodes lie within syntax errors or, without a tree, how many bytes of the pattern were left
     * @param fault the first node that is an error, or {@link FlatTree#NONE}
     */
    record ParsedTrial(Trial trial, @Nullable FlatTree tree, int damage, int fault, boolean hasReading) {}

    TrialParser(
            Grammar grammar, byte[] pattern, List<Placeholder> variables, TreeParser parser, boolean onlyOwnParser) {
        this.grammar = grammar;
        this.pattern = pattern;
        this.variables = variables;
        this.parser = parser;
        this.onlyOwnParser = onlyOwnParser;
    }

    /** Returns the readings so far. Those with a keyword as a name count only if there is no other. */
    List<Shape> readings() {
        return new ArrayList<>((found.isEmpty() ? withKeywordAsName : found).values());
    }

    /** Parses one trial, and keeps its reading if it has one. */
    ParsedTrial attempt(String context, List<String> fillings) {
        var trial = new Trial(pattern, context, variables, fillings);
        FlatTree tree = trial.start == trial.end
                ? null
                : onlyOwnParser
                        ? parser.parseByLanguage(grammar, trial.source, null)
                        : parser.parseCorrected(grammar, trial.source);
        if (tree == null) {
            int progress =
                    onlyOwnParser && trial.start < trial.end ? trial.progressInPattern(parser.progress(grammar)) : 0;
            return new ParsedTrial(trial, null, pattern.length - progress, NONE, false);
        }
        int damage = 0;
        int fault = NONE;
        for (int node = 0; node < tree.size(); node++) {
            if (tree.isMissing(node) || tree.kind(node) == Grammar.ERROR) {
                damage += tree.after(node) - node;
                fault = fault == NONE ? node : fault;
            }
        }
        if (damage > 0) {
            isCode |= trial.isOneToken(tree);
            return new ParsedTrial(trial, tree, damage, fault, false);
        }
        var reader = new ShapeReader(trial, tree);
        Shape shape = reader.read();
        isCode |= shape != null
                ? !(onlyOwnParser && reader.usesKeywordAsName)
                : !onlyOwnParser && !trial.leansOnContext(tree);
        if (shape != null) {
            (reader.usesKeywordAsName ? withKeywordAsName : found).putIfAbsent(keyOf(shape), shape);
        }
        boolean hasReading = shape != null && !reader.usesKeywordAsName;
        // A trial that parses but has no reading counts as a bad one, so that any error that can be mended comes first.
        return new ParsedTrial(trial, tree, hasReading ? 0 : tree.size(), NONE, hasReading);
    }

    /** Two readings that look alike still differ if their last hole plays another part, as a result and a body do. */
    private String keyOf(Shape shape) {
        Shape last = shape instanceof Branch branch
                ? branch.children().get(branch.children().size() - 1)
                : shape;
        return Descriptions.of(grammar, shape)
                + (last instanceof Hole ? last.place().field() : 0);
    }
}
