package dev.greph.internal.lang.java.symbols;

import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.greph.code.QueryException;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.lang.java.types.Supertypes;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** A search for the uses or the subtypes of a symbol. */
public record SymbolSearch(SymbolName symbol, Relation relation) implements Serializable {
    /** What is looked for. */
    public enum Relation {
        USES,
        SUBTYPES
    }

    /**
     * A place that was found, as byte offsets.
     *
     * @param unresolved if the place may or may not be one of those wanted, the name that could not be resolved
     */
    public record Occurrence(int start, int end, @Nullable String unresolved) {}

    /** Returns the places in each of some files, in order, or throws {@link QueryException} if the symbol is unknown. */
    public Map<Path, List<Occurrence>> findIn(List<JavaFile> files, Attribution attribution) throws IOException {
        SymbolName qualified = attribution.qualify(symbol, files);
        if (relation == Relation.SUBTYPES && !symbol.member().isEmpty()) {
            throw new QueryException(symbol + " is a member, and only a type has subtypes");
        }
        attribution.resolve(qualified, "", files, (elements, task) -> elements.size());
        boolean isConstructor = symbol.member().equals(symbol.simpleTypeName());
        // A subclass calls a constructor as super(...), and an annotation's element `value` need not be named at all.
        var words = new WordFinder(
                isConstructor
                        ? List.of(symbol.member(), "this", "super")
                        : symbol.member().equals("value")
                                ? List.of("value", symbol.simpleTypeName())
                                : List.of(symbol.simpleName()));
        var required = isConstructor ? new WordFinder(List.of(symbol.member())) : words;
        List<Skeleton> skeletons = new ArrayList<>();
        for (JavaFile file : files) {
            if (relation == Relation.SUBTYPES) {
                skeletons.add(Skeleton.aroundClasses(file));
            } else if (required.occursIn(file.text().bytes()) && Skeleton.mentions(file, words)) {
                skeletons.add(Skeleton.around(file, words, false));
            }
        }
        Map<Path, List<Occurrence>> found = new HashMap<>();
        attribution.focusedOn(skeletons, List.of(symbol.simpleName())).attribute(skeletons, file -> {
            // A module that cannot see the type cannot use it.
            TypeElement type = file.elements().getTypeElement(qualified.type());
            if (type != null) {
                Set<Occurrence> places = new TreeSet<>(Comparator.comparingInt(Occurrence::start));
                if (relation == Relation.SUBTYPES) {
                    findSubtypes(file, type, places);
                } else {
                    new UseFilter(qualified, type, file.task()).collect(file, places);
                }
                found.put(file.skeleton().file.path(), List.copyOf(places));
            }
        });
        return found;
    }

    private static void findSubtypes(AttributedFile file, TypeElement wanted, Set<Occurrence> places) {
        file.forEachClass((path, type) -> {
            Supertypes supertypes = Supertypes.of(type);
            boolean inherits = supertypes.known().contains(wanted)
                    || wanted.getQualifiedName().contentEquals("java.lang.Object");
            // A final class has no subclasses, so an unresolved supertype cannot be one.
            boolean mayInherit =
                    supertypes.unknown() != null && !wanted.getModifiers().contains(Modifier.FINAL);
            if (!type.equals(wanted) && (inherits || mayInherit)) {
                places.add(nameOf(path, file, inherits ? null : supertypes.unknown()));
            }
        });
    }

    /** Returns the place of a class's name. For an anonymous class that is the name after {@code new}, or its enum constant. */
    private static Occurrence nameOf(TreePath path, AttributedFile file, @Nullable String unresolved) {
        Tree declaration = path.getLeaf();
        if (path.getParentPath().getLeaf() instanceof NewClassTree creation) {
            if (file.isWritten(creation.getIdentifier())) {
                return new Occurrence(
                        file.start(creation.getIdentifier()), file.end(creation.getIdentifier()), unresolved);
            }
            declaration = path.getParentPath().getParentPath().getLeaf();
        }
        Map.Entry<Integer, String> name = file.skeleton().declaredNames.ceilingEntry(file.start(declaration));
        int start = name == null ? file.start(declaration) : name.getKey();
        return new Occurrence(start, start + (name == null ? 0 : OsStrings.encode(name.getValue()).length), unresolved);
    }

    @Override
    public String toString() {
        return (relation == Relation.USES ? "uses of " : "subtypes of ") + symbol;
    }
}
