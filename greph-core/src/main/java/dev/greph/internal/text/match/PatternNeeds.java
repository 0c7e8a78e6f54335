package dev.greph.internal.text.match;

import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.text.PatternException;
import dev.greph.text.Syntax;
import dev.greph.text.TextPattern;

/** Chooses the settings that a pattern needs, from its parsed form. */
public final class PatternNeeds {
    private PatternNeeds() {}

    /**
     * Returns a pattern for which CR LF ends a line unless it asks for the CR, and which has Perl's syntax if it uses
     * look-around or back-references.
     *
     * @throws PatternException if it is malformed, or asks for a line feed and is not multiline
     */
    public static PatternSpec adapt(TextPattern pattern) {
        Conventions conventions = pattern.syntax() == Syntax.RUST || pattern.syntax() == Syntax.FIXED
                ? Conventions.RIPGREP
                : Conventions.GREP;
        var withFeeds = new PatternSpec(pattern, conventions, LineTerminator.LF, false);
        var withReturns = new PatternSpec(pattern, conventions, LineTerminator.CRLF, false);
        if (!mayHaveNeeds(pattern)) {
            return withReturns;
        }
        RegexNode root;
        try {
            root = ParsedQuery.of(withFeeds).root();
        } catch (MissingSetting e) {
            if (e.setting == MissingSetting.Setting.BACKTRACKING) {
                return adapt(pattern.withSyntax(Syntax.PERL));
            }
            throw e;
        }
        if (pattern.multiline()) {
            return withReturns;
        } else if (pattern.syntax() == Syntax.RUST && asksForLineEnd(root, true)) {
            throw new PatternException("the pattern asks for a line end, which needs --multiline");
        }
        return asksForLineEnd(root, false) ? withFeeds : withReturns;
    }

    /**
     * A cheap test that saves most patterns a second parse: only an escape, a special group or a literal line end can
     * change the settings.
     */
    private static boolean mayHaveNeeds(TextPattern pattern) {
        for (String text : pattern.patterns()) {
            if (text.indexOf('\r') >= 0
                    || text.indexOf('\n') >= 0
                    || (pattern.syntax() != Syntax.FIXED && (text.indexOf('\\') >= 0 || text.indexOf('?') >= 0))) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether a set treats the carriage return specially. A dot, a whitespace class or a range treats it like the
     * adjacent form feed, so that is the comparison.
     */
    private static boolean singlesOutReturn(CharSet set) {
        return set.contains('\r') ? !set.contains('\f') : set.contains('\f') && set.contains('\r' + 1);
    }

    /** Whether a tree asks for a line feed, if {@code lineFeed} is true, or otherwise for a carriage return. */
    private static boolean asksForLineEnd(RegexNode node, boolean lineFeed) {
        CharSet set = node instanceof RegexNode.Chars chars
                ? chars.set()
                : node instanceof RegexNode.Bytes bytes ? bytes.set() : null;
        if (set != null) {
            return lineFeed ? set.contains('\n') && set.size() == 1 : singlesOutReturn(set);
        }
        for (RegexNode child : node.children()) {
            if (asksForLineEnd(child, lineFeed)) {
                return true;
            }
        }
        return false;
    }
}
