package dev.greph.internal.files.glob;

import org.eclipse.jgit.ignore.FastIgnoreRule;
import org.jspecify.annotations.Nullable;

/** One line of an ignore file, or one glob of the same form. */
public final class GlobRule {
    private static final String OPERATORS = "*?[]{}\\";

    /** jgit backtracks over stars. */
    private static final int MAX_STARS_FOR_JGIT = 3;

    /** Whether the line starts with {@code !}. */
    final boolean negated;

    final boolean onlyDirectories;

    /** Whether the last name of a path decides alone. */
    final boolean byName;

    /** What is left of the line without its marks. */
    final String body;

    /** The plain text that every match starts with, and that it ends with; empty if case is ignored. */
    final String head;

    final String tail;

    /** The plain text after the first star, if a star ends the head. */
    private final String middle;

    final boolean anchored;
    private final @Nullable Glob glob;
    private volatile @Nullable FastIgnoreRule gitRule;

    /**
     * Reads a line that is neither blank nor a comment.
     *
     * @param lenient whether an unclosed bracket is plain text, as in ignore files
     * @throws dev.greph.text.PatternException if the glob is malformed
     */
    GlobRule(String line, boolean ignoresCase, boolean lenient) {
        negated = line.startsWith("!");
        String text = negated || line.startsWith("\\!") || line.startsWith("\\#") ? line.substring(1) : line;
        boolean rooted = text.startsWith("/");
        text = rooted ? text.substring(1) : text;
        onlyDirectories = text.endsWith("/");
        body = onlyDirectories ? text.substring(0, text.length() - (text.endsWith("\\/") ? 2 : 1)) : text;
        anchored = rooted || body.indexOf('/') >= 0;

        int firstOperator = body.length();
        int lastOperator = -1;
        int stars = 0;
        boolean likeGit = !ignoresCase && !body.isEmpty() && !body.contains("**") && !body.contains("//");
        for (int i = 0; i < body.length(); i++) {
            char c = body.charAt(i);
            boolean operator = OPERATORS.indexOf(c) >= 0;
            firstOperator = operator ? Math.min(i, firstOperator) : firstOperator;
            lastOperator = operator ? i : lastOperator;
            stars += c == '*' ? 1 : 0;
            likeGit &= c == '*' || (!operator && c > ' ' && c < 0x7F && c != '!' && c != '#');
        }
        likeGit &= stars <= MAX_STARS_FOR_JGIT && !body.startsWith("/") && !body.endsWith("/");
        var parser = new GlobParser(anchored && body.endsWith("/**") ? body + "/*" : body, line, ignoresCase, lenient);
        Glob bare = likeGit ? null : parser.parse();
        // A character class that can match a slash needs the whole path, not just the name.
        byName = !anchored && !parser.hasClassWithSlash;
        glob = byName || anchored ? bare : new GlobParser("**/" + body, line, ignoresCase, lenient).parse();
        int nextOperator = firstOperator + 1;
        while (nextOperator < body.length() && OPERATORS.indexOf(body.charAt(nextOperator)) < 0) {
            nextOperator++;
        }
        boolean starFirst =
                !ignoresCase && body.startsWith("*", firstOperator) && !body.startsWith("*/", firstOperator);
        middle = starFirst ? body.substring(firstOperator + 1, nextOperator) : "";
        head = ignoresCase || !(byName || anchored) ? "" : body.substring(0, firstOperator);
        tail = ignoresCase ? "" : body.substring(lastOperator + (body.startsWith("*/", lastOperator) ? 2 : 1));
    }

    /** Returns a rule, or null for a blank line or a comment. */
    public static @Nullable GlobRule ofLine(String line, boolean ignoresCase, boolean lenient) {
        String trimmed = line.endsWith("\\ ") ? line : line.stripTrailing();
        return trimmed.isEmpty() || trimmed.startsWith("#") ? null : new GlobRule(trimmed, ignoresCase, lenient);
    }

    boolean isPlain() {
        return glob == null && head.length() == body.length();
    }

    /** Matches a name if the rule goes {@link #byName}, and otherwise a path below the rule's directory. */
    boolean matches(String subject) {
        if (!subject.startsWith(head) || !subject.endsWith(tail) || !subject.contains(middle)) {
            return false;
        } else if (glob != null) {
            return glob.matches(subject);
        } else if (head.length() + tail.length() + 1 == body.length() && byName && body.charAt(head.length()) == '*') {
            // For a name with a single star,
            // the prefix and suffix checks above are sufficient, so jgit need not be loaded.
            return subject.length() >= head.length() + tail.length();
        }
        FastIgnoreRule rule = gitRule;
        if (rule == null) {
            rule = new FastIgnoreRule(anchored ? "/" + body : body);
            gitRule = rule;
        }
        return rule.isMatch(subject, false, true);
    }
}
