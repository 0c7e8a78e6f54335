package dev.greph.internal.code.tree;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.nio.ByteOrder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.treesitter.TSTree;

/** Reads the parser's memory, where the JVM allows that without printing a warning. */
final class NativeMemory {
    private static final int FIRST_RELEASE_THAT_WARNS = 24;
    private static final @Nullable MethodHandle GET_LONG = accessor("getLong", long.class);
    private static final @Nullable MethodHandle GET_INT = accessor("getInt", int.class);
    private static final @Nullable MethodHandle GET_CHAR = accessor("getChar", char.class);
    private static final @Nullable MethodHandle TREE_ADDRESS = treeAddress();

    private NativeMemory() {}

    static boolean isReadable() {
        boolean silent = Runtime.version().feature() < FIRST_RELEASE_THAT_WARNS
                || "allow".equals(System.getProperty("sun.misc.unsafe.memory.access"));
        return silent
                && GET_LONG != null
                && TREE_ADDRESS != null
                && ByteOrder.nativeOrder().equals(ByteOrder.LITTLE_ENDIAN);
    }

    private static @Nullable MethodHandle accessor(String name, Class<?> type) {
        try {
            Field instance = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            return MethodHandles.lookup().bind(instance.get(null), name, MethodType.methodType(type, long.class));
        } catch (ReflectiveOperationException | RuntimeException e) {
            return null;
        }
    }

    private static @Nullable MethodHandle treeAddress() {
        try {
            return MethodHandles.privateLookupIn(TSTree.class, MethodHandles.lookup())
                    .findVirtual(TSTree.class, "getPtr", MethodType.methodType(long.class));
        } catch (ReflectiveOperationException e) {
            return null;
        }
    }

    static long addressOf(TSTree tree) {
        try {
            return (long) Objects.requireNonNull(TREE_ADDRESS).invokeExact(tree);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    static long longAt(long address) {
        try {
            return (long) Objects.requireNonNull(GET_LONG).invokeExact(address);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    static int intAt(long address) {
        try {
            return (int) Objects.requireNonNull(GET_INT).invokeExact(address);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    static int charAt(long address) {
        try {
            return (char) Objects.requireNonNull(GET_CHAR).invokeExact(address);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }
}
