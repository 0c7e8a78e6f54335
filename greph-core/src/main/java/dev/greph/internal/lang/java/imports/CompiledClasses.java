package dev.greph.internal.lang.java.imports;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads the outlines of compiled classes by reflection. No class is initialized, so none of their code runs. */
final class CompiledClasses {
    static final CompiledClasses JDK = new CompiledClasses(ClassLoader.getPlatformClassLoader());

    /** The most lookups to remember. The JDK's instance lives as long as a server, and most of its entries are misses. */
    private static final int MAX_REMEMBERED = 10_000;

    final ClassLoader loader;
    private final Map<String, Optional<Class<?>>> classes = new ConcurrentHashMap<>();
    private final Map<Class<?>, ClassOutline> outlines = new ConcurrentHashMap<>();

    CompiledClasses(ClassLoader loader) {
        this.loader = loader;
    }

    /** Whether there is a class of some binary name, even if it cannot be loaded. */
    boolean has(String binaryName) {
        return loader.getResource(binaryName.replace('.', '/') + ".class") != null;
    }

    /** Returns a class by its binary name. */
    Optional<Class<?>> load(String binaryName) {
        if (classes.size() > MAX_REMEMBERED) {
            classes.clear();
        }
        return classes.computeIfAbsent(binaryName, name -> {
            try {
                return Optional.of(Class.forName(name, false, loader));
            } catch (ClassNotFoundException | LinkageError | SecurityException unreadable) {
                return Optional.empty();
            }
        });
    }

    @Nullable
    ClassOutline find(String binaryName) {
        try {
            return load(binaryName)
                    .map(type -> outlines.computeIfAbsent(type, ClassOutline::of))
                    .orElse(null);
        } catch (LinkageError | SecurityException needsMissingClass) {
            return null;
        }
    }
}
