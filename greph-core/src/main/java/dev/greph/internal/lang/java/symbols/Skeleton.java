package dev.greph.internal.lang.java.symbols;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.imports.JavaNames;
import dev.greph.internal.lang.java.lombok.LombokExpander;
import dev.greph.internal.lang.java.types.IndependentCode;
import dev.greph.internal.lang.java.types.MappedText;
import dev.greph.internal.lang.java.types.PrunedSource;
import dev.greph.rewrite.Edit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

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
    private final MappedText edited;

    /** The names that the file's declarations introduce, by byte offset. The compiler's API does not tell where they are. */
    final NavigableMap<Integer, String> declaredNames = new TreeMap<>();

    /** The words in the text, apart from its imports. */
    final Set<String> words = new HashSet<>();

    private final Interest interest;

    /** Decides whether a part that could be cut stays. */
    @FunctionalInterface
    private interface Interest {
        boolean holdsFor(FlatTree tree, int node);
    }

    /** Takes a test for the names of those members whose signatures stay although they are of no interest. */
    private Skeleton(JavaFile file, Interest interest, Predicate<String> isWanted) {
        this.file = file;
        this.interest = interest;
        FlatTree tree = file.parse();
        packageName = new JavaNames(tree).packageName();
        edited = new MappedText(
                file.text().bytes(), cuts(tree, tree.hasErrors(0) ? (whole, node) -> true : interest, isWanted));
        text = edited.text;
    }

    /** Returns the cuts in order, and records the words and the declared names that remain. */
    private List<Edit> cuts(FlatTree tree, Interest stays, Predicate<String> isWanted) {
        // What Lombok generates depends on a class's imports, its members and their initializers.
        boolean usesLombok = LombokExpander.mayUseLombok(tree);
        int nameField = tree.grammar.field("name");
        List<Edit> cuts = new ArrayList<>();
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
            int start = tree.start(isValue ? node - 1 : node) + brace;
            isDocumented &= tree.isExtra(node);
            if (canGo && start < tree.end(node) - brace && !stays.holdsFor(tree, node)) {
                cuts.add(new Edit(start, tree.end(node) - brace, " "));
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
        return PrunedSource.withUnusedImports(tree, cuts, imports, words);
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
        Interest interest = (tree, node) ->
                IntStream.range(node, tree.after(node)).anyMatch(inner -> JavaNames.isClassBody(tree, inner));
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

    /** Turns one of the compiler's positions into an offset in the file's text. */
    public int byteOffset(long position) {
        return edited.byteOffset(position);
    }
}
