package dev.greph.internal.lang.java.symbols.rename;

import com.sun.source.util.JavacTask;
import dev.greph.internal.lang.java.symbols.AttributedFile;
import dev.greph.internal.lang.java.symbols.Attribution;
import dev.greph.internal.lang.java.symbols.CompileError;
import dev.greph.internal.lang.java.symbols.JavaFile;
import dev.greph.internal.lang.java.symbols.NameScanner;
import dev.greph.internal.lang.java.symbols.NameUse.Role;
import dev.greph.internal.lang.java.symbols.Skeleton;
import dev.greph.internal.lang.java.types.Supertypes;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** What the names in some files stand for, which methods override which, and where the compiler finds errors. */
final class Meanings {
    /** A name, as {@link NameUse} has it, with a target that outlasts the compilation. */
    record Name(
            int start,
            int end,
            String text,
            Role role,
            @Nullable Declaration target,
            int qualifierStart) {}

    /** In a class, one method overrides or implements another. A record's accessor counts as overriding its component. */
    record Overriding(Declaration type, Declaration method, Declaration overridden) {}

    /** Where a class is declared. */
    record Site(JavaFile file, int offset) {}

    final Map<JavaFile, List<Name>> names = new LinkedHashMap<>();
    final Map<Overriding, Site> overridings = new LinkedHashMap<>();

    /** For each instance method of a class with a supertype that cannot be resolved, the name of that supertype. */
    final Map<Declaration, String> mayOverrideUnknown = new HashMap<>();

    final List<CompileError> errors;

    final Predicate<String> wanted;

    /** Attributes some files, and records the names and the methods that pass a test. */
    Meanings(List<Skeleton> skeletons, Predicate<String> wanted, Attribution attribution) throws IOException {
        this.wanted = wanted;
        errors = attribution.attribute(skeletons, this::record);
    }

    private void record(AttributedFile file) {
        Map<Element, Declaration> known = new HashMap<>();
        Function<Element, Declaration> describe = element -> known.computeIfAbsent(
                element, key -> Declaration.of(key, file.task().getTypes()));
        List<Name> found = new ArrayList<>();
        NameScanner.scan(
                file,
                wanted,
                use -> found.add(new Name(
                        use.start(),
                        use.end(),
                        use.text(),
                        use.role(),
                        use.target() == null ? null : describe.apply(use.target()),
                        use.qualifierStart())));
        names.put(file.skeleton().file, found);
        file.forEachClass((path, type) -> recordOverridings(
                type, new Site(file.skeleton().file, file.start(path.getLeaf())), file.task(), describe));
    }

    /** Records a class's overridings. It may join two inherited methods, as when its superclass implements its interface's. */
    private void recordOverridings(
            TypeElement type, Site site, JavacTask task, Function<Element, Declaration> describe) {
        Elements elements = task.getElements();
        Supertypes supertypes = Supertypes.of(type);
        Set<TypeElement> owners = new LinkedHashSet<>(supertypes.known());
        owners.add(elements.getTypeElement("java.lang.Object"));
        Map<String, List<ExecutableElement>> byName = new HashMap<>();
        for (TypeElement owner : owners) {
            for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
                String name = method.getSimpleName().toString();
                if (wanted.test(name)
                        && Collections.disjoint(method.getModifiers(), Set.of(Modifier.STATIC, Modifier.PRIVATE))) {
                    byName.computeIfAbsent(name, key -> new ArrayList<>()).add(method);
                    if (supertypes.unknown() != null) {
                        mayOverrideUnknown.put(describe.apply(method), supertypes.unknown());
                    }
                }
            }
        }
        for (List<ExecutableElement> methods : byName.values()) {
            for (ExecutableElement method : methods) {
                for (ExecutableElement other : methods) {
                    if (!method.equals(other)
                            && (elements.overrides(method, other, type)
                                    || areMerged(method, other, type, task.getTypes()))) {
                        overridings.putIfAbsent(
                                new Overriding(describe.apply(type), describe.apply(method), describe.apply(other)),
                                site);
                    }
                }
            }
        }
        for (RecordComponentElement component : type.getRecordComponents()) {
            if (component.getAccessor() != null
                    && wanted.test(component.getSimpleName().toString())) {
                overridings.put(
                        new Overriding(
                                describe.apply(type),
                                describe.apply(component.getAccessor()),
                                describe.apply(component)),
                        site);
            }
        }
    }

    /**
     * Whether two methods with one signature are one in a type that inherits both, though neither overrides. That holds
     * for abstract methods; if one is a default method, they clash unless a third overrides both.
     */
    private static boolean areMerged(ExecutableElement one, ExecutableElement other, TypeElement type, Types types) {
        Predicate<ExecutableElement> mayMerge = method -> !type.equals(method.getEnclosingElement())
                && (method.isDefault()
                        || method.getModifiers().containsAll(Set.of(Modifier.ABSTRACT, Modifier.PUBLIC)));
        if (one.getParameters().size() != other.getParameters().size()
                || !mayMerge.test(one)
                || !mayMerge.test(other)) {
            return false;
        }
        Function<ExecutableElement, List<Declaration>> asInherited =
                method -> ((ExecutableType) types.asMemberOf((DeclaredType) type.asType(), method))
                        .getParameterTypes().stream()
                                .map(each -> Declaration.ofType(types.erasure(each), types))
                                .toList();
        return Declaration.of(one, types)
                        .parameters()
                        .equals(Declaration.of(other, types).parameters())
                || asInherited.apply(one).equals(asInherited.apply(other));
    }

    /**
     * Returns some declarations together with all that they override or are overridden by, directly or not. A method
     * outside the project is included, and leads no further: every class overrides {@code toString}.
     */
    Set<Declaration> familyOf(Collection<Declaration> members) {
        Map<Declaration, List<Declaration>> related = new HashMap<>();
        for (Overriding each : overridings.keySet()) {
            related.computeIfAbsent(each.method, key -> new ArrayList<>()).add(each.overridden);
            related.computeIfAbsent(each.overridden, key -> new ArrayList<>()).add(each.method);
        }
        Map<Declaration, Site> declared = declarations();
        Set<Declaration> family = new LinkedHashSet<>();
        Deque<Declaration> pending = new ArrayDeque<>(members);
        while (!pending.isEmpty()) {
            Declaration next = pending.removeFirst();
            if (family.add(next) && declared.containsKey(next)) {
                pending.addAll(related.getOrDefault(next, List.of()));
            }
        }
        return family;
    }

    /** Returns where the files declare each recorded name. A record's accessor is declared by its component, if not by itself. */
    Map<Declaration, Site> declarations() {
        Map<Declaration, Site> sites = new HashMap<>();
        names.forEach((file, found) -> found.stream()
                .filter(name -> name.role == Role.DECLARATION && name.target != null)
                .forEach(name -> sites.putIfAbsent(name.target, new Site(file, name.start))));
        for (Overriding each : overridings.keySet()) {
            if (each.overridden.kind() == Declaration.Kind.FIELD && sites.containsKey(each.overridden)) {
                sites.putIfAbsent(each.method, sites.get(each.overridden));
            }
        }
        return sites;
    }
}
