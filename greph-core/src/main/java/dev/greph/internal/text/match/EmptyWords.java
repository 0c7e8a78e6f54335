package dev.greph.internal.text.match;

import dev.greph.internal.text.regex.tree.RegexNodes;
import dev.greph.internal.text.regex.tree.RegexTraits;
import dev.greph.text.Syntax;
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
    static List<CompiledQuery> barePatterns(PatternSpec spec, ParsedQuery parsed, RegexTraits traits) {
        if (!spec.pattern().wholeWord()
                || spec.pattern().wholeLine()
                || (spec.pattern().syntax() != Syntax.BASIC && spec.pattern().syntax() != Syntax.EXTENDED)
                || !(spec.pattern().unicode() || traits.backtracks())
                || !RegexNodes.canBeEmpty(parsed.root())) {
            return List.of();
        }
        // Plain strings go to another of GNU grep's matchers, which has no such rule.
        Pattern operator = Pattern.compile(
                spec.pattern().syntax() == Syntax.BASIC
                        ? "[$*.\\[^]|\\\\[\\w<>`'(){+?|]"
                        : "[$*.\\[^({+?|]|\\\\[\\w<>`']");
        if (spec.pattern().patterns().stream()
                .noneMatch(text -> operator.matcher(text).find())) {
            return List.of();
        }
        Pattern backReference = Pattern.compile("\\\\[1-9]");
        List<CompiledQuery> groups = new ArrayList<>();
        List<String> others = new ArrayList<>();
        for (String text : spec.pattern().patterns()) {
            if (backReference.matcher(text.replace("\\\\", "")).find()) {
                groups.add(bare(spec, List.of(text)));
            } else {
                others.add(text);
            }
        }
        if (!others.isEmpty()) {
            groups.add(bare(spec, others));
        }
        return groups;
    }

    private static CompiledQuery bare(PatternSpec spec, List<String> patterns) {
        return new CompiledQuery(
                spec.withPattern(spec.pattern().withPatterns(patterns).withWholeWord(false)));
    }

    /** Whether the longest match of one of the bare patterns at an offset is empty. */
    static boolean countsAt(List<TextMatcher> bare, byte[] bytes, int from, int to, int at) {
        for (TextMatcher matcher : bare) {
            if (matcher.find(bytes, from, to, at) && matcher.end() == at) {
                return true;
            }
        }
        return false;
    }
}
