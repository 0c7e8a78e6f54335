package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.Dialect;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.edit.CodeReplacement.LayoutSource;
import dev.greph.internal.code.lenient.Insertion;
import dev.greph.internal.code.lenient.KeptParts;
import dev.greph.internal.code.lenient.ParsedTemplate;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.Bindings.Binding;
import dev.greph.internal.code.pattern.CompiledPattern;
import dev.greph.internal.code.pattern.Template;
import dev.greph.internal.code.rule.Fix;
import dev.greph.internal.code.rule.FixMistakes;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Turns matches and their templates into {@link CodeReplacement}s, with what a pattern has left out. It is thread-safe. */
public final class MatchReplacements {

    /** A template that starts so spells out what becomes of a shorthand. */
    private static final Pattern WHOLE_PROPERTY = Pattern.compile("\\s*(\\w+\\s*:(?!:)|\\.\\.)");

    private final Map<Fix, ParsedTemplate> parsed = new ConcurrentHashMap<>();

    /** Returns the replacement that ast-grep makes for a match whose rule has a fix. */
    public static CodeReplacement plain(FoundMatch match) {
        Fix fix = match.rule.fixes.get(0);
        List<Segment> segments = segments(fix.template(), match.bindings, false);
        int last = fix.lastNode(match);
        Binding unmentioned = Bindings.find(match.bindings, Bindings.UNMENTIONED, false);
        if (last == match.node) {
            keepTail(match, segments);
        }
        return new CodeReplacement(
                match.tree,
                fix.firstNode(match),
                last,
                segments,
                match.bindings,
                unmentioned == null ? NONE : unmentioned.first(),
                LayoutSource.TEMPLATE);
    }

    /** Returns the replacement for a match whose rule has a fix. */
    public CodeReplacement of(FoundMatch match) {
        Fix fix = match.rule.fixes.get(0);
        return of(
                match,
                FixMistakes.captureOfOtherBranch(match),
                fix.firstNode(match),
                Math.max(match.last, fix.lastNode(match)),
                segments(fix.template(), match.bindings, true),
                () -> parsed.computeIfAbsent(fix, key -> new ParsedTemplate(match.tree.grammar, fix.template().source)),
                part -> segments(new Template(part, '$', match.rule.dialect), match.bindings, true),
                match.rule.patternText().strip().equals(fix.template().source.strip())
                        ? LayoutSource.SOURCE
                        : LayoutSource.SOURCE_UNLESS_SAME_TOKENS);
    }

    /** Returns the replacement for a match of which a function has made some text. */
    public CodeReplacement of(FoundMatch match, String replacement) {
        return of(
                match,
                NONE,
                match.node,
                match.last,
                PastedCaptures.segments(match, replacement),
                () -> new ParsedTemplate(match.tree.grammar, replacement),
                part -> PastedCaptures.segments(match, part),
                LayoutSource.SOURCE_UNLESS_SAME_TOKENS);
    }

    private static CodeReplacement of(
            FoundMatch match,
            int lostCapture,
            int first,
            int last,
            List<Segment> plain,
            Supplier<ParsedTemplate> template,
            Function<String, List<Segment>> segmentsOf,
            LayoutSource layout) {
        FlatTree tree = match.tree;
        var parts = new KeptParts(tree, match.node, match.last, match.bindings);
        List<Segment> segments = plain;
        int dropped = NONE;
        if (lostCapture != NONE) {
            dropped = lostCapture;
        } else if (match.rule.dialect != Dialect.GREPH) {
            dropped = parts.firstLeftOut();
        } else if (match.obstacle() != NONE) {
            dropped = match.obstacle();
        } else if (deletesVariable(match, plain)) {
            dropped = match.node;
        } else if (parts.isWorthPlacing()) {
            ParsedTemplate read = template.get();
            dropped = parts.placeIn(read);
            segments = dropped != NONE || parts.insertions().isEmpty()
                    ? plain
                    : withInsertions(read, parts.insertions(), segmentsOf);
        }
        if (last == match.last && dropped == NONE) {
            segments = SourceOrder.keep(match, segments);
            OptionalBraces.dropShared(match, segments);
            keepTail(match, segments);
        }
        dropped = dropped == NONE ? SourceOrder.wronglyMoved(match, segments) : dropped;
        var replacement = new CodeReplacement(tree, first, last, segments, match.bindings, dropped, layout);
        return first == last && tree.grammar.facts.is(Role.SHORTHAND, tree, first) ? withKey(replacement) : replacement;
    }

    /** A shorthand is both a key and a variable. Only the variable is replaced, so the key has to be spelled out. */
    private static CodeReplacement withKey(CodeReplacement shorthand) {
        FlatTree tree = shorthand.tree();
        int node = shorthand.first();
        String key = tree.text(node);
        String sketch = PendingEdit.sketch(shorthand.segments());
        if (sketch.isBlank()
                || sketch.equals(key)
                || WHOLE_PROPERTY.matcher(sketch).lookingAt()) {
            return shorthand;
        }
        List<Segment> segments = new ArrayList<>(List.of(new Segment.Text(key + ": ")));
        shorthand.segments().forEach(segment -> Segment.append(segment, segments));
        int next = tree.nextSibling(node);
        if (next != NONE && tree.is(next, "=")) {
            // A default value belongs with the variable, so it moves behind the key too.
            int value = tree.nextSibling(next);
            Segment.append(
                    new Segment.Text(tree.source.text(/* start= */ tree.end(node), /* end= */ tree.start(value))),
                    segments);
            Segment.append(new Segment.Hole(value, value, false), segments);
            node = tree.parent(node);
        }
        return new CodeReplacement(
                tree, node, node, segments, shorthand.bindings(), shorthand.dropped(), LayoutSource.TEMPLATE);
    }

    /** Fills a template's slots, as {@link Template.Slot#in} does. */
    private static List<Segment> segments(Template template, List<Binding> bindings, boolean byNameAlone) {
        List<Segment> segments = new ArrayList<>();
        segments.add(new Segment.Text(OsStrings.decode(template.texts.get(0))));
        for (int i = 0; i < template.slots.size(); i++) {
            Template.Slot slot = template.slots.get(i);
            Binding binding = slot.in(bindings, byNameAlone);
            if (binding != null && binding.text() != null) {
                segments.add(new Segment.Text(OsStrings.decode(binding.text()).replace("\n", "\n" + slot.margin())));
            } else {
                segments.add(
                        binding == null
                                ? new Segment.Hole(NONE, NONE, slot.isList())
                                : new Segment.Hole(binding.first(), binding.last(), binding.isList()));
            }
            segments.add(new Segment.Text(OsStrings.decode(template.texts.get(i + 1))));
        }
        return segments;
    }

    /** A closing semicolon that the pattern leaves out stays, unless the replacement is empty or brings its own. */
    private static void keepTail(FoundMatch match, List<Segment> segments) {
        FlatTree tree = match.tree;
        if (match.matchedEnd >= tree.end(match.last)) {
            return;
        }
        String tail = tree.source.text(match.matchedEnd, tree.end(match.last));
        for (int i = segments.size() - 1; i >= 0; i--) {
            String ending = "";
            if (segments.get(i) instanceof Segment.Text text) {
                ending = text.text().strip();
            } else if (segments.get(i) instanceof Segment.Hole hole && !hole.isEmpty()) {
                int end = tree.end(hole.last());
                ending = tree.source.text(Math.max(tree.start(hole.first()), end - tail.length()), end);
            }
            if (!ending.isEmpty()) {
                if (!ending.endsWith(tail.strip())) {
                    segments.add(new Segment.Text(tail));
                }
                return;
            }
        }
    }

    /** A pattern for an assignment also finds a variable with its first value, but does not ask to delete that variable. */
    private static boolean deletesVariable(FoundMatch match, List<Segment> replacement) {
        return match.rule.matcher instanceof CompiledPattern pattern
                && (match.tree.grammar.is(Role.DECLARATOR, match.tree.kind(match.node))
                        || (match.tree.grammar.facts.is(Role.GROUP_ENTRY, match.tree, match.node)
                                && !pattern.declaresGroupEntry()))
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
                    .forEach(segment -> Segment.append(segment, segments));
            Segment.append(new Segment.Text(insertion.before()), segments);
            if (insertion.first() != FlatTree.NONE) {
                Segment.append(new Segment.Hole(insertion.first(), insertion.last(), false), segments);
            }
            Segment.append(new Segment.Text(insertion.after()), segments);
            copied = Math.max(copied, insertion.end());
        }
        segmentsOf
                .apply(template.text(copied, Integer.MAX_VALUE))
                .forEach(segment -> Segment.append(segment, segments));
        return segments;
    }
}
