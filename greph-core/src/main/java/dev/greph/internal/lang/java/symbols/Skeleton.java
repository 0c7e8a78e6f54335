package dev.greph.internal.lang.java.symbols;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.lang.java.imports.JavaNames;
import java.util.Arrays;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A file as the compiler gets it. The method bodies and comments that are of no interest are overwritten with spaces, so
 * the compiler skips them while every byte offset stays the same.
 */
public final class Skeleton {
    private static final Set<String> HAVE_BODIES = Set.of(
            "method_declaration", "constructor_declaration", "compact_constructor_declaration", "static_initializer");

    public final JavaFile file;
    final String packageName;
    final String text;

    /** The names that the file's declarations introduce, by byte offset. The compiler's API does not tell where they are. */
    final NavigableMap<Integer, String> declaredNames = new TreeMap<>();

    /** The byte offset of each char and of the end, or null if each char takes one byte. */
    private final int @Nullable [] byteOffsets;

    /** Decides whether a body or a comment stays. */
    @FunctionalInterface
    private interface Interest {
        boolean holdsFor(FlatTree tree, int node);
    }

    private Skeleton(JavaFile file, Interest interest, boolean findsNames) {
        this.file = file;
        FlatTree tree = file.parse();
        packageName = new JavaNames(tree).packageName();
        byte[] bytes = file.text().bytes().clone();
        boolean isWellFormed = IntStream.range(0, tree.size())
                .noneMatch(node -> tree.kind(node) == Grammar.ERROR || tree.isMissing(node));
        int bodyField = tree.grammar.field("body");
        int nameField = tree.grammar.field("name");
        int node = 1;
        while (node < tree.size()) {
            boolean isBody =
                    (tree.field(node) == bodyField || tree.kindName(node).equals("block"))
                            && HAVE_BODIES.contains(tree.kindName(tree.parent(node)));
            if (isWellFormed && (isBody || tree.isExtra(node)) && !interest.holdsFor(tree, node)) {
                int brace = isBody ? 1 : 0;
                Arrays.fill(bytes, tree.start(node) + brace, tree.end(node) - brace, (byte) ' ');
                node = tree.after(node);
                continue;
            }
            if (findsNames && tree.field(node) == nameField && isDeclaration(tree.kindName(tree.parent(node)))) {
                declaredNames.put(tree.start(node), tree.span(node).text());
            }
            node++;
        }
        text = OsStrings.decode(bytes);
        byteOffsets = text.length() == bytes.length ? null : byteOffsetsOf(text);
    }

    /** Keeps all of a file. */
    public static Skeleton whole(JavaFile file) {
        return new Skeleton(file, (tree, node) -> true, true);
    }

    /** Keeps the bodies and comments that hold one of some words. */
    public static Skeleton around(JavaFile file, WordFinder words) {
        NavigableSet<Integer> offsets = words.offsetsIn(file.text().bytes());
        return new Skeleton(
                file,
                (tree, node) ->
                        !offsets.subSet(tree.start(node), tree.end(node)).isEmpty(),
                true);
    }

    /** Keeps the bodies that declare a local or an anonymous class. */
    static Skeleton aroundClasses(JavaFile file) {
        return new Skeleton(
                file,
                (tree, node) -> IntStream.range(node + 1, tree.after(node))
                        .mapToObj(tree::kindName)
                        .anyMatch(kind ->
                                kind.equals("class_body") || kind.equals("interface_body") || kind.equals("enum_body")),
                true);
    }

    /** Keeps only what other files can see. */
    static Skeleton signatures(JavaFile file) {
        return new Skeleton(file, (tree, node) -> false, false);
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
            int length = point < 0x80 || Character.getType(point) == Character.SURROGATE
                    ? 1
                    : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
            int next = at + Character.charCount(point);
            offsets[next] = offsets[at] + length;
            at = next;
        }
        return offsets;
    }

    /** Turns one of the compiler's positions into an offset in the file's text. */
    public int byteOffset(long position) {
        int index = (int) Math.max(0, Math.min(position, text.length()));
        return byteOffsets == null ? index : byteOffsets[index];
    }
}
