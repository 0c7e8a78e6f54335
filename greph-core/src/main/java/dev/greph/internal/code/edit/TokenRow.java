package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.pattern.Bindings.Binding;
import dev.greph.internal.code.pattern.Metavariable;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.Trait;
import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A match or its replacement as a row of tokens, in which a capture is one token. Gap {@code i} is the text before token
 * {@code i}, and there is one more gap after the last token.
 *
 * <p>The same rough lexer reads both, so that equal code gives equal tokens. It has to guess where a template's strings and
 * comments are. A wrong guess does no harm, because {@link EditCheck} looks at the tree around all spacing that is kept.
 */
final class TokenRow {
    private static final String OPERATOR_CHARACTERS = "+-*/%=<>!&|^~?:.";

    enum Category {
        OPERAND,
        OPERATOR,
        OPENER,
        CLOSER,
        SEPARATOR,
        COMMENT
    }

    /** A token. Its key is its text, or for a capture the metavariable's name after a NUL. */
    record Lexeme(int start, int end, String key, Category category, Segment.@Nullable Hole hole) {}

    final List<Lexeme> tokens = new ArrayList<>();

    /** For a match: by the index of a gap, the comments in it that have to be kept. */
    final Map<Integer, List<Integer>> comments = new HashMap<>();

    private final CodeTree code;
    private final List<Binding> bindings;
    private final byte[] text;
    private final int start;
    private final int end;

    /** For a replacement: its holes, each of which takes one byte of the text, by the offset of that byte. */
    private final NavigableMap<Integer, Segment.Hole> holes = new TreeMap<>();

    /** By token: the other bracket of its pair, and the opening bracket around it. Either may be -1. */
    private int[] partners = {};

    private int[] openers = {};

    private TokenRow(CodeTree code, List<Binding> bindings, byte[] text, int start, int end) {
        this.code = code;
        this.bindings = bindings;
        this.text = text;
        this.start = start;
        this.end = end;
    }

    /** Reads a match. Each capture, and each of the replacement's holes, is one token. */
    static TokenRow ofMatch(
            CodeTree code, CodeReplacement match, List<Segment> replacement, Set<Integer> keptComments) {
        FlatTree tree = code.tree;
        Map<Integer, Segment.Hole> holes = new HashMap<>();
        for (Segment segment : replacement) {
            if (segment instanceof Segment.Hole hole && !hole.isEmpty()) {
                holes.putIfAbsent(hole.first(), hole);
            }
        }
        for (Binding binding : match.bindings()) {
            if (binding.isCapture() && !binding.isEmpty() && holdsAnyOf(replacement, match.bindings(), binding)) {
                holes.putIfAbsent(binding.first(), new Segment.Hole(binding.first(), binding.last(), binding.isList()));
            }
        }
        var row = new TokenRow(code, match.bindings(), code.bytes, match.start(), code.endWithoutReturn(match.last()));
        int done = row.start;
        for (int node = match.first(); node < match.after(); ) {
            Segment.Hole hole = holes.get(node);
            boolean isComment = code.isComment(node);
            int last = hole == null ? node : hole.last();
            if (hole == null && !isComment && !code.is(Role.STRING, node) && !code.is(Role.PROSE, node)) {
                node++;
                continue;
            }
            row.lex(done, tree.start(node), false);
            done = code.endWithoutReturn(last);
            if (hole != null) {
                row.addHole(tree.start(node), done, hole);
            } else if (keptComments.contains(node)) {
                row.comments
                        .computeIfAbsent(row.tokens.size(), gap -> new ArrayList<>())
                        .add(node);
            } else {
                row.add(tree.start(node), done, isComment ? Category.COMMENT : Category.OPERAND);
            }
            node = tree.after(last);
        }
        row.lex(done, row.end, false);
        return row.withBracketsPaired();
    }

    /** A metavariable that a pattern repeats has a binding for each place, and a hole for only one of them. */
    private static boolean holdsAnyOf(List<Segment> replacement, List<Binding> bindings, Binding binding) {
        for (Segment segment : replacement) {
            if (segment instanceof Segment.Hole hole && nameOf(hole, bindings).equals(binding.name())) {
                return true;
            }
        }
        return false;
    }

    /** Returns the metavariable that a hole stands for, or for any other hole a name that no metavariable has. */
    static String nameOf(Segment.Hole hole, List<Binding> bindings) {
        for (Binding binding : bindings) {
            if (binding.first() == hole.first() && binding.last() == hole.last() && binding.isCapture()) {
                return binding.name();
            }
        }
        return Integer.toString(hole.first());
    }

    static TokenRow ofReplacement(CodeTree code, List<Binding> bindings, List<Segment> replacement) {
        var text = new ByteArrayOutputStream();
        Map<Integer, Segment.Hole> holes = new HashMap<>();
        for (Segment segment : replacement) {
            if (segment instanceof Segment.Hole hole) {
                holes.put(text.size(), hole);
                // An empty list is part of the gap that it stands in.
                text.write(hole.isEmpty() ? ' ' : 0);
            } else if (segment instanceof Segment.Text own) {
                text.writeBytes(OsStrings.encode(own.text()));
            }
        }
        var row = new TokenRow(code, bindings, text.toByteArray(), 0, text.size());
        row.holes.putAll(holes);
        row.lex(0, row.end, true);
        return row.withBracketsPaired();
    }

    private void lex(int from, int to, boolean guessesLiterals) {
        int at = from;
        while (at < to) {
            int first = text[at];
            int literalEnd = guessesLiterals ? endOfLiteral(at) : at;
            int next = at + 1;
            if (CodeTree.isBlank(first) || (first == '\\' && next < to && (text[next] == '\n' || text[next] == '\r'))) {
                at++;
                continue;
            } else if (holes.containsKey(at)) {
                addHole(at, next, holes.get(at));
            } else if (literalEnd > at) {
                next = literalEnd;
                add(at, next, first == '/' || first == '#' ? Category.COMMENT : Category.OPERAND);
            } else if (Metavariable.isWordPart(first)) {
                while (next < to && Metavariable.isWordPart(text[next])) {
                    next++;
                }
                add(at, next, Category.OPERAND);
            } else {
                while (next < to && isOperatorPart(first) && isOperatorPart(text[next])) {
                    next++;
                }
                add(at, next, categoryOf(first));
            }
            at = next;
        }
    }

    private static boolean isOperatorPart(int character) {
        return OPERATOR_CHARACTERS.indexOf(character) >= 0;
    }

    private static Category categoryOf(int punctuation) {
        return switch (punctuation) {
            case '(', '[', '{' -> Category.OPENER;
            case ')', ']', '}' -> Category.CLOSER;
            case ',', ';' -> Category.SEPARATOR;
            default -> Category.OPERATOR;
        };
    }

    /** Returns where the string or the comment that seems to start at an offset ends, or that offset. */
    private int endOfLiteral(int at) {
        byte first = text[at];
        if (ByteScans.startsWith(text, at, end, "//") || ByteScans.startsWith(text, at, end, "# ")) {
            int lineEnd = ByteScans.indexOf(text, at, end, (byte) '\n');
            return lineEnd < 0 ? end : lineEnd;
        } else if (first != '"' && first != '\'' && first != '`' && !ByteScans.startsWith(text, at, end, "/*")) {
            return at;
        }
        String quote = String.valueOf((char) first);
        String closer =
                first == '/' ? "*/" : ByteScans.startsWith(text, at, end, quote.repeat(3)) ? quote.repeat(3) : quote;
        for (int i = at + closer.length(); i < end && (text[i] != '\n' || !closer.equals("'")); i++) {
            if (ByteScans.startsWith(text, i, end, closer)) {
                return i + closer.length();
            }
            i += text[i] == '\\' ? 1 : 0;
        }
        return at;
    }

    private void add(int from, int to, Category category) {
        String key = text(from, to);
        if (key.startsWith("'") && key.endsWith("'") && code.facts.has(Trait.INTERCHANGEABLE_QUOTES)) {
            key = key.replaceAll("^'|'$", "\"");
        }
        tokens.add(new Lexeme(from, to, key, category, null));
    }

    private void addHole(int from, int to, Segment.Hole hole) {
        tokens.add(new Lexeme(from, to, "\0" + nameOf(hole, bindings), Category.OPERAND, hole));
    }

    private TokenRow withBracketsPaired() {
        partners = new int[size()];
        openers = new int[size()];
        Arrays.fill(partners, NONE);
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < size(); i++) {
            if (is(Category.CLOSER, i) && !open.isEmpty()) {
                partners[i] = open.pop();
                partners[partners[i]] = i;
            }
            openers[i] = open.isEmpty() ? NONE : open.getFirst();
            if (is(Category.OPENER, i)) {
                open.push(i);
            }
        }
        return this;
    }

    int size() {
        return tokens.size();
    }

    /** Returns a token's key, and the empty string for an index outside the row. */
    String key(int index) {
        return index >= 0 && index < size() ? tokens.get(index).key : "";
    }

    boolean is(Category category, int index) {
        return index >= 0 && index < size() && tokens.get(index).category == category;
    }

    Segment.@Nullable Hole hole(int index) {
        return index >= 0 && index < size() ? tokens.get(index).hole : null;
    }

    int partner(int bracket) {
        return partners[bracket];
    }

    int openerAround(int index) {
        return openers[index];
    }

    int gapStart(int gap) {
        return gap == 0 ? start : tokens.get(gap - 1).end;
    }

    int gapEnd(int gap) {
        return gap == size() ? end : tokens.get(gap).start;
    }

    String gap(int gap) {
        return text(gapStart(gap), Math.max(gapStart(gap), gapEnd(gap)));
    }

    String text(int from, int to) {
        return from == to ? "" : OsStrings.decode(Arrays.copyOfRange(text, from, to));
    }

    /** Returns the texts and holes that a range of a replacement consists of. */
    List<Segment> segments(int from, int to) {
        List<Segment> segments = new ArrayList<>();
        int done = from;
        for (Map.Entry<Integer, Segment.Hole> hole : holes.subMap(from, to).entrySet()) {
            segments.add(new Segment.Text(text(done, hole.getKey())));
            segments.add(hole.getValue());
            done = hole.getKey() + 1;
        }
        segments.add(new Segment.Text(text(done, to)));
        return segments;
    }

    /** Returns the keys in order, without the optional commas before closing brackets. */
    List<String> significantKeys() {
        List<String> keys = new ArrayList<>();
        for (int i = 0; i < size(); i++) {
            if (!key(i).equals(",") || !is(Category.CLOSER, i + 1)) {
                keys.add(key(i));
            }
        }
        return keys;
    }
}
