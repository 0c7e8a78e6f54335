package dev.greph.internal.code.edit;

import dev.greph.internal.code.pattern.Bindings.Binding;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.tree.FlatTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the text that a function made of a match into segments. Such a function pastes captures into a string,
 * and so loses where they are. Wherever a capture's whole text stands in the result it becomes a hole again, which keeps
 * it in one segment and lets the matches within it be rewritten too.
 */
final class PastedCaptures {
    private PastedCaptures() {}

    private record Capture(String text, Segment.Hole hole) {}

    static List<Segment> segments(FoundMatch match, String replacement) {
        List<Capture> captures = compoundCaptures(match);
        List<Segment> segments = new ArrayList<>();
        int copied = 0;
        int at = 0;
        while (at < replacement.length()) {
            Capture found = captureAt(replacement, at, captures);
            if (found == null) {
                at++;
            } else {
                segments.add(new Segment.Text(replacement.substring(copied, at)));
                segments.add(found.hole);
                at += found.text.length();
                copied = at;
            }
        }
        segments.add(new Segment.Text(replacement.substring(copied)));
        return segments;
    }

    /** Returns the captures of more than one token, the longest first. A single token cannot fall apart. */
    private static List<Capture> compoundCaptures(FoundMatch match) {
        FlatTree tree = match.tree;
        List<Capture> captures = new ArrayList<>();
        for (Binding binding : match.bindings) {
            if (binding.isCapture() && !binding.isEmpty() && tree.after(binding.last()) > binding.first() + 1) {
                String text = tree.source.text(tree.start(binding.first()), tree.end(binding.last()));
                if (!text.isEmpty()) {
                    captures.add(
                            new Capture(text, new Segment.Hole(binding.first(), binding.last(), binding.isList())));
                }
            }
        }
        captures.sort(Comparator.comparingInt(capture -> -capture.text.length()));
        return captures;
    }

    private static @Nullable Capture captureAt(String replacement, int at, List<Capture> captures) {
        for (Capture capture : captures) {
            if (replacement.startsWith(capture.text, at)
                    && !splitsWord(replacement, at)
                    && !splitsWord(replacement, at + capture.text.length())) {
                return capture;
            }
        }
        return null;
    }

    private static boolean splitsWord(String text, int at) {
        return at > 0
                && at < text.length()
                && Character.isJavaIdentifierPart(text.charAt(at - 1))
                && Character.isJavaIdentifierPart(text.charAt(at));
    }
}
