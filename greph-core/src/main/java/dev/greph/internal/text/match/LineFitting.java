package dev.greph.internal.text.match;

import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.Look;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.RegexNodes;
import java.util.function.UnaryOperator;

/**
 * Rewrites a regex tree so that searching many lines at once gives the same matches as searching each line separately.
 *
 * @param unmatchable the characters that no line holds
 * @param strict whether to refuse a pattern that asks for one of them, rather than let it never match
 */
record LineFitting(LineTerminator terminator, String unmatchable, boolean strict) implements UnaryOperator<RegexNode> {

    @Override
    public RegexNode apply(RegexNode node) {
        if (node instanceof RegexNode.Assertion assertion && terminator != LineTerminator.NUL) {
            boolean crlf = terminator == LineTerminator.CRLF;
            return switch (assertion.look()) {
                case TEXT_START -> RegexNodes.look(crlf ? Look.CRLF_START : Look.LINE_START);
                case TEXT_END -> RegexNodes.look(crlf ? Look.CRLF_END : Look.LINE_END);
                default -> node;
            };
        }
        RegexNode fitted = node;
        for (int i = 0; i < unmatchable.length(); i++) {
            char banned = unmatchable.charAt(i);
            if (fitted instanceof RegexNode.Chars chars && chars.set().contains(banned)) {
                fitted = new RegexNode.Chars(without(chars.set(), banned));
            } else if (fitted instanceof RegexNode.Bytes bytes && bytes.set().contains(banned)) {
                fitted = new RegexNode.Bytes(without(bytes.set(), banned));
            }
        }
        return fitted;
    }

    private CharSet without(CharSet set, char banned) {
        if (strict && set.size() == 1) {
            String name = banned == '\n' ? "\\n" : banned == '\r' ? "\\r" : "\\0";
            throw new MissingSetting(
                    MissingSetting.Setting.MULTILINE,
                    "the literal \"" + name + "\" is not allowed in a regex",
                    "",
                    -1,
                    -1);
        }
        return set.minus(CharSet.of(banned));
    }

    static void refuseNul(RegexNode node) {
        if (node instanceof RegexNode.Chars chars
                && chars.set().contains(0)
                && chars.set().size() == 1) {
            throw new MissingSetting(
                    MissingSetting.Setting.BINARY,
                    "pattern contains \"\\0\" but it is impossible to match",
                    "",
                    -1,
                    -1);
        }
        for (RegexNode child : node.children()) {
            refuseNul(child);
        }
    }
}
