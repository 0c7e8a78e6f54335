package dev.greph.internal.lang.java.imports;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.SourceText;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.TreeParser;
import dev.greph.internal.lang.java.imports.JavadocReferences.Reference;
import dev.greph.rewrite.Edit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows up a rewrite of a Java file: it shortens the qualified names that the templates brought, imports them, and
 * removes the imports that have lost their last use.
 *
 * <p>It works on the rewritten text, in which those names are still spelled in full. Only there can it be seen that a
 * short name has become free, as {@code Test} does when every {@code @Test} moves to another package.
 */
public final class ImportEdits {
    private final JavaNames before;
    private final JavaNames after;
    private final TemplateNames templates;
    private final NameResolver resolver;
    private final UsedNames uses;
    private final ImportPlan imports;
    private final List<Edit> edits = new ArrayList<>();
    private final List<Edit> unspellable = new ArrayList<>();

    /** The new qualified names of the classes that only Javadoc still refers to, by their old simple names. */
    private final Map<String, String> movedInJavadoc = new HashMap<>();

    /**
     * The outcome.
     *
     * @param edits the given edits, with those of the names and the imports worked in
     * @param unspellable the given edits that bring a name which cannot be written at their place, since a variable hides its
     *     package and its short name is taken. If there are any, the rewrite must be planned again without them.
     */
    public record Result(Map<Edit, Integer> edits, List<Edit> unspellable) {}

    private ImportEdits(JavaNames before, JavaNames after, TemplateNames templates) {
        this.before = before;
        this.after = after;
        this.templates = templates;
        resolver = new NameResolver(after, before.tree.surroundings);
        uses = new UsedNames(after);
        imports = new ImportPlan(after, resolver, uses);
        var earlier = new UsedNames(before);
        findMovedInJavadoc(earlier);
        for (Import each : after.imports.values()) {
            if (before.imports.containsValue(each)
                    && isTraceable(each)
                    && earlier.mayNeed(each)
                    && !uses.mayNeed(each)) {
                imports.removed.add(each);
            }
        }
    }

    /**
     * Adds the changes of names and imports to a rewrite's edits.
     *
     * @param edits in order and disjoint, each with the number of matches that it rewrites
     */
    public static Result followUp(FlatTree tree, Map<Edit, Integer> edits, TemplateNames templates) {
        var before = new JavaNames(tree);
        List<Edit> made = List.copyOf(edits.keySet());
        if (made.isEmpty() || (templates.classes.isEmpty() && !mayLoseImport(before, made))) {
            return new Result(edits, List.of());
        }
        var chain = new EditChain(tree.source.bytes(), edits);
        FlatTree rewritten = TreeParser.parseOnce(tree.grammar, new SourceText("", chain.text));
        var followUp = new ImportEdits(before, new JavaNames(rewritten), templates);
        for (int i = 0; i < made.size() && !templates.classes.isEmpty(); i++) {
            followUp.shortenWithin(made.get(i), chain.start(i), chain.end(i));
        }
        followUp.rewriteJavadoc();
        followUp.edits.addAll(new ImportBlock(followUp.after).change(followUp.imports.added, followUp.imports.removed));
        return new Result(chain.followedBy(followUp.edits), followUp.unspellable);
    }

    /** Whether the edits may remove the last use of an import. This quick test spares most rewrites a further parse. */
    private static boolean mayLoseImport(JavaNames names, List<Edit> edits) {
        boolean hasWildcard = names.imports.values().stream().anyMatch(Import::isWildcard);
        for (Edit edit : edits) {
            Set<String> words = wordsOf(names.tree.source.text(edit.start(), edit.end()));
            words.removeIf(word -> !hasWildcard && !names.singleImports().containsKey(word));
            if (!words.isEmpty() && !wordsOf(edit.replacement()).containsAll(words)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the words that follow no dot. */
    private static Set<String> wordsOf(String code) {
        Set<String> words = new HashSet<>();
        boolean followsDot = false;
        for (int at = 0; at < code.length(); ) {
            int end = at;
            while (end < code.length() && Character.isJavaIdentifierPart(code.codePointAt(end))) {
                end += Character.charCount(code.codePointAt(end));
            }
            if (end > at && !followsDot) {
                words.add(code.substring(at, end));
            }
            followsDot = code.charAt(at) == '.' || (followsDot && Character.isWhitespace(code.charAt(at)));
            at = Math.max(end, at + 1);
        }
        return words;
    }

    /** Whether a lost name can be traced to an import. Of two wildcards outside the JDK, either may have been unused before. */
    private boolean isTraceable(Import candidate) {
        return !candidate.isWildcard()
                || JdkClasses.knows(candidate)
                || before.imports.values().stream()
                        .allMatch(other -> other.equals(candidate)
                                || !other.isWildcard()
                                || other.isStatic() != candidate.isStatic()
                                || JdkClasses.knows(other));
    }

    /**
     * Finds the moved classes that Javadoc names. A class has moved if a template replaces its very name, or if its
     * last use gives way to a class of the same simple name.
     */
    private void findMovedInJavadoc(UsedNames earlier) {
        Map<String, String> moves = new HashMap<>();
        for (String name : templates.classes) {
            String simple = JavaNames.lastPart(name);
            if (earlier.isInCode(simple) && !name.equals(before.singleImports().getOrDefault(simple, name))) {
                moves.put(simple, name);
            }
        }
        moves.putAll(templates.renamedClasses);
        // Javadoc may spell in full a class that the code spells by its simple name.
        Map.copyOf(moves)
                .forEach((spelling, name) ->
                        moves.putIfAbsent(before.singleImports().getOrDefault(spelling, spelling), name));
        moves.forEach((spelling, name) -> {
            if (spelling.contains(".")
                    ? !uses.isInCode(JavaNames.lastPart(spelling))
                    : uses.releaseFromJavadoc(spelling)) {
                movedInJavadoc.put(spelling, name);
            }
        });
    }

    private void rewriteJavadoc() {
        for (Reference reference : movedInJavadoc.isEmpty() ? List.<Reference>of() : uses.javadoc) {
            String spelling = reference.name();
            while (!movedInJavadoc.containsKey(spelling) && spelling.contains(".")) {
                spelling = spelling.substring(0, spelling.lastIndexOf('.'));
            }
            String name = movedInJavadoc.get(spelling);
            if (name != null) {
                int dot = name.lastIndexOf('.');
                int node = after.tree.innermostAt(0, reference.start());
                // A reference in full stays in full. No import is added for Javadoc alone.
                boolean isShort = !spelling.contains(".")
                        && imports.isVisible(name.substring(0, dot), name.substring(dot + 1), node);
                edits.add(new Edit(
                        reference.start(),
                        reference.start() + OsStrings.encode(spelling).length,
                        isShort ? name.substring(dot + 1) : name));
            }
        }
    }

    /** Shortens the templates' names between two offsets of the rewritten text, which an edit has made. */
    private void shortenWithin(Edit edit, int from, int to) {
        FlatTree tree = after.tree;
        List<Import> usedStatically = staticImportsUsedIn(edit);
        int node = firstNodeAt(tree, from);
        while (node < tree.size() && tree.start(node) < to) {
            QualifiedName name =
                    JavaNames.isName(tree, node) ? QualifiedName.parse(JavaNames.dottedName(tree, node)) : null;
            if (name == null) {
                node++;
                continue;
            }
            if (templates.classes.contains(name.prefix(name.classIndex() + 1))
                    && JavaNames.headerAround(tree, node) == NONE
                    && !spell(node, name, usedStatically)) {
                unspellable.add(edit);
            }
            node = tree.after(node);
        }
    }

    /** Writes a name as briefly as is right at its place. Returns false if neither a short nor the full name is right there. */
    private boolean spell(int node, QualifiedName name, List<Import> usedStatically) {
        boolean isPackageHidden = imports.isHiddenByVariable(name.segments().get(0), node);
        if (isPackageHidden
                && !name.hasUnmistakablePackage()
                && resolver.find(name.prefix(name.classIndex() + 1)) == null) {
            // The template means the variable, and one of its fields.
            return true;
        }
        Import member = memberAt(node, name);
        if (member != null && NameResolver.selectorOfLabel(after.tree, node) != NONE) {
            // Before Java 21, the label for a constant of an enum must be its simple name.
            // A static import suits any constant.
            ClassOutline owner = resolver.find(member.owner());
            if (owner != null && owner.isEnum()) {
                return dropBefore(node, after.tree.after(node) - 1);
            } else if (owner == null && importStatically(node, member)) {
                return true;
            }
        }
        return (member != null && prefersStaticImport(member, usedStatically) && importStatically(node, member))
                || shorten(node, name)
                || !isPackageHidden
                || (member != null && importStatically(node, member));
    }

    /** Returns the static method that is called on a class's name, or the constant that a name ends in, or null. */
    private @Nullable Import memberAt(int node, QualifiedName name) {
        FlatTree tree = after.tree;
        int last = name.segments().size() - 1;
        if (!name.endsInClass() || (last > name.classIndex() && NameResolver.selectorOfLabel(tree, node) != NONE)) {
            return new Import(true, name.prefix(last), name.segments().get(last));
        }
        return isReceiver(node) ? new Import(true, name.text(), tree.text(tree.after(node) + 1)) : null;
    }

    private boolean isReceiver(int node) {
        FlatTree tree = after.tree;
        return tree.is(tree.parent(node), "method_invocation")
                && node == tree.parent(node) + 1
                && JavaNames.isIdentifier(tree, tree.after(node) + 1);
    }

    /** Whether to import a member statically. One that was imported so stays so if it keeps its name or its class's simple name. */
    private boolean prefersStaticImport(Import member, List<Import> usedStatically) {
        String className = member.owner().substring(member.owner().lastIndexOf('.'));
        return templates.staticImports.contains(member)
                || after.imports.containsValue(member)
                || usedStatically.stream()
                        .anyMatch(old -> old.member().equals(member.member())
                                || old.owner().endsWith(className));
    }

    private boolean importStatically(int node, Import member) {
        FlatTree tree = after.tree;
        boolean isMethod =
                isReceiver(node) && member.owner().equals(String.join(".", JavaNames.dottedName(tree, node)));
        return imports.makeMemberVisible(member, isMethod, node)
                && dropBefore(node, tree.after(node) + (isMethod ? 1 : -1));
    }

    /** Drops as much of a name as the file's imports allow, and imports its class if need be. */
    private boolean shorten(int node, QualifiedName name) {
        for (int index = name.segments().size() - 1; index >= name.classIndex(); index--) {
            if (imports.makeVisible(name.prefix(index), name.segments().get(index), index == name.classIndex(), node)) {
                int segment = node;
                for (int seen = -1; seen < index; seen += JavaNames.isIdentifier(after.tree, segment) ? 1 : 0) {
                    segment++;
                }
                return dropBefore(node, segment);
            }
        }
        return false;
    }

    /** Deletes the text from the start of a name up to one of its segments, and returns true. */
    private boolean dropBefore(int name, int segment) {
        return edits.add(new Edit(after.tree.start(name), after.tree.start(segment), ""));
    }

    private static int firstNodeAt(FlatTree tree, int offset) {
        int node = tree.innermostAt(0, offset);
        while (node > 0 && tree.start(tree.parent(node)) >= offset) {
            node = tree.parent(node);
        }
        while (node < tree.size() && tree.start(node) < offset) {
            node = tree.end(node) <= offset ? tree.after(node) : node + 1;
        }
        return node;
    }

    /** Returns the members that the code which an edit replaces may have used through a static import. */
    private List<Import> staticImportsUsedIn(Edit edit) {
        FlatTree tree = before.tree;
        List<Import> used = new ArrayList<>();
        for (int node = firstNodeAt(tree, edit.start()); node < tree.size() && tree.start(node) < edit.end(); node++) {
            boolean isCall = JavaNames.isUnqualifiedCall(tree, node);
            if (isCall || (JavaNames.isIdentifier(tree, node) && JavaNames.isReference(tree, node))) {
                String name = tree.text(isCall ? node + 1 : node);
                List<String> owners = before.staticOwners(name);
                // Most other names are variables, so a wildcard counts only for a call,
                // or for a name that is the whole match.
                boolean isWholeMatch = tree.start(node) == edit.start() && tree.end(node) == edit.end();
                for (String owner : owners.isEmpty() && (isCall || isWholeMatch) ? before.staticOwners("*") : owners) {
                    used.add(new Import(true, owner, name));
                }
            }
        }
        return used;
    }
}
