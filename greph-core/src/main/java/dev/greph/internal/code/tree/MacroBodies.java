package dev.greph.internal.code.tree;

import dev.greph.code.SourceText;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** Parses the bodies of one file's macros, which the grammar leaves as text. Each is put in a frame, such as a function. */
public final class MacroBodies implements AutoCloseable {
    /**
     * The frames for statements, definitions, the values of an initializer, and members. What comes before the body must fit
     * in the shortest text that can precede one, {@code #define A}, so that no node starts before the file does.
     */
    private static final List<String> FRAMES = List.of("int f(){…\n;}", "…\n;", "int a[]={…\n};", "struct s{…\n;};");

    /** The cache starts afresh once it takes about this much memory. */
    private static final int MAX_CACHED_BYTES = 4 << 20;

    private static final int BYTES_PER_ENTRY = 400;
    private static final int BYTES_PER_NODE = 20;

    /** A file's stored tree lacks its macros' trees, and parsing them again would be most of a repeated search's work. */
    private static final Map<Key, Framed> CACHE = new ConcurrentHashMap<>();

    private static final AtomicLong CACHED_BYTES = new AtomicLong();

    private final FlatTree file;
    private final TreeParser parser = new TreeParser();

    /** The bytes of one macro's body. */
    public record Body(int start, int end) {}

    private record Key(Grammar grammar, ByteBuffer text) {}

    /** The tree of a body in its frame, and the offset at which the body starts there. */
    private record Framed(FlatTree tree, int start) {}

    public MacroBodies(FlatTree file) {
        this.file = file;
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

    /** Returns the tree around a body, with the offsets that the body has in the file. */
    public FlatTree parse(Body body) {
        byte[] text = Arrays.copyOfRange(file.source.bytes(), body.start, body.end);
        hideOperators(text);
        var key = new Key(file.grammar, ByteBuffer.wrap(text));
        Framed framed = CACHE.get(key);
        if (framed == null) {
            framed = parseInBestFrame(text);
            long bytes = BYTES_PER_ENTRY + 2L * text.length + (long) BYTES_PER_NODE * framed.tree.size();
            if (CACHED_BYTES.addAndGet(bytes) > MAX_CACHED_BYTES) {
                CACHE.clear();
                CACHED_BYTES.set(0);
            } else {
                CACHE.put(key, framed);
            }
        }
        return framed.tree.asMacroBodyIn(file.source, body.start - framed.start);
    }

    private Framed parseInBestFrame(byte[] body) {
        Framed best = parseIn(FRAMES.get(0), body);
        for (int i = 1; i < FRAMES.size() && damageOf(best.tree) > 0; i++) {
            Framed other = parseIn(FRAMES.get(i), body);
            best = damageOf(other.tree) < damageOf(best.tree) ? other : best;
        }
        return best;
    }

    private Framed parseIn(String frame, byte[] body) {
        int start = frame.indexOf(LanguageFacts.FRAGMENT);
        var text = new ByteArrayOutputStream();
        text.writeBytes(frame.substring(0, start).getBytes(StandardCharsets.US_ASCII));
        text.writeBytes(body);
        text.writeBytes(frame.substring(start + 1).getBytes(StandardCharsets.US_ASCII));
        return new Framed(parser.parseCorrected(file.grammar, new SourceText("", text.toByteArray())), start);
    }

    /** Makes one name of {@code #a} and of {@code a ## b}, since the grammar knows neither operator. */
    private static void hideOperators(byte[] body) {
        for (int at = 0; at < body.length; at++) {
            if (body[at] == '#') {
                int from = at;
                int to = at + 1;
                boolean pastes = to < body.length && body[to] == '#';
                while (to < body.length && (body[to] == '#' || body[to] == ' ')) {
                    to++;
                }
                while (pastes && from > 0 && body[from - 1] == ' ') {
                    from--;
                }
                Arrays.fill(body, from, to, (byte) '_');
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
