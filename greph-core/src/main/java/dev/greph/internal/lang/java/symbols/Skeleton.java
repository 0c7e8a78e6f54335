package dev.greph.internal.lang.java.symbols;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.imports.JavaNames;
import java.io.ByteArrayOutputStream;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A file as the compiler gets it. Each method body and comment that is of no interest is replaced by one space, so convert the
 * compiler's positions with {@link #byteOffset}.
 */
public final class Skeleton {
    private static final Set<String> HAVE_BODIES = Set.of(
            "method_declaration", "constructor_declaration", "compact_constructor_declaration", "static_initializer");

    public final JavaFile file;
    final String packageName;
    final String text;

    /** The names that the file's declarations introduce, by byte offset. The compiler's API does not tell where they are. */
    final NavigableMap<Integer, String> declaredNames = new TreeMap<>();

    /** The offset of each char and of the end in the text's UTF-8, or null if each char takes one byte. */
    private final int @Nullable [] byteOffsets;

    /** For the offset after each cut in the text's UTF-8, how many bytes have been left out before it. */
    private final NavigableMap<Integer, Integer> bytesCut = new TreeMap<>(Map.of(0, 0));

    /** Takes a test of whether a body or a comment stays. */
    private Skeleton(JavaFile file, FlatTree tree, IntPredicate stays) {
        this.file = file;
        packageName = new JavaNames(tree).packageName();
        byte[] bytes = file.text().bytes();
        var kept = new ByteArrayOutputStream();
        int copied = 0;
        boolean isWellFormed = !tree.hasErrors(0);
        int nameField = tree.grammar.field("name");
        int node = 1;
        while (node < tree.size()) {
            boolean isBody = isBody(tree, node);
            int start = tree.start(node) + (isBody ? 1 : 0);
            int end = tree.end(node) - (isBody ? 1 : 0);
            if (isWellFormed && (isBody || tree.isExtra(node)) && start < end && !stays.test(node)) {
                kept.write(bytes, copied, start - copied);
                kept.write(' ');
                copied = end;
                bytesCut.put(kept.size(), copied - kept.size());
                node = tree.after(node);
                continue;
            }
            if (tree.field(node) == nameField && isDeclaration(tree.kindName(tree.parent(node)))) {
                declaredNames.put(tree.start(node), tree.text(node));
            }
            node++;
        }
        kept.write(bytes, copied, bytes.length - copied);
        text = OsStrings.decode(kept.toByteArray());
        byteOffsets = text.length() == kept.size() ? null : byteOffsetsOf(text);
    }

    private static boolean isBody(FlatTree tree, int node) {
        String kind = tree.kindName(node);
        return (kind.equals("block") || kind.equals("constructor_body"))
                && HAVE_BODIES.contains(tree.kindName(tree.parent(node)));
    }

    /** Keeps all of a file. */
    public static Skeleton whole(JavaFile file) {
        return new Skeleton(file, file.parse(), node -> true);
    }

    /** Keeps the bodies and comments that mention one of some words. Returns null if nothing in the file does. */
    public static @Nullable Skeleton ifMentioning(JavaFile file, WordFinder words) {
        FlatTree tree = file.parse();
        NavigableSet<Integer> offsets = Mentions.of(words, tree);
        return offsets.isEmpty() && !tree.hasErrors(0)
                ? null
                : new Skeleton(file, tree, node -> holdsAny(tree, node, offsets));
    }

    /** Keeps the comments that mention one of some words, and either the bodies that do or all bodies. */
    public static Skeleton around(JavaFile file, WordFinder words, boolean keepsAllBodies) {
        FlatTree tree = file.parse();
        NavigableSet<Integer> offsets = Mentions.of(words, tree);
        return new Skeleton(
                file, tree, node -> (keepsAllBodies && !tree.isExtra(node)) || holdsAny(tree, node, offsets));
    }

    private static boolean holdsAny(FlatTree tree, int node, NavigableSet<Integer> offsets) {
        Integer next = offsets.ceiling(tree.start(node));
        return next != null && next < tree.end(node);
    }

    /** Keeps the bodies that declare a local or an anonymous class. */
    static Skeleton aroundClasses(JavaFile file) {
        FlatTree tree = file.parse();
        return new Skeleton(
                file,
                tree,
                node -> IntStream.range(node + 1, tree.after(node))
                        .mapToObj(tree::kindName)
                        .anyMatch(kind -> kind.equals("class_body")
                                || kind.equals("interface_body")
                                || kind.equals("enum_body")));
    }

    /** Keeps only what other files can see. */
    static Skeleton signatures(JavaFile file) {
        return new Skeleton(file, file.parse(), node -> false);
    }

    /** Adds each word of the text to a set. */
    void addWordsTo(Set<String> words) {
        int start = 0;
        for (int at = 0; at <= text.length(); at++) {
            if (at == text.length()
                    || !(Character.isJavaIdentifierPart(text.charAt(at)) || Character.isSurrogate(text.charAt(at)))) {
                if (start < at) {
                    words.add(text.substring(start, at));
                }
                start = at + 1;
            }
        }
    }

    private static boolean isDeclaration(String kind) {
        return kind.endsWith("_declaration")
                || kind.equals("enum_constant")
                || kind.equals("variable_declarator")
                || kind.equals("formal_parameter");
    }

    private static int[] byteOffsetsOf(String text) {
        var offsets = new int[text.length() + 1];
        int at = 0;
        while (at < text.length()) {
            int point = text.codePointAt(at);
            // A lone surrogate stands for one byte that is not UTF-8.
            int length = Character.getType(point) == Character.SURROGATE ? 1 : Utf8.width(point);
            int next = at + Character.charCount(point);
            offsets[next] = offsets[at] + length;
            at = next;
        }
        return offsets;
    }

    /** Turns one of the compiler's positions into an offset in the file's text. */
    public int byteOffset(long position) {
        int index = (int) Math.max(0, Math.min(position, text.length()));
        int offset = byteOffsets == null ? index : byteOffsets[index];
        return offset + Objects.requireNonNull(bytesCut.floorEntry(offset)).getValue();
    }
}
