package dev.greph.internal.lang.java.symbols.rename;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.lang.java.imports.JavaNames;
import dev.greph.internal.lang.java.symbols.CompileError;
import dev.greph.internal.lang.java.symbols.JavaFile;
import dev.greph.internal.lang.java.symbols.NameUse.Role;
import dev.greph.internal.lang.java.symbols.rename.Meanings.Name;
import dev.greph.internal.lang.java.symbols.rename.Meanings.Overriding;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Compares what the names referred to before a rename with what they refer to in the edited files. */
final class RenameCheck {
    private final Renaming renaming;
    private final Map<JavaFile, EditedFile> edited;
    private final Map<JavaFile, EditedFile> byResult = new HashMap<>();
    private final Set<Conflict> conflicts = new LinkedHashSet<>();

    RenameCheck(Renaming renaming, Map<JavaFile, EditedFile> edited) {
        this.renaming = renaming;
        this.edited = edited;
        edited.values().forEach(file -> byResult.put(file.after(), file));
    }

    Collection<Conflict> compare(Meanings before, Meanings after) {
        compareErrors(before.errors, after.errors);
        before.names.forEach((file, names) -> {
            List<Name> now = after.names.get(resultOf(file));
            if (now != null) {
                compareNames(file, names, now);
            }
        });
        // Compare overriding only if there is no other conflict,
        // since a compile error or a changed name would be the root cause.
        if (conflicts.isEmpty()) {
            compareOverridings(before, after);
        }
        return conflicts;
    }

    private JavaFile resultOf(JavaFile file) {
        EditedFile result = edited.get(file);
        return result == null ? file : result.after();
    }

    private int offsetAfter(JavaFile file, int offset) {
        EditedFile result = edited.get(file);
        return result == null ? offset : result.text().offsetAfter(offset);
    }

    /**
     * Adds a conflict at an offset in an edited file. It is reported at the original position, since the user has not
     * seen the edits.
     */
    private void conflictAfter(JavaFile file, int offset, String reason) {
        EditedFile original = byResult.get(file);
        conflicts.add(
                original == null
                        ? Conflict.at(file, offset, reason)
                        : Conflict.at(original.before(), original.text().offsetBefore(offset), reason));
    }

    private void compareErrors(List<CompileError> before, List<CompileError> after) {
        Set<List<Object>> known = new HashSet<>();
        before.forEach(error -> known.add(
                List.of(resultOf(error.file()).path(), offsetAfter(error.file(), error.offset()), error.code())));
        for (CompileError error : after) {
            if (!known.contains(List.of(error.file().path(), error.offset(), error.code()))) {
                conflictAfter(error.file(), error.offset(), "it would not compile: " + error.message());
            }
        }
    }

    private void compareNames(JavaFile file, List<Name> before, List<Name> after) {
        Map<Integer, Set<Declaration>> targets = new HashMap<>();
        for (Name name : after) {
            targets.computeIfAbsent(name.start(), key -> new HashSet<>()).add(name.target());
        }
        int codeStart = edited.containsKey(file) ? new JavaNames(file.parse()).importsEnd() : 0;
        for (Name name : before) {
            Declaration target = name.target();
            // Imports may have been reordered,
            // and one that has gone wrong shows as an error or in the names that need it.
            if (target == null
                    || target.kind() == Declaration.Kind.PACKAGE
                    || name.start() < codeStart
                    || name.role() == Role.JAVADOC) {
                continue;
            }
            // An annotation's element that was not written out is now inserted before the place that it had.
            int inserted = name.start() == name.end() && renaming.renamed.contains(target)
                    ? OsStrings.encode(renaming.newName + " = ").length
                    : 0;
            Set<Declaration> now = targets.getOrDefault(offsetAfter(file, name.start()) - inserted, Set.of());
            Declaration expected = renaming.apply(target);
            Conflict here = Conflict.at(file, name.start(), "");
            if (!now.contains(expected)
                    && conflicts.stream()
                            .noneMatch(each -> each.file().equals(here.file()) && each.line() == here.line())) {
                String meaning = now.stream()
                        .filter(Objects::nonNull)
                        .findFirst()
                        .map(RenameCheck::describe)
                        .orElse("something else");
                conflicts.add(Conflict.at(
                        file,
                        name.start(),
                        "`" + expected.name() + "` would mean " + meaning + ", and not " + describe(expected)));
            }
        }
    }

    private static String describe(Declaration declaration) {
        return declaration.kind() == Declaration.Kind.OTHER
                ? "the local `" + declaration + "`"
                : declaration.toString();
    }

    private void compareOverridings(Meanings before, Meanings after) {
        Set<Overriding> expected = new HashSet<>();
        before.overridings.forEach((old, site) -> {
            var mapped = new Overriding(
                    renaming.apply(old.type()), renaming.apply(old.method()), renaming.apply(old.overridden()));
            expected.add(mapped);
            if (after.names.containsKey(resultOf(site.file())) && !after.overridings.containsKey(mapped)) {
                conflicts.add(Conflict.at(
                        site.file(),
                        site.offset(),
                        mapped.method() + " would no longer override " + mapped.overridden()));
            }
        });
        after.overridings.forEach((now, site) -> {
            if (!expected.contains(now)) {
                conflictAfter(site.file(), site.offset(), now.method() + " would override " + now.overridden());
            }
        });
    }
}
