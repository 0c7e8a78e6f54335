package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.rule.FoundMatch;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A lenient pattern matches a body of one statement with or without braces. This keeps such a body as the source has it. */
final class OptionalBraces {
    /** The head of a statement whose body needs no braces, up to the brace that it has all the same. */
    private static final Pattern BRACED_HEAD =
            Pattern.compile("(?s).*(\\b(if|for|foreach|while)\\s*\\([^{}]*\\)|\\belse)\\s*\\{\\s*");

    private OptionalBraces() {}

    /** Braces that the pattern and the template both have around a body are not added to code that does without them. */
    static void dropShared(FoundMatch match, List<Segment> segments) {
        for (int i = 1; i + 1 < segments.size(); i++) {
            if (segments.get(i) instanceof Segment.Hole hole
                    && hole.isList()
                    && !hole.isEmpty()
                    && segments.get(i - 1) instanceof Segment.Text head
                    && segments.get(i + 1) instanceof Segment.Text tail
                    && tail.text().stripLeading().startsWith("}")
                    && new CodeTree(match.tree, null).isBody(hole.last())
                    && BRACED_HEAD
                            .matcher(PendingEdit.sketch(segments.subList(0, i)))
                            .matches()
                    && match.rule
                            .patternText()
                            .replaceAll("\\s", "")
                            .contains("{$$$" + TokenRow.nameOf(hole, match.bindings) + "}")) {
                segments.set(i - 1, new Segment.Text(head.text().replaceFirst("\\s*\\{\\s*$", " ")));
                segments.set(i + 1, new Segment.Text(tail.text().stripLeading().substring(1)));
            }
        }
    }

    /** Returns the segments with the braces that the pattern passed over, where the template has the same head and body. */
    static List<Segment> restore(CodeTree code, CodeReplacement match, List<Segment> original) {
        List<Segment> segments = original;
        for (Bindings.Binding binding : match.bindings()) {
            if (binding.name().equals(Bindings.OPTIONAL_BRACES) && code.isToken(binding.first() + 1, "{")) {
                segments = restore(code, match, segments, code.tree.start(binding.first()));
            }
        }
        return segments;
    }

    private static List<Segment> restore(CodeTree code, CodeReplacement match, List<Segment> segments, int offset) {
        TokenRow before =
                TokenRow.ofMatch(code, match, segments, KeptLayout.commentsOutsideHoles(code, match, segments));
        TokenRow after = TokenRow.ofReplacement(code, match.bindings(), segments);
        var alignment = new TokenAlignment(before, after);
        int brace = before.tokens.stream().map(TokenRow.Lexeme::start).toList().indexOf(offset);
        if (brace == NONE || before.partner(brace) == NONE) {
            return segments;
        }
        int head = alignment.destinationOf(brace - 1);
        int last = alignment.destinationOf(before.partner(brace) - 1);
        boolean isOneStatement =
                alignment.isShared(head) && last > head && !after.key(head + 1).equals("{");
        for (int token = head + 1; isOneStatement && token < last; token++) {
            isOneStatement = after.openerAround(token) != after.openerAround(last)
                    || !(after.key(token).equals(";")
                            || (token > head + 1 && after.gap(token).contains("\n")));
        }
        if (!isOneStatement || (last + 1 < after.size() && !after.key(last).equals(";"))) {
            return segments;
        }
        List<Segment> braced = new ArrayList<>(after.segments(0, after.gapStart(head + 1)));
        braced.add(new Segment.Text(" {"));
        braced.addAll(after.segments(after.gapStart(head + 1), after.gapStart(last + 1)));
        braced.add(new Segment.Text(" }"));
        braced.addAll(after.segments(after.gapStart(last + 1), after.gapEnd(after.size())));
        return braced;
    }
}
