package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.code.lenient.Shape.AnyString;
import dev.greph.internal.code.lenient.Shape.Branch;
import dev.greph.internal.code.lenient.Shape.Chain;
import dev.greph.internal.code.lenient.Shape.Hole;
import dev.greph.internal.code.lenient.Shape.ListHole;
import dev.greph.internal.code.lenient.Shape.NamePrefix;
import dev.greph.internal.code.lenient.Shape.Sort;
import dev.greph.internal.code.lenient.Shape.Token;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.ChildFilter;
import dev.greph.internal.code.pattern.CompiledPattern;
import dev.greph.internal.code.pattern.Continuation;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A compiled pattern in Greph's dialect. It matches a node if any of its readings does. */
public final class LenientPattern implements CompiledPattern {
    private final Grammar grammar;
    private final byte[] text;
    private final Shape[] readings;

    /** For each reading, the kinds at which it can start, or null for any. */
    private final @Nullable BitSet[] starts;

    /** The kinds at which some reading can start even if the node is not in a list of statements, or null for any. */
    private final @Nullable BitSet startsOutsideBlocks;

    private final ShapeMatcher matcher;
    private final @Nullable VerbatimMatcher verbatim;
    private final Set<String> variables = new LinkedHashSet<>();
    private final Requirement requirement;
    private final @Nullable ChildFilter children;

    /**
     * Whether a macro's arguments may take part in a match without having all the literals that the pattern requires. That is
     * so if the pattern has a macro itself, or statements that may each lie in another.
     */
    private boolean reachesIntoMacros;

    /** What a macro's arguments need in order to hold a match, whose values may be constants that are declared outside. */
    private final Requirement ofMacro;

    private LenientPattern(Grammar grammar, Readings parsed) {
        verbatim = parsed.verbatim();
        this.grammar = grammar;
        text = parsed.pattern;
        readings = parsed.shapes.toArray(new Shape[0]);
        starts = new BitSet[readings.length];
        matcher = new ShapeMatcher(grammar, null);
        @Nullable BitSet[] outsideBlocks = new BitSet[readings.length];
        for (int i = 0; i < readings.length; i++) {
            starts[i] = kindsOf(readings[i], true);
            outsideBlocks[i] = kindsOf(readings[i], false);
            gatherVariables(readings[i]);
        }
        startsOutsideBlocks = unionOf(outsideBlocks);
        dropRepeatedStarts();
        requirement = RequiredLiterals.of(grammar, parsed.shapes, true);
        ofMacro = grammar.facts.has(Role.TOKENS) ? RequiredLiterals.of(grammar, parsed.shapes, false) : requirement;
        children = childFilterOfReadings();
    }

    /** A declaration reads alike as a field and as a variable. Each of those is then tried only with its own reading. */
    private void dropRepeatedStarts() {
        for (int i = 0; i < readings.length; i++) {
            BitSet kinds = starts[i];
            for (Shape other : readings) {
                if (kinds != null
                        && readings[i] instanceof Branch own
                        && other instanceof Branch twin
                        && !own.isRun()
                        && own.kind() != twin.kind()
                        && matcher.leniency.areAlike(own.kind(), twin.kind())
                        && Descriptions.of(grammar, own.as(twin.kind(), own.children()))
                                .equals(Descriptions.of(grammar, twin))) {
                    kinds.clear(twin.kind());
                }
            }
        }
    }

    /**
     * Compiles a pattern, or returns null if it has no reading and is left to tree-sitter's recovery from errors.
     *
     * @param mustBeCode whether to throw as {@link Readings#requireCode} does
     */
    public static @Nullable CompiledPattern compile(Grammar grammar, String pattern, boolean mustBeCode) {
        LenientPattern written = asWritten(grammar, pattern, mustBeCode);
        if (written == null) {
            return null;
        }
        List<LenientPattern> others = new ArrayList<>();
        for (String spelling : grammar.facts.respell(pattern.strip())) {
            var readings = new Readings(grammar, spelling);
            if (!readings.shapes.isEmpty()) {
                others.add(new LenientPattern(grammar, readings));
            }
        }
        return others.isEmpty() ? written : new RespelledPattern(written, others);
    }

    /** Compiles as {@link #compile} does, without the patterns that the language has for other syntax. */
    public static @Nullable LenientPattern asWritten(Grammar grammar, String pattern, boolean mustBeCode) {
        String text = pattern.strip();
        var readings = new Readings(grammar, text);
        if (mustBeCode && readings.shapes.isEmpty()) {
            readings.requireCode(text, false);
        }
        return readings.shapes.isEmpty() ? null : new LenientPattern(grammar, readings);
    }

    /**
     * Returns the kinds at which a reading can start, or null for any.
     *
     * @param isInBlock whether the node is in a list of statements, where a statement may stand for one of another kind
     */
    private @Nullable BitSet kindsOf(Shape shape, boolean isInBlock) {
        if (shape instanceof Branch run
                && run.isRun()
                && !(run.sort() == Sort.STATEMENTS && run.children().get(0) instanceof Branch)) {
            return null;
        } else if (shape instanceof Branch run
                && run.isRun()
                && run.anyOrder() == null
                && run.children().get(0) instanceof Branch first
                && matcher.spellings.assignmentIn(first) != null) {
            // An assignment is not looked for within other statements.
            return kindsOf(first, isInBlock);
        }
        Leniency leniency = matcher.leniency;
        var kinds = new BitSet();
        for (int kind = 0; kind < grammar.kindCount(); kind++) {
            if (shape instanceof Branch run && run.isRun()) {
                kinds.set(
                        kind,
                        (isInBlock || run.anyOrder() != null)
                                ? (grammar.isNamed(kind) && !leniency.isIdentifier(kind))
                                : leniency.standsFor(
                                        ParsedTemplate.kindOf(run.children().get(0)), kind));
            } else if (shape instanceof Branch branch) {
                Branch assignment = isInBlock ? matcher.spellings.assignmentIn(branch) : null;
                kinds.set(
                        kind,
                        leniency.standsFor(branch.kind(), kind)
                                || (isWholeName(branch) && leniency.isIdentifier(kind))
                                || (assignment != null
                                        && (leniency.standsFor(assignment.kind(), kind)
                                                || leniency.mayHaveCore(kind))));
            } else if (shape instanceof Token token) {
                kinds.set(
                        kind,
                        leniency.standsFor(token.kind(), kind)
                                || (token.quoted() != null && grammar.is(Role.QUOTED, kind)));
            } else {
                kinds.set(kind, grammar.is(shape instanceof Chain ? Role.CHAIN_LINK : Role.QUOTED, kind));
            }
        }
        return kinds;
    }

    private static boolean isWholeName(Branch branch) {
        List<NamePrefix> prefixes = branch.prefixes();
        return !prefixes.isEmpty()
                && prefixes.get(prefixes.size() - 1).childCount()
                        == branch.children().size();
    }

    private void gatherVariables(Shape shape) {
        if (shape instanceof Branch branch) {
            reachesIntoMacros |= grammar.is(Role.TOKENS, branch.kind())
                    || branch.sort() == Sort.STATEMENTS
                    || (branch.hasChoice() && grammar.is(Role.SEQUENCE, branch.kind()));
            for (Shape child : branch.children()) {
                gatherVariables(child);
            }
        } else if (shape instanceof Chain chain) {
            variables.add(chain.name());
            gatherVariables(chain.head());
        } else if (shape instanceof Hole hole) {
            variables.add(hole.name());
        } else if (shape instanceof Shape.Argument argument) {
            variables.add(argument.name());
        } else if (shape instanceof ListHole list) {
            variables.add(list.name());
        } else if (shape instanceof AnyString string) {
            variables.add(string.name());
        }
    }

    @Override
    public int match(int node, Bindings bindings) {
        return matches(node, bindings, Continuation.DONE) ? node : NONE;
    }

    @Override
    public boolean matches(int node, Bindings bindings, Continuation rest) {
        if (children != null && !children.intersects(bindings.childFilterOf(node))) {
            return false;
        }
        return matches(matcher, node, bindings, rest)
                || (verbatim != null
                        && verbatim.fits(bindings.tree, node)
                        && !startsRun(node + 1, bindings)
                        && verbatim.matches(node, bindings, rest));
    }

    /** Whether a run of siblings matches from a node on. Their parent must then not match as well. */
    private boolean startsRun(int node, Bindings bindings) {
        int mark = bindings.mark();
        boolean starts = false;
        for (Shape reading : readings) {
            starts |= reading instanceof Branch run
                    && run.isRun()
                    && matcher.matchesRoot(run, node, bindings, Continuation.DONE);
            bindings.undo(mark);
        }
        return starts;
    }

    private boolean matches(ShapeMatcher chosen, int node, Bindings bindings, Continuation rest) {
        FlatTree tree = bindings.tree;
        int kind = tree.kind(node);
        if (startsOutsideBlocks != null
                && !startsOutsideBlocks.get(kind)
                && !(node > 0 && matcher.holdsStatements(tree, tree.parent(node)))) {
            return false;
        }
        for (int i = 0; i < readings.length; i++) {
            BitSet kinds = starts[i];
            if ((kinds == null || kinds.get(kind)) && chosen.matchesRoot(readings[i], node, bindings, rest)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public @Nullable BitSet kinds() {
        BitSet all = unionOf(starts);
        if (all != null && verbatim != null) {
            all.or(verbatim.kinds);
        }
        return all;
    }

    private static @Nullable BitSet unionOf(@Nullable BitSet[] sets) {
        var all = new BitSet();
        for (BitSet kinds : sets) {
            if (kinds == null) {
                return null;
            }
            all.or(kinds);
        }
        return all;
    }

    @Override
    public @Nullable ChildFilter childFilter() {
        return children;
    }

    private @Nullable ChildFilter childFilterOfReadings() {
        if (verbatim != null) {
            // A token may then lie deeper in the node than any reading has it.
            return null;
        }
        ChildFilter all = ChildFilter.EMPTY;
        for (Shape reading : readings) {
            ChildFilter filter = matcher.childFilterOf(reading, grammar);
            if (filter == null) {
                return null;
            }
            all = all.or(filter);
        }
        return all;
    }

    @Override
    public boolean looksIntoMacros(FlatTree tree) {
        int node = 0;
        while (node < tree.size() && !reachesIntoMacros) {
            boolean isTokens = grammar.is(Role.TOKENS, tree.kind(node));
            if (isTokens
                    && ofMacro.isMetBy(Arrays.copyOfRange(tree.source.bytes(), tree.start(node), tree.end(node)))) {
                return true;
            }
            node = isTokens ? tree.after(node) : node + 1;
        }
        return reachesIntoMacros;
    }

    @Override
    public boolean declaresGroupEntry() {
        return Arrays.stream(readings)
                .anyMatch(reading -> reading instanceof Branch branch && branch.sort() == Sort.GROUPED);
    }

    @Override
    public boolean looksLikeBrokenCode() {
        int open = 0;
        for (byte each : text) {
            open += "([{".indexOf(each) >= 0 ? 1 : ")]}".indexOf(each) >= 0 ? -1 : 0;
        }
        return open != 0
                && grammar.facts.has(Trait.ANY_TEXT_PARSES)
                && readings[0] instanceof Token token
                && (token.quoted() == null || token.quoted().quote() == 0);
    }

    @Override
    public Requirement requirement() {
        return requirement;
    }

    @Override
    public void addVariables(Set<String> names) {
        names.addAll(variables);
        names.remove("");
    }

    @Override
    public List<String> readings() {
        List<String> trees = new ArrayList<>();
        for (Shape reading : readings) {
            trees.add(Descriptions.of(grammar, reading));
        }
        return trees;
    }

    /** Says where the pattern fails on some nodes, none of which it matches; or returns null if it can start at none. */
    public @Nullable String explainFailure(FlatTree tree, List<Integer> nodes) {
        var mismatch = new Mismatch(text, tree);
        var recording = new ShapeMatcher(grammar, mismatch);
        var bindings = new Bindings(tree, new HashMap<>());
        for (int node : nodes) {
            matches(recording, node, bindings, Continuation.DONE);
        }
        return mismatch.description();
    }
}
