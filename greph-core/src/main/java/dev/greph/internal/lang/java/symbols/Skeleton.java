package dev.greph.internal.lang.java.symbols;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.imports.JavaNames;
import dev.greph.internal.lang.java.lombok.LombokExpander;
import dev.greph.internal.lang.java.types.IndependentCode;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A file as the compiler gets it. Each member, body, statement, initializer, import and comment that is of no interest is replaced by one space, so convert the
 * compiler's positions with {@link #byteOffset}.
 */
public final class Skeleton {
    private static final Set<String> HAVE_BODIES = Set.of(
            "method_declaration", "constructor_declaration", "compact_constructor_declaration", "static_initializer");

    private static final Pattern BETWEEN_WORDS = Pattern.compile("\\P{javaJavaIdentifierPart}+");

    public final JavaFile file;
    final String packageName;
    final String text;

    /** The names that the file's declarations introduce, by byte offset. The compiler's API does not tell where they are. */
    final NavigableMap<Integer, String> declaredNames = new TreeMap<>();

    /** The offset of each char and of the end in the text's UTF-8, or null if each char takes one byte. */
    private final int @Nullable [] byteOffsets;

    /** For the offset after each cut in the text's UTF-8, how many bytes have been left out before it. */
    private final NavigableMap<Integer, Integer> bytesCut = new TreeMap<>(Map.of(0, 0));

    /** The words in the text, apart from its imports. */
    final Set<String> words = new HashSet<>();

    private final Interest interest;

    /** Decides whether a part that could be cut stays. */
    @FunctionalInterface
    private interface Interest {
        boolean holdsFor(FlatTree tree, int node);
    }

    /** A range of the file's bytes. */
    private record Cut(int start, int end) {}

    /** Takes a test for the names of those members whose signatures stay although they are of no interest. */
    private Skeleton(JavaFile file, Interest interest, Predicate<String> isWanted) {
        this.file = file;
        this.interest = interest;
        FlatTree tree = file.parse();
        packageName = new JavaNames(tree).packageName();
        byte[] bytes = file.text().bytes();
        var kept = new ByteArrayOutputStream();
        int copied = 0;
        for (Cut cut :
                tree.hasErrors(0) ? cuts(tree, (whole, node) -> true, isWanted) : cuts(tree, interest, isWanted)) {
            kept.write(bytes, copied, cut.start - copied);
            kept.write(' ');
            copied = cut.end;
            bytesCut.put(kept.size(), copied - kept.size());
        }
        kept.write(bytes, copied, bytes.length - copied);
        text = OsStrings.decode(kept.toByteArray());
        byteOffsets = text.length() == kept.size() ? null : byteOffsetsOf(text);
    }

    /** Returns the cuts in order, and records the words and the declared names that remain. */
    private List<Cut> cuts(FlatTree tree, Interest stays, Predicate<String> isWanted) {
        // What Lombok generates depends on a class's imports, its members and their initializers.
        boolean usesLombok = LombokExpander.mayUseLombok(tree);
        int nameField = tree.grammar.field("name");
        List<Cut> cuts = new ArrayList<>();
        List<Integer> imports = new ArrayList<>();
        boolean isDocumented = false;
        int node = 1;
        while (node < tree.size()) {
            int brace = isBody(tree, node) ? 1 : 0;
            boolean isValue =
                    !usesLombok && tree.kindName(node - 1).equals("=") && IndependentCode.isInitializer(tree, node);
            boolean canGo = brace > 0
                    || isValue
                    || tree.isExtra(node)
                    || IndependentCode.isStatement(tree, node)
                    || (!usesLombok && !isDocumented && IndependentCode.isMember(tree, node, isWanted));
            var cut = new Cut(tree.start(isValue ? node - 1 : node) + brace, tree.end(node) - brace);
            isDocumented &= tree.isExtra(node);
            if (canGo && cut.start < cut.end && !stays.holdsFor(tree, node)) {
                cuts.add(cut);
                node = tree.after(node);
                continue;
            } else if (!usesLombok && tree.kindName(node).equals("import_declaration") && !stays.holdsFor(tree, node)) {
                imports.add(node);
                node = tree.after(node);
                continue;
            } else if (tree.isExtra(node)) {
                // A comment that stays needs the member that it documents.
                isDocumented = true;
                Collections.addAll(words, BETWEEN_WORDS.split(tree.text(node)));
            } else if (JavaNames.isIdentifier(tree, node)) {
                String name = tree.text(node);
                words.add(name);
                if (tree.field(node) == nameField && isDeclaration(tree.kindName(tree.parent(node)))) {
                    declaredNames.put(tree.start(node), name);
                }
            }
            node++;
        }
        for (int each : imports) {
            // The last two nodes are the imported name and the semicolon.
            int name = tree.after(each) - 2;
            if (JavaNames.isIdentifier(tree, name)
                    && JavaNames.importedModule(tree, each) == null
                    && !words.contains(tree.text(name))) {
                cuts.add(new Cut(tree.start(each), tree.end(each)));
            }
        }
        cuts.sort(Comparator.comparingInt(Cut::start));
        return cuts;
    }

    /** Returns the skeleton with the signatures of further members, such as those that other skeletons name. */
    Skeleton withMembers(Predicate<String> isWanted) {
        return new Skeleton(file, interest, isWanted);
    }

    private static boolean isBody(FlatTree tree, int node) {
        String kind = tree.kindName(node);
        return (kind.equals("block") || kind.equals("constructor_body"))
                && HAVE_BODIES.contains(tree.kindName(tree.parent(node)));
    }

    /** Keeps all of a file. */
    public static Skeleton whole(JavaFile file) {
        return new Skeleton(file, (tree, node) -> true, name -> true);
    }

    /** Whether a file may have one of some words in its code or in a Javadoc reference, and not only in strings and prose. */
    public static boolean mentions(JavaFile file, WordFinder words) {
        return words.occursIn(file.text().bytes())
                && (file.parse().hasErrors(0)
                        || !Mentions.of(words, file.parse()).isEmpty());
    }

    /** Keeps the comments that mention one of some words, and either the code that does or all code. */
    public static Skeleton around(JavaFile file, WordFinder words, boolean keepsAllCode) {
        NavigableSet<Integer> offsets = Mentions.of(words, file.parse());
        Interest interest = (tree, node) -> {
            Integer next = offsets.ceiling(tree.start(node));
            return (keepsAllCode && !tree.isExtra(node)) || (next != null && next < tree.end(node));
        };
        return new Skeleton(file, interest, name -> false);
    }

    /** Keeps the code that declares a local or an anonymous class. */
    static Skeleton aroundClasses(JavaFile file) {
        Interest interest = (tree, node) -> IntStream.range(node, tree.after(node))
                .mapToObj(tree::kindName)
                .anyMatch(
                        kind -> kind.equals("class_body") || kind.equals("interface_body") || kind.equals("enum_body"));
        return new Skeleton(file, interest, name -> false);
    }

    /** Keeps only what other files can see. */
    static Skeleton signatures(JavaFile file) {
        return new Skeleton(file, (tree, node) -> false, name -> true);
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
