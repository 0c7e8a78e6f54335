package dev.greph.internal.regex.backtrack;

import dev.greph.internal.regex.tree.CharSet;
import dev.greph.internal.regex.tree.Look;
import dev.greph.internal.regex.tree.Node;
import dev.greph.internal.regex.tree.Nodes;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** A tree written in joni's Ruby syntax. */
final class JoniSource {
    /** Stands in {@link #groups} for the empty group that marks a {@code (*SKIP)(*FAIL)}. */
    static final int SKIP_MARK = -1;

    /** Our number for each of joni's groups. Several may share one, after a branch reset or an unrolled look-behind. */
    final List<Integer> groups = new ArrayList<>(List.of(0));

    final StringBuilder text = new StringBuilder();
    private final boolean unicode;
    private int lookBehindDepth;

    JoniSource(Node root, boolean unicode) {
        this.unicode = unicode;
        Node unrolled = Nodes.rewrite(root, LookBehinds::unroll);
        number(unrolled);
        text.append(unicode ? "(?u)" : "");
        wrap("(?:", unrolled);
    }

    private void number(Node node) {
        if (node instanceof Node.Group || node == Node.Verb.SKIP_AND_FAIL) {
            groups.add(node instanceof Node.Group group ? group.index() : SKIP_MARK);
        }
        node.children().forEach(this::number);
    }

    private void wrap(String opening, Node body) {
        text.append(opening);
        write(body);
        text.append(')');
    }

    private void write(Node node) {
        if (node instanceof Node.Backtracking special) {
            writeSpecial(special);
        } else if (node instanceof Node.Chars chars) {
            writeSet(chars.set());
        } else if (node instanceof Node.Bytes bytes) {
            if (unicode) {
                throw new IllegalArgumentException(
                        "single bytes cannot be matched together with backtracking in UTF-8");
            }
            writeSet(bytes.set());
        } else if (node instanceof Node.Assertion assertion) {
            text.append(spelling(assertion.look()));
        } else if (node instanceof Node.Group group) {
            wrap("(", group.body());
        } else if (node instanceof Node.Repeat repeat) {
            wrap("(?:", repeat.body());
            text.append("{" + repeat.min() + "," + (repeat.max() == Node.UNBOUNDED ? "" : repeat.max()) + "}");
            text.append(repeat.greedy() || repeat.min() == repeat.max() ? "" : "?");
        } else if (node instanceof Node.Alternate) {
            String separator = "(?:";
            for (Node branch : node.children()) {
                text.append(separator);
                write(branch);
                separator = "|";
            }
            text.append(')');
        } else {
            node.children().forEach(this::write);
        }
    }

    private void writeSpecial(Node.Backtracking node) {
        if (node instanceof Node.Around around) {
            lookBehindDepth += around.behind() ? 1 : 0;
            wrap((around.behind() ? "(?<" : "(?") + (around.negated() ? "!" : "="), around.body());
            lookBehindDepth -= around.behind() ? 1 : 0;
        } else if (node instanceof Node.Atomic atomic) {
            wrap("(?>", atomic.body());
        } else if (node instanceof Node.BackReference reference) {
            var any = new StringJoiner("|", reference.ignoresCase() ? "(?i:" : "(?:", ")").setEmptyValue("(?!)");
            for (int group = 1; group < groups.size(); group++) {
                if (groups.get(group) == reference.index()) {
                    any.add("\\k<" + group + ">");
                }
            }
            text.append(any);
        } else if (node instanceof Node.Call call) {
            text.append("\\g<" + groups.indexOf(call.index()) + ">");
        } else if (node instanceof Node.Conditional conditional) {
            wrap("(?(" + groups.indexOf(conditional.index()) + ")(?:", conditional.yes());
            wrap("|(?:", conditional.no());
            text.append(')');
        } else {
            text.append(
                    switch ((Node.Verb) node) {
                        case KEEP -> "\\K";
                        case SEARCH_START -> "\\G";
                        case GRAPHEME -> "\\X";
                        case SKIP_AND_FAIL -> "()";
                    });
        }
    }

    /** joni allows no look-ahead within a look-behind, so there a lone CR ends no line. */
    private String spelling(Look look) {
        return switch (look) {
            case TEXT_START -> "\\A";
            case TEXT_END -> lookBehindDepth > 0 ? "$" : "\\z";
            case LINE_START -> "^";
            case LINE_END -> "$";
            case CRLF_START -> lookBehindDepth > 0 ? "^" : "(?:^|(?<=\\r)(?!\\n))";
            case CRLF_END -> lookBehindDepth > 0 ? "$" : "(?:\\z|(?=\\r)|(?<!\\r)$)";
            case BOUNDARY -> "\\b";
            case NOT_BOUNDARY -> "\\B";
            case WORD_START -> "\\b(?<!\\w)";
            case WORD_END -> "\\b(?<=\\w)";
            case NO_WORD_BEFORE -> "(?<!\\w)";
            case NO_WORD_AFTER -> "(?!\\w)";
        };
    }

    private void writeSet(CharSet set) {
        if (set.size() <= 1) {
            text.append(set.isEmpty() ? "(?<=a)(?<!a)" : escape(set.first(0)));
            return;
        }
        text.append('[');
        for (int range = 0; range < set.rangeCount(); range++) {
            text.append(escape(set.first(range))).append('-').append(escape(set.last(range)));
        }
        text.append(']');
    }

    private String escape(int c) {
        String digits = Integer.toHexString(c);
        return unicode && c >= 0x80 ? "\\x{" + digits + "}" : (c < 0x10 ? "\\x0" : "\\x") + digits;
    }
}
