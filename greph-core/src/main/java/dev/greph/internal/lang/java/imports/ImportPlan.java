package dev.greph.internal.lang.java.imports;

import dev.greph.internal.lang.java.imports.DeclaredNames.DeclaredName;
import dev.greph.internal.lang.java.imports.DeclaredNames.Sort;
import dev.greph.internal.lang.java.imports.NameResolver.Inherited;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Decides whether a simple name can stand for a qualified one in a file, and collects the imports that this takes. */
final class ImportPlan {
    private static final List<Sort> VARIABLES_AND_TYPES = List.of(Sort.VARIABLE, Sort.TYPE);

    final Set<Import> removed = new HashSet<>();
    final Set<Import> added = new LinkedHashSet<>();

    private final JavaNames names;
    private final NameResolver resolver;
    private final UsedNames uses;

    /** The package or class that each short name has been given to. The name of a method ends in brackets here. */
    private final Map<String, String> ownersByShortName = new HashMap<>();

    ImportPlan(JavaNames names, NameResolver resolver, UsedNames uses) {
        this.names = names;
        this.resolver = resolver;
        this.uses = uses;
    }

    /** Whether a variable hides the package that a name starts with. Where only a type can stand, no variable does. */
    boolean isHiddenByVariable(String firstSegment, int node) {
        return names.tree.is(node, "field_access")
                && (names.declarations().inScope(firstSegment, false, node) != null
                        || !names.staticOwners(firstSegment).isEmpty()
                        || resolver.inherited(firstSegment, List.of(Sort.VARIABLE), node) != null);
    }

    /** Whether a simple name stands for a class already, with the imports that have been planned so far. */
    boolean isVisible(String owner, String simple, int node) {
        return owner.equals(ownersByShortName.get(simple)) || makeVisible(owner, simple, false, node);
    }

    /** Makes a simple name stand for a class or a field of some owner at a node, or returns false if it cannot. */
    boolean makeVisible(String owner, String simple, boolean mayImport, int node) {
        Inherited inherited = resolver.inherited(simple, VARIABLES_AND_TYPES, node);
        DeclaredName declared = names.declarations().inScope(simple, false, node);
        if (inherited != null) {
            return inherited.isStatic() && inherited.heirs().contains(owner);
        } else if (declared != null) {
            return owner.equals(names.ownerOf(declared));
        }
        for (Import each : names.imports.values()) {
            if (each.member().equals(simple) && each.owner().equals(owner)) {
                return claim(simple, owner) && require(each);
            }
        }
        if (!mayImport || isImportedOtherwise(simple, owner)) {
            return false;
        } else if (needsNoImport(owner, simple)) {
            var wildcard = new Import(false, owner, "*");
            return claim(simple, owner) && (!names.imports.containsValue(wildcard) || require(wildcard));
        }
        // An import would change the meaning of the name where the file uses it already.
        return !uses.namesTypeOrVariable(simple)
                && !owner.equals("java.lang")
                && claim(simple, owner)
                && require(new Import(false, owner, simple));
    }

    /** Whether a class goes by its simple name through the file's package, or through a wildcard that no other one clashes with. */
    private boolean needsNoImport(String packageName, String simple) {
        if (packageName.equals(names.packageName())) {
            return true;
        }
        boolean isOpen = names.isOpen(packageName);
        if ((!isOpen && !names.packagesOfModules().contains(packageName)) || resolver.packageHas(simple)) {
            return false;
        }
        List<String> offering = resolver.offering(simple);
        // If the file uses the name and compiles, then no two wildcards offer it.
        return offering.stream().allMatch(packageName::equals)
                && ((isOpen && uses.namesTypeOrVariable(simple)) || !resolver.hasOpaqueWildcardBesides(packageName));
    }

    /** Makes the simple name of a static method or field stand for it at a node, or returns false if it cannot. */
    boolean makeMemberVisible(Import single, boolean isMethod, int node) {
        String name = single.member();
        Inherited inherited = resolver.inherited(name, isMethod ? List.of(Sort.METHOD) : VARIABLES_AND_TYPES, node);
        if (inherited != null) {
            return inherited.isStatic() && inherited.declarer().equals(single.owner());
        }
        var wildcard = new Import(true, single.owner(), "*");
        boolean hasSingle = names.imports.containsValue(single);
        // Beside another static wildcard, the name could be ambiguous or mean another overload.
        boolean hasWildcard = names.imports.containsValue(wildcard)
                && (isMethod || resolver.offering(name).stream().allMatch(single.owner()::equals));
        boolean isUsed = isMethod ? uses.callsMethod(name) : uses.namesTypeOrVariable(name);
        return names.declarations().inScope(name, isMethod, node) == null
                && (hasSingle || (!isImportedOtherwise(name, single.owner()) && (hasWildcard || !isUsed)))
                && claim(isMethod ? name + "()" : name, single.owner())
                && require(hasWildcard && !hasSingle ? wildcard : single);
    }

    private boolean isImportedOtherwise(String simple, String owner) {
        return names.imports.values().stream()
                .anyMatch(
                        each -> each.member().equals(simple) && !each.owner().equals(owner) && !removed.contains(each));
    }

    /** Gives a short name to an owner, and returns false if another owner has it already. */
    private boolean claim(String shortName, String owner) {
        return ownersByShortName.computeIfAbsent(shortName, key -> owner).equals(owner);
    }

    /** Keeps an import or adds it, and returns true. */
    private boolean require(Import needed) {
        removed.remove(needed);
        if (!names.imports.containsValue(needed)) {
            added.add(needed);
        }
        return true;
    }
}
