package dev.greph.internal.rewrite;

import dev.greph.code.CodeMatch;
import dev.greph.code.Language;
import dev.greph.code.ParseLimitException;
import dev.greph.code.SourceText;
import dev.greph.code.SyntaxNode;
import dev.greph.files.OsStrings;
import dev.greph.internal.pattern.Bindings;
import dev.greph.internal.pattern.Bindings.Binding;
import dev.greph.internal.pattern.Template;
import dev.greph.internal.rule.FoundMatch;
import dev.greph.internal.syntax.FlatTree;
import dev.greph.rewrite.Edit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/** The edits for the matches in one source. A match within another's capture is rewritten there, so none is lost. */
public final class CodeEdits {
    private static final int MAX_NESTING = 500;
    private static final String FOUR_SPACES = "    ";

    public final List<Edit> edits = new ArrayList<>();

    /** What was left alone, each as a line number and a reason. */
    public final List<String> skipped = new ArrayList<>();

    private final SourceText source;
    private final List<FoundMatch> matches = new ArrayList<>();
    private final Map<Edit, Integer> counts = new HashMap<>();
    private int rewritten;

    public CodeEdits(SourceText source, Language language, List<CodeMatch> found, boolean forced) {
        this.source = source;
        for (CodeMatch match : found) {
            if (match.query().hasFix() && match.hasUnmentionedCode() && !forced) {
                skip(match.span().start(), "it would drop code that the pattern does not mention");
            } else if (match.query().hasFix()) {
                matches.add((FoundMatch) match);
            }
        }
        matches.sort(Comparator.comparingInt(match -> match.span().start()));
        edits.addAll(outermost(0, source.bytes().length, 0, 0));
        if (!forced && !edits.isEmpty()) {
            int errors = SyntaxNode.parse(source, language).errorCount();
            edits.retainAll(new HashSet<>(sound(List.copyOf(edits), language, errors)));
        }
    }

    /** Returns how many matches an edit rewrites, nested ones included. */
    public int count(Edit edit) {
        return counts.getOrDefault(edit, 1);
    }

    private void skip(int offset, String reason) {
        skipped.add((source.lineOf(offset) + 1) + ": " + reason);
    }

    /** Returns the edits for the outermost matches within a range, among those from index {@code first} on. */
    private List<Edit> outermost(int from, int to, int first, int depth) {
        if (depth > MAX_NESTING) {
            throw new ParseLimitException("matches are nested more than " + MAX_NESTING + " deep");
        }
        List<Edit> found = new ArrayList<>();
        int done = from;
        for (int i = first; i < matches.size() && matches.get(i).span().start() < to; i++) {
            FoundMatch match = matches.get(i);
            if (match.span().start() >= done && match.span().end() <= to) {
                int before = rewritten++;
                Edit edit = edit(i, depth);
                if (edit.start() >= done && edit.end() <= to) {
                    found.add(edit);
                    counts.put(edit, rewritten - before);
                    done = edit.end();
                }
            }
        }
        return found;
    }

    private Edit edit(int index, int depth) {
        FoundMatch match = matches.get(index);
        Template template = match.rule.fixes.get(0).template();
        String margin = marginAt(match.span().start());
        var text = new StringBuilder(fitted(template.texts.get(0), margin));
        for (int i = 0; i < template.slots.size(); i++) {
            Template.Slot slot = template.slots.get(i);
            Binding binding = Bindings.find(match.bindings, slot.name(), slot.isList());
            if (binding != null && binding.text() != null) {
                text.append(OsStrings.decode(binding.text())
                        .replace("\n", "\n" + margin + inFileStyle(slot.margin(), margin)));
            } else if (binding != null && !binding.isEmpty()) {
                int from = match.tree.start(binding.first());
                String captured = captured(from, match.tree.end(binding.last()), index + 1, depth + 1);
                boolean movable = !hasMultilineToken(match.tree, binding);
                text.append(
                        movable
                                ? reindented(captured, marginAt(from), margin + inFileStyle(slot.margin(), margin))
                                : captured);
            }
            text.append(fitted(template.texts.get(i + 1), margin));
        }
        Edit plain = match.fixes().get(0);
        // A closing semicolon that the pattern leaves out stays, unless the template brings its own.
        String tail = source.text(Math.min(match.matchedEnd, plain.end()), plain.end())
                .strip();
        boolean keepsTail = plain.end() == match.span().end()
                && !match.hasUnmentionedCode()
                && !text.isEmpty()
                && !text.toString().endsWith(tail);
        return new Edit(
                plain.start(),
                keepsTail ? match.matchedEnd : plain.end(),
                TextEdits.withLineEndsOf(source, plain.start(), text.toString()));
    }

    private String captured(int from, int to, int first, int depth) {
        List<Edit> inner = outermost(from, to, first, depth).stream()
                .map(edit -> new Edit(edit.start() - from, edit.end() - from, edit.replacement()))
                .toList();
        return OsStrings.decode(Edit.applyAll(Arrays.copyOfRange(source.bytes(), from, to), inner));
    }

    /** Moving the lines of a multi-line string would change its value. */
    private boolean hasMultilineToken(FlatTree tree, Binding binding) {
        for (int node = binding.first(); node < tree.after(binding.last()); node++) {
            String kind = tree.kindName(node);
            if ((kind.contains("string") || kind.contains("heredoc"))
                    && source.lineOf(tree.start(node)) != source.lineOf(tree.end(node))) {
                return true;
            }
        }
        return false;
    }

    private static String reindented(String text, String from, String to) {
        return from.equals(to) || text.indexOf('\n') < 0
                ? text
                : text.replaceAll("\n" + from + "(?![\r\n])", "\n" + to);
    }

    private String marginAt(int offset) {
        int start = source.lineStart(source.lineOf(offset));
        int end = start;
        while (end < offset && (source.bytes()[end] == ' ' || source.bytes()[end] == '\t')) {
            end++;
        }
        return source.text(start, end);
    }

    /** Indents each further line of a template's own text. */
    private String fitted(byte[] piece, String margin) {
        String[] lines = OsStrings.decode(piece).split("\n", -1);
        var text = new StringBuilder(lines[0]);
        for (int i = 1; i < lines.length; i++) {
            String content = lines[i].stripLeading();
            boolean blank = content.isEmpty() && i + 1 < lines.length;
            text.append('\n')
                    .append(
                            blank
                                    ? ""
                                    : margin
                                            + inFileStyle(
                                                    lines[i].substring(0, lines[i].length() - content.length()), margin)
                                            + content);
        }
        return text.toString();
    }

    /** Turns a template's indentation into tabs or spaces, as the file has them. */
    private String inFileStyle(String indentation, String margin) {
        if (indentation.isEmpty()) {
            return indentation;
        }
        String sample = margin;
        for (int line = 0;
                sample.length() < 2 && !sample.equals("\t") && source.lineStart(line) < source.bytes().length;
                line++) {
            sample = marginAt(source.lineEnd(line));
        }
        if (sample.startsWith("\t")) {
            return indentation.replace(FOUR_SPACES, "\t").replace("  ", "\t");
        }
        return sample.isEmpty()
                ? indentation
                : indentation.replace("\t", sample.length() % 4 == 0 ? FOUR_SPACES : "  ");
    }

    /** Halves the edits until it finds those that add a syntax error, so that sound ones cost one parse together. */
    private List<Edit> sound(List<Edit> tried, Language language, int errors) {
        if (SyntaxNode.parse(new SourceText("", Edit.applyAll(source.bytes(), tried)), language)
                        .errorCount()
                <= errors) {
            return tried;
        } else if (tried.size() == 1) {
            skip(tried.get(0).start(), "it would add a syntax error");
            return List.of();
        }
        List<Edit> kept = new ArrayList<>(sound(tried.subList(0, tried.size() / 2), language, errors));
        kept.addAll(sound(tried.subList(tried.size() / 2, tried.size()), language, errors));
        return kept;
    }
}
