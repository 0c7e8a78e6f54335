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

/** Turns the fix of a pattern or a rule into a {@link Target}. */
public final class FixTargets {
    private FixTargets() {}

    /** Returns the target for a match whose rule has a fix. */
    public static Target of(FoundMatch match) {
        Fix fix = match.rule.fixes.get(0);
        return of(match, fix.firstNode(match), fix.lastNode(match), pieces(fix.template(), match.bindings));
    }

    static Target of(FoundMatch match, int first, int last, List<Piece> pieces) {
        FlatTree tree = match.tree;
        if (last == match.node && !match.hasUnmentionedCode() && match.matchedEnd < tree.end(last)) {
            keepTail(tree, tree.source.text(match.matchedEnd, tree.end(last)), pieces);
        }
        return new Target(tree, first, last, pieces, match.hasUnmentionedCode());
    }

    /** Fills a template in with what its metavariables stand for. */
    public static List<Piece> pieces(Template template, List<Binding> bindings) {
        List<Piece> pieces = new ArrayList<>();
        pieces.add(new Piece.Text(OsStrings.decode(template.texts.get(0))));
        for (int i = 0; i < template.slots.size(); i++) {
            Template.Slot slot = template.slots.get(i);
            Binding binding = Bindings.find(bindings, slot.name(), slot.isList());
            if (binding != null && binding.text() != null) {
                pieces.add(new Piece.Text(OsStrings.decode(binding.text()).replace("\n", "\n" + slot.margin())));
            } else {
                pieces.add(
                        binding == null
                                ? new Piece.Hole(NONE, NONE, slot.isList())
                                : new Piece.Hole(binding.first(), binding.last(), slot.isList()));
            }
            pieces.add(new Piece.Text(OsStrings.decode(template.texts.get(i + 1))));
        }
        return pieces;
    }

    /** A closing semicolon that the pattern leaves out stays, unless the replacement is empty or brings its own. */
    static void keepTail(FlatTree tree, String tail, List<Piece> pieces) {
        for (int i = pieces.size() - 1; i >= 0; i--) {
            String ending = "";
            if (pieces.get(i) instanceof Piece.Text text) {
                ending = text.text().strip();
            } else if (pieces.get(i) instanceof Piece.Hole hole && !hole.isEmpty()) {
                int end = tree.end(hole.last());
                ending = tree.source.text(Math.max(tree.start(hole.first()), end - tail.length()), end);
            }
            if (!ending.isEmpty()) {
                if (!ending.endsWith(tail.strip())) {
                    pieces.add(new Piece.Text(tail));
                }
                return;
            }
        }
    }
}
