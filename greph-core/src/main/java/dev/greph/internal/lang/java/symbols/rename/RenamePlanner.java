package dev.greph.internal.lang.java.symbols.rename;

import static dev.greph.internal.lang.java.imports.JavaNames.lastPart;

import com.sun.source.util.JavacTask;
import dev.greph.code.QueryException;
import dev.greph.internal.lang.java.imports.JavaNames;
import dev.greph.internal.lang.java.symbols.Attribution;
import dev.greph.internal.lang.java.symbols.JavaFile;
import dev.greph.internal.lang.java.symbols.NameUse.Role;
import dev.greph.internal.lang.java.symbols.Skeleton;
import dev.greph.internal.lang.java.symbols.SymbolName;
import dev.greph.internal.lang.java.symbols.WordFinder;
import dev.greph.internal.lang.java.symbols.rename.Meanings.Name;
import dev.greph.internal.lang.java.types.Supertypes;
import dev.greph.rewrite.Edit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Plans one rename or move over all the files of a project. */
public final class RenamePlanner {
    private final List<JavaFile> files;
    private final Set<JavaFile> named;
    private final Attribution attribution;
    private final Map<JavaFile, Header> headers = new HashMap<>();
    private final Set<Conflict> conflicts = new LinkedHashSet<>();
    private boolean meetsUnresolved;

    /**
     * A planned rename. If there is a conflict, there are no edits.
     *
     * @param oldSpellings the words that strings and other files would use for the symbol, and that are not changed there
     * @param causes for conflicts about names that cannot be resolved, the reasons that are known
     * @param movedDirectories for a package, the new place of each of its directories
     */
    public record PlannedRename(
            List<EditedFile> edits,
            List<Conflict> conflicts,
            List<String> causes,
            List<String> oldSpellings,
            Map<Path, Path> movedDirectories) {}

    /**
     * Makes a planner for a project.
     *
     * @param named those of its files that lie in the paths that the user has given
     */
    public RenamePlanner(List<JavaFile> files, Set<JavaFile> named, Attribution attribution) {
        this.files = files;
        this.named = named;
        this.attribution = attribution;
    }

    private Header headerOf(JavaFile file) {
        return headers.computeIfAbsent(file, Header::of);
    }

    private Stream<JavaFile> holding(Collection<String> words) {
        var finder = new WordFinder(words);
        return files.stream()
                .filter(file -> !file.isModuleDeclaration()
                        && finder.occursIn(file.text().bytes()));
    }

    private List<JavaFile> filesIn(String packageName, boolean withSubpackages) {
        return (packageName.isEmpty()
                        ? files.stream().filter(file -> !file.isModuleDeclaration())
                        : holding(List.of(lastPart(packageName))))
                .filter(file -> {
                    String own = headerOf(file).packageName();
                    return own.equals(packageName) || (withSubpackages && own.startsWith(packageName + "."));
                })
                .toList();
    }

    /** Plans the rename, or throws {@link QueryException} if the symbol or its new name makes no sense. */
    public PlannedRename plan(SymbolName given, String to) throws IOException {
        if (!SourceVersion.isName(to)) {
            throw new QueryException("`" + to + "` is not a valid Java name");
        }
        List<JavaFile> inPackage = given.member().isEmpty() ? filesIn(given.type(), true) : List.of();
        if (!inPackage.isEmpty()) {
            return movePackage(given.type(), to, inPackage);
        }
        SymbolName symbol = attribution.qualify(given, files);
        Target target =
                attribution.resolve(symbol, lastPart(to), files, (found, task) -> Target.of(found, lastPart(to), task));
        Declaration first = target.declarations().get(0);
        String qualifier = to.contains(".") ? to.substring(0, to.lastIndexOf('.')) : first.qualifier();
        if (first.name().equals("<init>")) {
            throw new QueryException("a constructor has the name of its class; rename " + symbol.type());
        } else if (!qualifier.equals(first.qualifier()) && !first.isTopLevelType()) {
            throw new QueryException(
                    "only a top-level class or a package can be moved; give " + symbol + " a simple name");
        } else if (qualifier.equals(first.qualifier()) && lastPart(to).equals(first.name())) {
            throw new QueryException(symbol + " has that name already");
        }
        refuseNamesakes(first);
        return qualifier.equals(first.qualifier())
                ? rename(target, lastPart(to))
                : moveClass(first, qualifier, lastPart(to));
    }

    /** A name cannot tell two classes apart, so all would change. The user can have meant that only within the given paths. */
    private void refuseNamesakes(Declaration symbol) {
        Declaration type = symbol.topLevelType();
        List<JavaFile> declaring = files.stream()
                .filter(file -> file.stem().equals(type.name())
                        && headerOf(file).packageName().equals(type.qualifier()))
                .toList();
        for (JavaFile file : declaring) {
            if (declaring.size() > 1 && !named.contains(file)) {
                conflicts.add(Conflict.at(
                        file, 0, type + " is declared here too; to change every copy, give a path that has them all"));
            }
        }
    }

    /**
     * What a symbol's name stands for.
     *
     * @param isPrivate whether no other file can use it
     * @param mayHide whether its class may inherit a member with its old or its new name. Even a private field would hide that.
     * @param generatesNames whether Lombok may derive the names of methods from its name
     */
    private record Target(List<Declaration> declarations, boolean isPrivate, boolean mayHide, boolean generatesNames) {
        static Target of(List<Element> elements, String newName, JavacTask task) {
            Element first = elements.get(0);
            Element owner = Declaration.ownerOf(first);
            boolean isPrivate = owner.getKind() != ElementKind.RECORD
                    && elements.stream().allMatch(each -> each.getModifiers().contains(Modifier.PRIVATE));
            boolean generatesNames = first.getKind() == ElementKind.FIELD
                    && (first.getModifiers().contains(Modifier.STATIC) ? Stream.of(first) : Stream.of(first, owner))
                            .flatMap(each -> each.getAnnotationMirrors().stream())
                            .map(annotation -> annotation.getAnnotationType().toString())
                            .anyMatch(
                                    name -> name.matches(
                                            "lombok\\.(experimental\\.)?(Data|Value|Getter|Setter|With|(Super)?Builder|FieldNameConstants)"));
            return new Target(
                    elements.stream()
                            .map(each -> Declaration.of(each, task.getTypes()))
                            .toList(),
                    isPrivate,
                    !(owner instanceof TypeElement type)
                            || mayInherit(type, List.of(first.getSimpleName().toString(), newName)),
                    generatesNames);
        }

        private static boolean mayInherit(TypeElement type, List<String> names) {
            Supertypes supertypes = Supertypes.of(type);
            return supertypes.unknown() != null
                    || supertypes.known().stream()
                            .filter(each -> !each.equals(type))
                            .flatMap(each -> each.getEnclosedElements().stream())
                            .anyMatch(member -> !(member instanceof ExecutableElement)
                                    && names.contains(member.getSimpleName().toString()));
        }
    }

    private PlannedRename rename(Target target, String newName) throws IOException {
        Declaration first = target.declarations().get(0);
        Set<String> names = Set.of(first.name(), newName);
        Set<String> words = new HashSet<>(names);
        if (first.kind() == Declaration.Kind.METHOD && names.contains("value")) {
            // An annotation may use its element `value` without naming it.
            words.add(Objects.requireNonNull(first.owner()).name());
        }
        Set<JavaFile> withNewName = holding(List.of(newName)).collect(Collectors.toSet());
        var finder = new WordFinder(words);
        Map<JavaFile, Skeleton> affected = new LinkedHashMap<>();
        holding(words)
                .filter(file -> !target.isPrivate() || target.mayHide() || declares(file, first))
                .filter(file -> Skeleton.mentions(file, finder))
                .forEach(file -> affected.put(file, Skeleton.around(file, finder, false)));
        Set<JavaFile> joining = first.kind() == Declaration.Kind.TYPE || target.isPrivate()
                ? Set.of()
                : filesThatJoinTypes(affected.keySet(), first.name());
        joining.forEach(file -> affected.computeIfAbsent(file, key -> Skeleton.around(file, finder, false)));
        Attribution focused = attribution.focusedOn(affected.values(), names);
        var before = new Meanings(List.copyOf(affected.values()), names::contains, focused);
        var renaming = new Renaming(newName);
        renaming.renamed.addAll(before.familyOf(target.declarations()));
        findObstacles(before, renaming, target);
        Map<JavaFile, EditedFile> edited = edit(before, renaming, Map.of());
        // A file that is not edited, and lacks the new name, can be affected only through its supertypes.
        affected.keySet()
                .removeIf(file -> !edited.containsKey(file) && !withNewName.contains(file) && !joining.contains(file));
        confirm(before, renaming, edited, affected, file -> Skeleton.around(file, finder, false), focused);
        return outcome(edited, List.of(first.name()), Map.of());
    }

    private boolean declares(JavaFile file, Declaration member) {
        Header header = headerOf(file);
        return header.topLevelTypes().stream()
                .anyMatch(type -> member.toString().startsWith(JavaNames.qualify(header.packageName(), type)));
    }

    /**
     * Returns the files with a class that has several supertypes, one of which descends from a class that declares a method in
     * some given files. Such a class can make a method of one supertype implement that of another, without mentioning either.
     * So can Lombok, with a method that it generates.
     */
    private Set<JavaFile> filesThatJoinTypes(Set<JavaFile> given, String method) {
        Set<JavaFile> joining = new LinkedHashSet<>();
        Set<String> seen = new HashSet<>();
        Set<String> frontier = given.stream()
                .flatMap(file -> headerOf(file).types().stream())
                .filter(type -> type.methods().contains(method))
                .map(Header.ClassHeader::name)
                .collect(Collectors.toSet());
        Set<JavaFile> withLombok = holding(List.of("lombok")).collect(Collectors.toSet());
        while (!frontier.isEmpty()) {
            seen.addAll(frontier);
            Set<String> next = new HashSet<>();
            var finder = new WordFinder(frontier);
            for (JavaFile file : files) {
                if (!headers.containsKey(file) && !finder.occursIn(file.text().bytes())) {
                    continue;
                }
                for (Header.ClassHeader each : headerOf(file).types()) {
                    if (!Collections.disjoint(each.parents(), frontier)) {
                        next.add(each.name());
                        if (each.parents().size() > 1 || withLombok.contains(file)) {
                            joining.add(file);
                        }
                    }
                }
            }
            next.removeAll(seen);
            frontier = next;
        }
        return joining;
    }

    private PlannedRename moveClass(Declaration type, String toPackage, String newName) throws IOException {
        List<JavaFile> siblings = filesIn(type.qualifier(), false);
        var renaming = new Renaming(newName);
        if (!newName.equals(type.name())) {
            renaming.renamed.add(type);
        }
        for (JavaFile file : siblings) {
            if (headerOf(file).topLevelTypes().contains(type.name())) {
                if (!file.stem().equals(type.name())
                        && headerOf(file).topLevelTypes().size() > 1) {
                    conflicts.add(Conflict.at(
                            file, 0, type + " shares this file with other classes; give it a file of its own first"));
                }
                renaming.move(file, headerOf(file), toPackage);
            }
        }
        if (renaming.movedFiles.isEmpty()) {
            throw outside(type);
        }
        if (siblings.stream()
                .allMatch(file -> renaming.movedFiles.containsKey(file)
                        || headerOf(file).topLevelTypes().isEmpty())) {
            renaming.vacatedPackages.put(type.qualifier(), toPackage);
        }
        List<JavaFile> newSiblings = filesIn(toPackage, false);
        Map<String, String> newPackages = newSiblings.isEmpty() ? Map.of(type.qualifier(), toPackage) : Map.of();
        List<String> spellings =
                new ArrayList<>(List.of(type.toString(), type.toString().replace('.', '/')));
        spellings.addAll(renaming.renamed.isEmpty() ? List.of() : List.of(type.name()));
        return outcome(
                move(renaming, new MoveScope(renaming, siblings, newSiblings), newPackages), spellings, Map.of());
    }

    private PlannedRename movePackage(String from, String to, List<JavaFile> members) throws IOException {
        if (to.equals(from)) {
            throw new QueryException("the package " + from + " has that name already");
        }
        var renaming = new Renaming(lastPart(to));
        Map<Path, Path> directories = new TreeMap<>();
        for (JavaFile file : members) {
            String own = headerOf(file).packageName();
            String fresh = to + own.substring(from.length());
            renaming.move(file, headerOf(file), fresh);
            renaming.vacatedPackages.put(own, fresh);
            Path directory = Objects.requireNonNull(file.path().getParent());
            directories.put(Renaming.directoryFor(directory, own, from), Renaming.directoryFor(directory, own, to));
        }
        directories.entrySet().removeIf(each -> each.getKey().equals(each.getValue()));
        return outcome(
                move(renaming, new MoveScope(renaming, List.of(), List.of()), Map.of()),
                List.of(from, from.replace('.', '/')),
                directories);
    }

    /** Plans a move, and compares every name in the code that it may affect. */
    private Map<JavaFile, EditedFile> move(Renaming renaming, MoveScope scope, Map<String, String> newPackages)
            throws IOException {
        Map<JavaFile, Skeleton> affected = new LinkedHashMap<>();
        files.stream().filter(scope::includes).forEach(file -> affected.put(file, scope.skeletonOf(file)));
        // A variable named like the start of the new package would hide that package.
        List<String> newNames = Stream.concat(renaming.movedFiles.values().stream(), Stream.of(renaming.newName))
                .flatMap(name -> Stream.of(name.split("\\.", -1)))
                .toList();
        Attribution focused = attribution.focusedOn(affected.values(), newNames);
        var before = new Meanings(List.copyOf(affected.values()), name -> true, focused);
        Set<String> movedNames =
                renaming.movedTypes.keySet().stream().map(JavaNames::lastPart).collect(Collectors.toSet());
        before.names.forEach((file, names) -> names.stream()
                .filter(name ->
                        name.target() == null && name.role() == Role.REFERENCE && movedNames.contains(name.text()))
                .forEach(name -> conflicts.add(unresolved(file, name))));
        Map<JavaFile, EditedFile> edited = edit(before, renaming, newPackages);
        confirm(before, renaming, edited, affected, scope::skeletonOf, focused);
        return edited;
    }

    private Conflict unresolved(JavaFile file, Name name) {
        meetsUnresolved = true;
        return Conflict.at(
                file,
                name.start(),
                "`" + name.text()
                        + "` cannot be resolved here, and may be a use; add what is missing to the class path");
    }

    private static QueryException outside(Declaration declaration) {
        return new QueryException(declaration + " is not declared in the project's sources, so it cannot be renamed");
    }

    /** Adds a conflict for each thing that makes it impossible to know or to change all the uses. */
    private void findObstacles(Meanings before, Renaming renaming, Target target) {
        Declaration first = target.declarations().get(0);
        boolean hasMethods = renaming.renamed.stream().anyMatch(each -> each.kind() == Declaration.Kind.METHOD);
        Map<Declaration, Meanings.Site> sites = before.declarations();
        before.names.forEach((file, names) -> {
            for (Name name : names) {
                if (name.target() == null) {
                    boolean fits = name.role() == Role.CALL
                            ? hasMethods
                            : name.role() != Role.REFERENCE || first.kind() != Declaration.Kind.METHOD;
                    if (fits && name.text().equals(first.name()) && (!target.isPrivate() || declares(file, first))) {
                        conflicts.add(unresolved(file, name));
                    }
                }
            }
        });
        Meanings.Site home = sites.get(first);
        if (home == null) {
            throw outside(first);
        }
        if (target.generatesNames()) {
            conflicts.add(Conflict.at(
                    home.file(),
                    home.offset(),
                    "Lombok derives the names of methods from this field's, and their uses cannot be renamed"));
        }
        for (Declaration member : renaming.renamed) {
            Meanings.Site site = sites.get(member);
            String unknown = before.mayOverrideUnknown.get(member);
            if (site == null) {
                Meanings.Site where = before.overridings.entrySet().stream()
                        .filter(each -> each.getKey().overridden().equals(member))
                        .sorted(Comparator.comparing(
                                each -> !each.getKey().method().equals(first)))
                        .map(each -> sites.getOrDefault(each.getKey().method(), each.getValue()))
                        .findFirst()
                        .orElse(home);
                conflicts.add(Conflict.at(
                        where.file(),
                        where.offset(),
                        "it is tied to " + member + ", which is outside the project's sources"));
            } else if (unknown != null) {
                meetsUnresolved = true;
                conflicts.add(Conflict.at(
                        site.file(),
                        site.offset(),
                        member + " may override a method of " + unknown + ", which cannot be resolved"));
            }
        }
    }

    private Map<JavaFile, EditedFile> edit(Meanings before, Renaming renaming, Map<String, String> newPackages) {
        Map<JavaFile, EditedFile> edited = new LinkedHashMap<>();
        for (JavaFile file : files) {
            List<Name> names = before.names.get(file);
            List<Edit> edits = file.isModuleDeclaration()
                    ? new ModuleRenamer(file, renaming).edits(newPackages)
                    : names == null ? List.of() : new FileRenamer(file, names, renaming).edits();
            if (!edits.isEmpty()) {
                Path path = file.isModuleDeclaration() ? file.path() : renaming.pathOf(file, headerOf(file));
                edited.put(file, EditedFile.of(file, edits, path));
            }
        }
        return edited;
    }

    /** Has the compiler read the edited files, and adds a conflict for each name that no longer means what it did. */
    private void confirm(
            Meanings before,
            Renaming renaming,
            Map<JavaFile, EditedFile> edited,
            Map<JavaFile, Skeleton> affected,
            Function<JavaFile, Skeleton> skeletons,
            Attribution focused)
            throws IOException {
        Set<Path> staying = files.stream()
                .filter(file -> !edited.containsKey(file))
                .map(JavaFile::path)
                .collect(Collectors.toSet());
        for (EditedFile file : edited.values()) {
            if (!staying.add(file.after().path())) {
                conflicts.add(Conflict.at(
                        file.before(),
                        0,
                        "it would take the place of " + file.after().path().getFileName() + " in its new directory"));
            }
        }
        if (conflicts.isEmpty()) {
            List<Skeleton> results = new ArrayList<>();
            affected.forEach((file, old) -> results.add(
                    edited.containsKey(file) ? skeletons.apply(edited.get(file).after()) : old));
            var after = new Meanings(
                    results,
                    before.wanted,
                    focused.seeing(
                            edited.values().stream().map(EditedFile::after).toList()));
            conflicts.addAll(new RenameCheck(renaming, edited).compare(before, after));
        }
    }

    private PlannedRename outcome(
            Map<JavaFile, EditedFile> edited, List<String> oldSpellings, Map<Path, Path> movedDirectories) {
        List<Conflict> sorted = conflicts.stream()
                .sorted(Comparator.comparing(Conflict::file).thenComparingInt(Conflict::line))
                .toList();
        return sorted.isEmpty()
                ? new PlannedRename(List.copyOf(edited.values()), List.of(), List.of(), oldSpellings, movedDirectories)
                : new PlannedRename(
                        List.of(), sorted, meetsUnresolved ? attribution.causes() : List.of(), List.of(), Map.of());
    }
}
