package dev.greph.internal.code.tree;

import dev.greph.code.SourceText;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Parses the bodies of one file's macros, which the grammar leaves as text. Each is put in a frame, such as a function. The
 * frame is written over the text around the body in a copy of the file, so the body's nodes get their true offsets.
 */
public final class MacroBodies implements AutoCloseable {
    /**
     * The frames for statements, definitions, the values of an initializer, and members. What comes before the body must fit
     * in the shortest text that can precede one, {@code #define A}.
     */
    private static final List<String> FRAMES = List.of("int f(){…\n;}", "…\n;", "int a[]={…\n};", "struct s{…\n;};");

    private static final int MAX_CLOSING = 4;

    private final FlatTree file;
    private final byte[] copy;
    private final TreeParser parser = new TreeParser();

    /** The bytes of one macro's body. */
    public record Body(int start, int end) {}

    public MacroBodies(FlatTree file) {
        this.file = file;
        copy = Arrays.copyOf(file.source.bytes(), file.source.bytes().length + MAX_CLOSING);
    }

    /** Finds the bodies in the text, since the grammar loses track of one that has a comment in it. */
    public static List<Body> in(FlatTree file) {
        List<Body> bodies = new ArrayList<>();
        byte[] text = file.source.bytes();
        int end = 0;
        for (int node = 0; node < file.size(); node++) {
            if (file.grammar.is(Role.MACRO_KEYWORD, file.kind(node)) && file.start(node) >= end) {
                end = endOfDirective(text, file.end(node));
                int start = endOfSignature(text, file.end(node), end);
                if (start < end) {
                    bodies.add(new Body(start, end));
                }
            }
        }
        return bodies;
    }

    private static int endOfSignature(byte[] text, int from, int to) {
        int at = from;
        while (at < to && !isNamePart(text[at])) {
            at++;
        }
        while (at < to && isNamePart(text[at])) {
            at++;
        }
        if (at < to && text[at] == '(') {
            while (at < to && text[at - 1] != ')') {
                at++;
            }
        }
        return at;
    }

    /** Returns the first line break that is neither after a backslash nor in a block comment. */
    private static int endOfDirective(byte[] text, int from) {
        int quote = 0;
        boolean isInComment = false;
        int at = from;
        for (; at < text.length && (isInComment || text[at] != '\n'); at++) {
            int next = at + 1 < text.length ? text[at + 1] : 0;
            if (isInComment ? text[at] == '*' && next == '/' : quote == 0 && text[at] == '/' && next == '*') {
                isInComment = !isInComment;
                at++;
            } else if (!isInComment && text[at] == '\\') {
                at += next == '\r' ? 2 : 1;
            } else if (!isInComment && quote == 0 && text[at] == '/' && next == '/') {
                quote = '\n';
            } else if (!isInComment && (quote == 0 ? text[at] == '"' || text[at] == '\'' : text[at] == quote)) {
                quote = quote == 0 ? text[at] : 0;
            }
        }
        return Math.min(at, text.length);
    }

    private static boolean isNamePart(int c) {
        return c < 0 || c == '_' || c == '$' || Character.isLetterOrDigit(c);
    }

    /** Returns the tree around a body, in the frame that gives the fewest errors. */
    public FlatTree parse(Body body) {
        FlatTree best = parseIn(FRAMES.get(0), body);
        for (int i = 1; i < FRAMES.size() && damageOf(best) > 0; i++) {
            FlatTree tree = parseIn(FRAMES.get(i), body);
            best = damageOf(tree) < damageOf(best) ? tree : best;
        }
        return best.asMacroBodyIn(file.source);
    }

    private FlatTree parseIn(String frame, Body body) {
        int middle = frame.indexOf(LanguageFacts.FRAGMENT);
        byte[] opening = frame.substring(0, middle).getBytes(StandardCharsets.US_ASCII);
        byte[] closing = frame.substring(middle + 1).getBytes(StandardCharsets.US_ASCII);
        System.arraycopy(file.source.bytes(), body.start, copy, body.start, body.end - body.start);
        hideOperators(body);
        System.arraycopy(opening, 0, copy, body.start - opening.length, opening.length);
        System.arraycopy(closing, 0, copy, body.end, closing.length);
        int from = body.start - opening.length;
        int to = body.end + closing.length;
        return parser.corrected(parser.parse(file.grammar, new SourceText("", copy), from, to), from, to);
    }

    /** Makes one name of {@code #a} and of {@code a ## b}, since the grammar knows neither operator. */
    private void hideOperators(Body body) {
        for (int at = body.start; at < body.end; at++) {
            if (copy[at] == '#') {
                int from = at;
                int to = at + 1;
                while (to < body.end && (copy[to] == '#' || copy[to] == ' ')) {
                    to++;
                }
                while (from > body.start && copy[at + 1] == '#' && copy[from - 1] == ' ') {
                    from--;
                }
                Arrays.fill(copy, from, to, (byte) '_');
            }
        }
    }

    private static int damageOf(FlatTree tree) {
        int damage = 0;
        for (int node = 0; node < tree.size(); node++) {
            damage += tree.isMissing(node) || tree.kind(node) == Grammar.ERROR ? tree.after(node) - node : 0;
        }
        return damage;
    }

    @Override
    public void close() {
        parser.close();
    }
}
