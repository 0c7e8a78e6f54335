package dev.greph.internal.text.match;

import dev.greph.internal.text.regex.tree.Nodes;
import dev.greph.internal.text.regex.tree.Traits;
import dev.greph.text.Syntax;
import dev.greph.text.TextPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * GNU grep's rule for an empty match as a whole word. In UTF-8, or with back-references, it takes the longest match at
 * each place and then shorter ones, but never shortens one to nothing. So {@code -*} finds no word in {@code -a}.
 */
final class EmptyWords {
    private EmptyWords() {}

    /**
     * Returns the patterns without the demand for whole words, grouped as GNU grep tries them: each one that has a
     * back-reference alone, and the others together. The list is empty if the rule does not apply.
     */
    static List<CompiledQuery> barePatterns(TextPattern pattern, QuerySpec spec, ParsedQuery parsed, Traits traits) {
        if (!spec.wholeWord
                || spec.wholeLine
                || (spec.syntax != Syntax.BASIC && spec.syntax != Syntax.EXTENDED)
                || !(spec.unicode || traits.backtracks())
                || !Nodes.canBeEmpty(parsed.root())) {
            return List.of();
        }
        // Plain strings go to another of GNU grep's matchers, which has no such rule.
        Pattern operator = Pattern.compile(
                spec.syntax == Syntax.BASIC ? "[$*.\\[^]|\\\\[\\w<>`'(){+?|]" : "[$*.\\[^({+?|]|\\\\[\\w<>`']");
        if (spec.patterns.stream().noneMatch(text -> operator.matcher(text).find())) {
            return List.of();
        }
        Pattern backReference = Pattern.compile("\\\\[1-9]");
        List<CompiledQuery> groups = new ArrayList<>();
        List<String> others = new ArrayList<>();
        for (String text : spec.patterns) {
            if (backReference.matcher(text.replace("\\\\", "")).find()) {
                groups.add(new CompiledQuery(pattern, new QuerySpec(pattern, List.of(text), false)));
            } else {
                others.add(text);
            }
        }
        if (!others.isEmpty()) {
            groups.add(new CompiledQuery(pattern, new QuerySpec(pattern, others, false)));
        }
        return groups;
    }

    /** Whether the longest match of one of the bare patterns at a place is empty. */
    static boolean countsAt(List<TextMatcher> bare, byte[] bytes, int from, int to, int at) {
        for (TextMatcher matcher : bare) {
            if (matcher.find(bytes, from, to, at) && matcher.end() == at) {
                return true;
            }
        }
        return false;
    }
}
