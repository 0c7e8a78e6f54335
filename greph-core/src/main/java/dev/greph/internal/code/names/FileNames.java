package dev.greph.internal.code.names;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.code.tree.Trait;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the simple names of one file to qualified ones: by its own declarations, its imports, its wildcards and its
 * package, in that order. Where other files have a say, it asks the language's {@link ImportSyntax}.
 */
public final class FileNames {
    private static final Function<FlatTree, FileNames> COMPUTATION = FileNames::new;

    private final FlatTree tree;
    private final LanguageFacts facts;
    private final ImportSyntax syntax;
    private final List<ImportedName> imports;
    private final List<String> ownPackage;

    /** By the name that the file uses. */
    private final Map<String, List<ImportedName>> byName = new HashMap<>();

    /** By the last segment of their path. */
    private final Map<String, List<ImportedName>> wildcards = new HashMap<>();

    /** The {@linkplain #hashOf hashes} of the imported names, so that most identifiers need not be decoded. */
    private final BitSet hashes = new BitSet();

    /** Whether a name stands for a qualified one. */
    public enum Route {
        NONE,
        /** It does, but replacing it could leave an import missing or unused. */
        FOR_SEARCH_ONLY,
        REWRITABLE
    }

    private FileNames(FlatTree tree) {
        this.tree = tree;
        facts = tree.grammar.facts;
        syntax = (ImportSyntax) facts.definition;
        imports = syntax.importsOf(tree);
        ownPackage = syntax.packageOf(tree);
        for (ImportedName imported : imports) {
            byName.computeIfAbsent(imported.name(), key -> new ArrayList<>()).add(imported);
            if (imported.isWildcard() && !imported.path().isEmpty()) {
                wildcards
                        .computeIfAbsent(imported.path().get(imported.path().size() - 1), key -> new ArrayList<>())
                        .add(imported);
            }
            hashes.set(hashOf(imported.name()));
        }
    }

    private static int hashOf(String name) {
        return name.isEmpty() ? 0 : hashOf(name.charAt(0), name.charAt(name.length() - 1));
    }

    private int hashOf(int name) {
        byte[] text = tree.source.bytes();
        int start = tree.start(name);
        return start == tree.end(name) ? 0 : hashOf(text[start] & 0xFF, text[tree.end(name) - 1] & 0xFF);
    }

    /** Hashes a name's first and last character. All those outside ASCII count as one, so its bytes give the same hash. */
    private static int hashOf(int first, int last) {
        return 31 * Math.min(first, 0x80) + Math.min(last, 0x80);
    }

    /** Returns the names of a tree whose language has an {@link ImportSyntax}. */
    public static FileNames of(FlatTree tree) {
        return tree.derived(FileNames.class, COMPUTATION);
    }

    /**
     * Whether a name is spelled like a package or something that the file imports, but refers to a declaration that hides
     * it. A relative import does not count: no pattern can name it, so a pattern with that name means the local one too.
     */
    public boolean hidesImport(int name) {
        List<ImportedName> namesakes = byName.get(tree.text(name));
        if (namesakes == null) {
            return syntax.looksLikePackage(tree, name) && Scopes.of(tree).lookUp(name) != null;
        } else if (!Scopes.isReference(tree, name) || Scopes.of(tree).lookUp(name) == null) {
            return false;
        }
        boolean hidesAny = false;
        for (ImportedName imported : namesakes) {
            if (imported.isRelative() || reaches(imported, name)) {
                return false;
            }
            // An imported member may be a method, which a variable does not hide.
            boolean isMember = facts.has(Trait.PACKAGES)
                    && Character.isLowerCase(imported.name().charAt(0));
            hidesAny |= !isMember && sees(name, Scopes.of(tree).scopeAround(imported.node()));
        }
        return hidesAny;
    }

    /** Where assigning declares, the methods of a class do not see its names. */
    private boolean sees(int name, int scope) {
        return name >= scope
                && name < tree.after(scope)
                && !(facts.has(Trait.ASSIGNMENT_DECLARES)
                        && facts.is(Role.CLASS, tree, scope)
                        && Scopes.of(tree).scopeAround(name) != scope);
    }

    /** Whether an import is what a name of its spelling refers to. */
    private boolean reaches(ImportedName imported, int name) {
        Scopes scopes = Scopes.of(tree);
        int scope = scopes.scopeAround(imported.node());
        Scopes.FirstDeclaration declared = scopes.lookUp(name);
        if (!sees(name, scope)) {
            return false;
        } else if (declared == null
                || declared.scope < scope
                || (declared.name >= imported.node() && declared.name < tree.after(imported.node()))) {
            return true;
        }
        // A value for the case that the import fails does not hide it, whether it is given before or in a clause after.
        // Nor does deleting the name.
        int around = declared.name;
        while (around > declared.scope
                && !facts.is(Role.CLAUSE, tree, around)
                && !facts.is(Role.DELETION, tree, around)) {
            around = tree.parent(around);
        }
        return declared.scope == scope
                && (around > declared.scope
                        || (declared.name < imported.node() && facts.has(Trait.ASSIGNMENT_DECLARES)));
    }

    /**
     * Tells whether a simple name stands for a qualified one.
     *
     * @param isAnyMember whether the question is about any member of the qualified name, and not about that name itself
     */
    public Route denotes(int name, List<String> qualified, boolean isAnyMember) {
        String last = qualified.get(qualified.size() - 1);
        int hash = hashOf(name);
        if (!(isAnyMember || hashes.get(hash) || hash == hashOf(last)) || !Scopes.isReference(tree, name)) {
            return Route.NONE;
        }
        String text = tree.text(name);
        Route inFile = denotesInFile(name, text, qualified, isAnyMember);
        List<String> owner = isAnyMember ? qualified : qualified.subList(0, qualified.size() - 1);
        List<String> owners = owner.isEmpty() || (inFile == Route.NONE && (isAnyMember || !text.equals(last)))
                ? null
                : syntax.ownersByOtherFiles(tree, name, owner, inFile != Route.NONE);
        for (String each : owners == null ? List.<String>of() : owners) {
            List<String> path = List.of(each.split("\\."));
            if (isSame(path, owner)) {
                return routeTo(path, owner);
            }
        }
        return owners == null ? inFile : Route.NONE;
    }

    private Route denotesInFile(int name, String text, List<String> qualified, boolean isAnyMember) {
        String last = qualified.get(qualified.size() - 1);
        List<String> wanted = new ArrayList<>(qualified);
        if (isAnyMember) {
            wanted.add(text);
        }
        boolean isImported = false;
        for (ImportedName imported : inForce(byName.getOrDefault(text, List.of()), name)) {
            List<String> path = imported.path();
            if (isAnyMember) {
                wanted.set(qualified.size(), path.get(path.size() - 1));
            }
            // A name that is imported as itself, as by "import os", needs no resolving.
            if (isSame(path, wanted) && (wanted.size() > 1 || !text.equals(last)) && reaches(imported, name)) {
                return routeTo(path, wanted);
            }
            isImported = true;
        }
        if (wanted.size() < 2 || !(isAnyMember || text.equals(last))) {
            return Route.NONE;
        }
        List<String> owner = wanted.subList(0, wanted.size() - 1);
        Scopes.FirstDeclaration declared = Scopes.of(tree).lookUp(name);
        if (declared != null) {
            return facts.has(Trait.PACKAGES) && !ownPackage.isEmpty() && owner.equals(ownerOf(declared))
                    ? routeTo(owner, owner)
                    : Route.NONE;
        } else if (isImported || (isAnyMember && !syntax.mustComeFromWildcard(tree, name, imports))) {
            return Route.NONE;
        }
        for (ImportedName wildcard : wildcards.getOrDefault(owner.get(owner.size() - 1), List.of())) {
            if (isSame(wildcard.path(), owner) && name > wildcard.node()) {
                return routeTo(wildcard.path(), owner);
            }
        }
        return owner.equals(ownPackage) || isImplicit(owner) ? routeTo(owner, owner) : Route.NONE;
    }

    /** Where an import is an assignment, one in an inner scope hides the others, and so does a later one in the same block. */
    private List<ImportedName> inForce(List<ImportedName> namesakes, int name) {
        if (namesakes.size() < 2 || !facts.has(Trait.ASSIGNMENT_DECLARES)) {
            return namesakes;
        }
        List<ImportedName> kept = new ArrayList<>();
        int innermost = 0;
        for (ImportedName imported : namesakes) {
            int scope = Scopes.of(tree).scopeAround(imported.node());
            if (scope < innermost || !sees(name, scope)) {
                continue;
            } else if (scope > innermost
                    || (imported.node() < name
                            && !kept.isEmpty()
                            && tree.parent(kept.get(0).node()) == tree.parent(imported.node()))) {
                kept.clear();
            }
            innermost = scope;
            kept.add(imported);
        }
        return kept.isEmpty() ? namesakes : kept;
    }

    private boolean isImplicit(List<String> owner) {
        return facts.all(TextFact.IMPLICIT_IMPORTS).contains(String.join(".", owner));
    }

    /** Whether a pattern's name is a qualified one, or that without its package. */
    private boolean isSame(List<String> path, List<String> wanted) {
        int leftOut = path.size() - wanted.size();
        return leftOut >= 0
                && path.subList(leftOut, path.size()).equals(wanted)
                && (leftOut == 0
                        || (facts.has(Trait.PACKAGES)
                                && Character.isUpperCase(wanted.get(0).charAt(0))));
    }

    /** A template that names a class without its package gets no import, so the class must be visible already. */
    private Route routeTo(List<String> path, List<String> wanted) {
        int leftOut = path.size() - wanted.size();
        return facts.has(Trait.REWRITES_IMPORTS)
                        && (leftOut == 0 || isImplicit(path.subList(0, leftOut)) || byName.containsKey(wanted.get(0)))
                ? Route.REWRITABLE
                : Route.FOR_SEARCH_ONLY;
    }

    /** Returns the package or class of which something is a member, or null if it is local. */
    private @Nullable List<String> ownerOf(Scopes.FirstDeclaration declared) {
        List<String> owner = new ArrayList<>(ownPackage);
        for (int scope = declared.scope; scope > 0; scope = Scopes.of(tree).scopeAround(scope)) {
            int name = facts.is(Role.CLASS, tree, scope) ? scope + 1 : NONE;
            while (name != NONE && !facts.is(Role.DEFINED_NAME, tree, name)) {
                name = tree.nextSibling(name);
            }
            if (name == NONE) {
                return null;
            }
            owner.add(ownPackage.size(), tree.text(name));
        }
        return owner;
    }

    /** Whether a node is a class's simple name with a package before it. A class has a small letter, which a constant lacks. */
    public static boolean isClassInFull(FlatTree tree, int node, byte[] simpleName) {
        int last = tree.after(node) - 1;
        if (last == node
                || !tree.hasText(last, simpleName, 0, simpleName.length)
                || !tree.text(node).matches("([a-z]\\w*\\.)+[A-Z]\\w*[a-z]\\w*")) {
            return false;
        }
        int first = node;
        while (tree.firstChild(first) != NONE) {
            first++;
        }
        return Scopes.of(tree).lookUp(first) == null;
    }
}
