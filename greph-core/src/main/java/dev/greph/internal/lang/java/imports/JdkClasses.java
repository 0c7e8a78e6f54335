package dev.greph.internal.lang.java.imports;

import java.lang.module.ModuleDescriptor.Requires;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Tells what a wildcard import from the JDK provides, by asking the runtime. No class is initialised. */
public final class JdkClasses {
    private JdkClasses() {}

    /** Whether this runtime has a top-level class, given with its package. */
    public static boolean has(String name) {
        return find(name).isPresent();
    }

    /** Whether an import is a wildcard for a package or a class that this runtime has. */
    static boolean knows(Import wildcard) {
        if (!wildcard.isWildcard() || !wildcard.owner().startsWith("java")) {
            return false;
        }
        return find(wildcard.owner()).isPresent() || hasPackage(wildcard.owner());
    }

    static boolean hasPackage(String name) {
        return ModuleLayer.boot().modules().stream()
                .anyMatch(module -> isOfJdk(module) && module.getPackages().contains(name));
    }

    private static boolean isOfJdk(Module module) {
        return module.getName().startsWith("java.") || module.getName().startsWith("jdk.");
    }

    /** Whether a member of a class may be inherited or be a case label. It may, unless the class is the JDK's and rules it out. */
    static boolean mayNeedNoQualifier(String className, String member) {
        Class<?> type = find(className).orElse(null);
        // A member with a capital is a constant or a nested class.
        // The static methods of an interface are not inherited.
        return type == null
                || Character.isUpperCase(member.charAt(0))
                || Arrays.stream(type.getDeclaredConstructors())
                        .anyMatch(each ->
                                !Modifier.isFinal(type.getModifiers()) && !Modifier.isPrivate(each.getModifiers()));
    }

    static boolean hasPublic(String name) {
        return find(name).filter(type -> Modifier.isPublic(type.getModifiers())).isPresent();
    }

    /** Returns the packages that {@code import module} opens: those that a module exports, and those that it passes on. */
    static List<String> packagesOf(String moduleName) {
        // java.se passes java.base on only from Java 25, which is also the first to have such imports.
        List<String> packages = new ArrayList<>(moduleName.equals("java.se") ? packagesOf("java.base") : List.of());
        ModuleFinder.ofSystem()
                .find(moduleName)
                .map(ModuleReference::descriptor)
                .ifPresent(module -> {
                    module.exports().stream()
                            .filter(each -> !each.isQualified())
                            .forEach(each -> packages.add(each.source()));
                    module.requires().stream()
                            .filter(each -> each.modifiers().contains(Requires.Modifier.TRANSITIVE))
                            .forEach(each -> packages.addAll(packagesOf(each.name())));
                });
        return packages;
    }

    static boolean provides(Import wildcard, String name) {
        Class<?> owner = find(wildcard.owner()).orElse(null);
        if (owner == null) {
            return Character.isUpperCase(name.charAt(0))
                    && find(wildcard.owner() + "." + name).isPresent();
        }
        return Arrays.stream(owner.getMethods())
                        .anyMatch(method -> method.getName().equals(name))
                || Arrays.stream(owner.getFields())
                        .anyMatch(field -> field.getName().equals(name))
                || Arrays.stream(owner.getClasses())
                        .anyMatch(nested -> nested.getSimpleName().equals(name));
    }

    /** Returns a top-level class of this runtime, given with its package. It is not initialized. */
    public static Optional<Class<?>> find(String name) {
        return CompiledClasses.JDK.load(name);
    }
}
