package dev.greph.internal.lang.java.types;

import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells which module of the running JDK holds a package. */
final class JdkModules {
    private static final Map<String, String> BY_PACKAGE = new HashMap<>();

    private static final Set<String> EXPORTED = new HashSet<>();

    static {
        for (ModuleReference module : ModuleFinder.ofSystem().findAll()) {
            module.descriptor()
                    .packages()
                    .forEach(name -> BY_PACKAGE.put(name, module.descriptor().name()));
            module.descriptor().exports().stream()
                    .filter(export -> !export.isQualified())
                    .forEach(export -> EXPORTED.add(export.source()));
        }
    }

    private JdkModules() {}

    /** Whether a package is part of the JDK's API. */
    static boolean exports(String packageName) {
        return EXPORTED.contains(packageName);
    }

    static @Nullable String ownerOf(String packageName) {
        return BY_PACKAGE.get(packageName);
    }
}
