package dev.greph.internal.code.rule;

import dev.greph.code.Severity;
import dev.greph.code.SourceLanguage;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.Template;
import dev.greph.internal.code.tree.FlatTree;
import java.io.Serializable;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The {@code ast-grep-ignore} comments of one tree, and for rules in Greph's dialect also {@code greph-ignore}. */
public final class Suppressions {
    private static final String MARK = "ast-grep-ignore";
    private static final String OWN_MARK = "greph-ignore";
    static final Requirement REQUIREMENT = new Requirement.Any(List.of(Requirement.of(MARK), Requirement.of(OWN_MARK)));
    private static final String UNUSED = "unused-suppression";
    private static final String BLANKET = "no-suppress-all";
    private static final int WHOLE_FILE = -1;

    private final Map<Integer, Comment> byLine = new LinkedHashMap<>();
    private final Set<Integer> usedNodes = new HashSet<>();

    /** Whether the comments are obeyed, and how unused ones and those that name no rule are reported. */
    public record Policy(boolean obeyed, Severity unused, Severity blanket) implements Serializable {
        public static final Policy IGNORED = new Policy(false, Severity.OFF, Severity.OFF);

        boolean reports() {
            return obeyed && (unused != Severity.OFF || blanket != Severity.OFF);
        }
    }

    /** A comment, the word that makes it a suppression, and the rules that it names; none means all. */
    private record Comment(int node, String mark, List<String> ids) {}

    /**
     * Collects the suppression comments. A trailing comment covers the first line of the node before it. A comment on
     * its own line covers the next line, or the whole file.
     */
    void gather(FlatTree tree, boolean obeysOwnMark) {
        SourceText source = tree.source;
        for (int node = 0; node < tree.size(); node++) {
            String text = tree.grammar.isComment(tree.kind(node)) ? tree.text(node) : "";
            String mark = obeysOwnMark && text.contains(OWN_MARK) ? OWN_MARK : MARK;
            if (text.contains(mark)
                    && text.replaceFirst("^[^\\p{L}\\d]+", "").startsWith(mark)
                    && (node == 0 || !tree.grammar.isComment(tree.kind(tree.parent(node))))) {
                int line = source.lineOf(tree.start(node));
                int previous = tree.previousSibling(node);
                boolean alone = previous == FlatTree.NONE || source.lineOf(tree.end(previous)) != line;
                boolean forFile = alone
                        && line == 0
                        && source.lineStart(1) < source.bytes().length
                        && source.text(source.lineStart(1), source.lineEnd(1)).isBlank();
                byLine.put(
                        forFile ? WHOLE_FILE : alone ? line + 1 : source.lineOf(tree.start(previous)),
                        new Comment(node, mark, idsIn(text.substring(text.indexOf(mark) + mark.length()))));
            }
        }
    }

    private static List<String> idsIn(String rest) {
        int colon = rest.indexOf(':');
        return colon < 0
                ? List.of()
                : Stream.of(rest.substring(colon + 1).split(",", -1))
                        .map(id -> id.strip().split("\\s", -1)[0])
                        .toList();
    }

    boolean suppresses(String id, FlatTree tree, int node) {
        if (byLine.isEmpty()) {
            return false;
        }
        for (int line : new int[] {WHOLE_FILE, tree.source.lineOf(tree.start(node))}) {
            Comment comment = byLine.get(line);
            if (comment != null && (comment.ids.isEmpty() || comment.ids.contains(id))) {
                usedNodes.add(comment.node);
                return true;
            }
        }
        return false;
    }

    /** Adds a match of a built-in rule for each comment that the policy objects to. */
    void report(Policy policy, Bindings bindings, List<FoundMatch> matches) {
        SourceLanguage language = bindings.tree.grammar.language;
        for (Comment comment : byLine.values()) {
            if (policy.blanket != Severity.OFF && comment.ids.isEmpty()) {
                matches.add(new FoundMatch(
                        builtIn(BLANKET, language, comment.mark).withSeverity(policy.blanket), comment.node, bindings));
            }
            if (policy.unused != Severity.OFF && !usedNodes.contains(comment.node)) {
                matches.add(new FoundMatch(
                        builtIn(UNUSED, language, comment.mark).withSeverity(policy.unused), comment.node, bindings));
            }
        }
    }

    /** Returns one of the two rules that report on the comments themselves. */
    public static CompiledRule builtIn(String id, SourceLanguage language) {
        return builtIn(id, language, MARK);
    }

    private static CompiledRule builtIn(String id, SourceLanguage language, String mark) {
        var rule = new CompiledRule(language, new Matchers.Any(List.of()));
        rule.id = id;
        rule.message =
                new Template(id.equals(UNUSED) ? "Unused '" + mark + "' directive." : mark + " must specify rule IDs.");
        if (id.equals(UNUSED)) {
            rule.fixes.add(new Fix(new Template(""), null, null));
        }
        return rule;
    }
}
