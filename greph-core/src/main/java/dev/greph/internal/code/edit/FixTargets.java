package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.Bindings.Binding;
import dev.greph.internal.code.pattern.Template;
import dev.greph.internal.code.rule.Fix;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.tree.FlatTree;
import java.util.ArrayList;
import java.util.List;

/** Turns the fix of a pattern or a rule into a {@link CodeReplacement}. */
public final class FixTargets {
    private FixTargets() {}

    /** Returns the target for a match whose rule has a fix. */
    public static CodeReplacement of(FoundMatch match) {
        Fix fix = match.rule.fixes.get(0);
        return of(match, fix.firstNode(match), fix.lastNode(match), segments(fix.template(), match.bindings));
    }

    static CodeReplacement of(FoundMatch match, int first, int last, List<Segment> segments) {
        FlatTree tree = match.tree;
        if (last == match.node && !match.hasUnmentionedCode() && match.matchedEnd < tree.end(last)) {
            keepTail(tree, tree.source.text(match.matchedEnd, tree.end(last)), segments);
        }
        return new CodeReplacement(tree, first, last, segments, match.hasUnmentionedCode());
    }

    /** Fills a template in with what its metavariables stand for. */
    public static List<Segment> segments(Template template, List<Binding> bindings) {
        List<Segment> segments = new ArrayList<>();
        segments.add(new Segment.Text(OsStrings.decode(template.texts.get(0))));
        for (int i = 0; i < template.slots.size(); i++) {
            Template.Slot slot = template.slots.get(i);
            Binding binding = Bindings.find(bindings, slot.name(), slot.isList());
            if (binding != null && binding.text() != null) {
                segments.add(new Segment.Text(OsStrings.decode(binding.text()).replace("\n", "\n" + slot.margin())));
            } else {
                segments.add(
                        binding == null
                                ? new Segment.Hole(NONE, NONE, slot.isList())
                                : new Segment.Hole(binding.first(), binding.last(), slot.isList()));
            }
            segments.add(new Segment.Text(OsStrings.decode(template.texts.get(i + 1))));
        }
        return segments;
    }

    /** A closing semicolon that the pattern leaves out stays, unless the replacement is empty or brings its own. */
    static void keepTail(FlatTree tree, String tail, List<Segment> segments) {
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
}
