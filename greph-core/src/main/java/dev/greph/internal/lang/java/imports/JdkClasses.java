package dev.greph.internal.lang.java.imports;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Tells what a wildcard import from the JDK provides, by asking the runtime. No class is initialised. */
public final class JdkClasses {
    private static final int MAX_REMEMBERED = 10_000;
    private static final Map<String, Optional<Class<?>>> BY_NAME = new ConcurrentHashMap<>();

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
        return find(wildcard.owner()).isPresent()
                || ModuleLayer.boot().modules().stream()
                        .anyMatch(module -> module.getPackages().contains(wildcard.owner()));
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

    private static Optional<Class<?>> find(String name) {
        if (BY_NAME.size() > MAX_REMEMBERED) {
            BY_NAME.clear();
        }
        return BY_NAME.computeIfAbsent(name, JdkClasses::load);
    }

    private static Optional<Class<?>> load(String name) {
        try {
            return Optional.of(Class.forName(name, false, ClassLoader.getPlatformClassLoader()));
        } catch (ClassNotFoundException | LinkageError absent) {
            return Optional.empty();
        }
    }
}
