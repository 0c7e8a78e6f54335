package dev.greph.internal.code.edit;

import dev.greph.internal.code.lenient.Insertion;
import dev.greph.internal.code.lenient.KeptParts;
import dev.greph.internal.code.lenient.ParsedTemplate;
import dev.greph.internal.code.pattern.CompiledPattern;
import dev.greph.internal.code.pattern.Template;
import dev.greph.internal.code.rule.Fix;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.imports.JavaNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Makes the targets for matches in Greph's dialect, which keep what the pattern has left out. It is thread-safe. */
public final class MatchReplacements {
    private final Map<Fix, ParsedTemplate> parsed = new ConcurrentHashMap<>();

    /** Returns the target for a match whose rule has a fix. */
    public CodeReplacement of(FoundMatch match) {
        Fix fix = match.rule.fixes.get(0);
        return of(
                match,
                fix.firstNode(match),
                Math.max(match.last, fix.lastNode(match)),
                FixTargets.segments(fix.template(), match.bindings),
                () -> parsed.computeIfAbsent(fix, key -> new ParsedTemplate(match.tree.grammar, fix.template().source)),
                part -> FixTargets.segments(new Template(part, '$', match.rule.dialect), match.bindings));
    }

    /** Returns the target for a match of which a function has made some text. */
    public CodeReplacement of(FoundMatch match, String replacement) {
        return of(
                match,
                match.node,
                match.last,
                ComputedTargets.segments(match, replacement),
                () -> new ParsedTemplate(match.tree.grammar, replacement),
                part -> ComputedTargets.segments(match, part));
    }

    private static CodeReplacement of(
            FoundMatch match,
            int first,
            int last,
            List<Segment> plain,
            Supplier<ParsedTemplate> template,
            Function<String, List<Segment>> segmentsOf) {
        FlatTree tree = match.tree;
        var parts = new KeptParts(tree, match.node, match.last, match.bindings);
        List<Segment> segments = plain;
        boolean dropsCode = deletesVariable(match, plain);
        if (!dropsCode && parts.isWorthPlacing()) {
            ParsedTemplate read = template.get();
            List<Insertion> insertions = parts.placeIn(read);
            dropsCode = insertions == null;
            segments =
                    insertions == null || insertions.isEmpty() ? plain : withInsertions(read, insertions, segmentsOf);
        }
        if (last == match.last && !dropsCode && match.matchedEnd < tree.end(last)) {
            FixTargets.keepTail(tree, tree.source.text(match.matchedEnd, tree.end(last)), segments);
        }
        return new CodeReplacement(tree, first, last, segments, dropsCode);
    }

    /** A pattern for an assignment also finds a variable with its first value, but does not ask to delete that variable. */
    private static boolean deletesVariable(FoundMatch match, List<Segment> replacement) {
        return match.rule.matcher instanceof CompiledPattern
                && Set.of("variable_declarator", "init_declarator").contains(match.tree.kindName(match.node))
                && replacement.stream()
                        .allMatch(segment -> segment instanceof Segment.Text text
                                && text.text().isBlank());
    }

    private static List<Segment> withInsertions(
            ParsedTemplate template, List<Insertion> insertions, Function<String, List<Segment>> segmentsOf) {
        List<Segment> segments = new ArrayList<>();
        int copied = 0;
        for (Insertion insertion : insertions) {
            segmentsOf
                    .apply(template.text(copied, Math.max(copied, insertion.start())))
                    .forEach(segment -> add(segment, segments));
            add(new Segment.Text(insertion.before()), segments);
            if (insertion.first() != FlatTree.NONE) {
                add(new Segment.Hole(insertion.first(), insertion.last(), false), segments);
            }
            add(new Segment.Text(insertion.after()), segments);
            copied = Math.max(copied, insertion.end());
        }
        segmentsOf.apply(template.text(copied, Integer.MAX_VALUE)).forEach(segment -> add(segment, segments));
        return segments;
    }

    /** Texts and holes take turns, as they do in a template. */
    private static void add(Segment segment, List<Segment> segments) {
        int end = segments.size() - 1;
        if (segment instanceof Segment.Text text && end >= 0 && segments.get(end) instanceof Segment.Text earlier) {
            segments.set(end, new Segment.Text(earlier.text() + text.text()));
        } else {
            segments.add(segment);
        }
    }

    /**
     * Drops the targets that are the name in a Java import, if the uses of that name are rewritten too. That import then
     * goes as unused, and the new one is put in its proper place, or is not needed.
     */
    public static List<CodeReplacement> withoutReplacedImports(List<CodeReplacement> targets) {
        List<CodeReplacement> kept = new ArrayList<>(targets);
        kept.removeIf(target -> {
            FlatTree tree = target.tree();
            int node = target.first();
            if (node == 0 || !tree.kindName(tree.parent(node)).equals("import_declaration")) {
                return false;
            }
            List<String> name = JavaNames.dottedName(tree, node);
            String simple = name.isEmpty() ? "" : name.get(name.size() - 1);
            return tree.kindName(tree.after(node)).equals(";")
                    && targets.stream()
                            .anyMatch(other -> other.replacement().equals(target.replacement())
                                    && tree.span(other.first()).text().equals(simple));
        });
        return kept;
    }

    /** Returns the text that some targets bring of their own, with a space for each capture. */
    public static List<String> textsOf(List<CodeReplacement> targets) {
        return targets.stream()
                .map(target -> target.replacement().stream()
                        .map(segment -> segment instanceof Segment.Text text ? text.text() : " ")
                        .collect(Collectors.joining()))
                .distinct()
                .toList();
    }
}
