package dev.greph.internal.files.io;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.Array;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Calls C functions through {@code java.lang.foreign}, which is reached by reflection because Java 17 lacks it. Pointers
 * are plain numbers. It is for fast paths only: each has a twin that needs none of this.
 */
public final class Foreign {
    private static final String PACKAGE = "java.lang.foreign.";
    private static final int FIRST_RELEASE = 22;

    private Foreign() {}

    /** Whether the JVM has the API and the host has allowed its use, so that using it prints no warning. */
    public static boolean isAvailable() {
        try {
            return Runtime.version().feature() >= FIRST_RELEASE
                    && List.of("amd64", "x86_64", "aarch64").contains(System.getProperty("os.arch"))
                    && (Boolean) Module.class.getMethod("isNativeAccessEnabled").invoke(Foreign.class.getModule());
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }

    private static Class<?> type(String name) throws ClassNotFoundException {
        return Class.forName(PACKAGE + name);
    }

    /** Returns a function of the C library as {@code (long, long, long, long) long}. It ignores spare arguments. */
    static MethodHandle libraryFunction(String name) throws ReflectiveOperationException {
        Class<?> linkerType = type("Linker");
        Object linker = linkerType.getMethod("nativeLinker").invoke(null);
        Object lookup = linkerType.getMethod("defaultLookup").invoke(linker);
        var symbol = (Optional<?>)
                type("SymbolLookup").getMethod("find", String.class).invoke(lookup, name);
        Object word = type("ValueLayout").getField("JAVA_LONG").get(null);
        var words = (Object[]) Array.newInstance(type("MemoryLayout"), 4);
        Arrays.fill(words, word);
        Class<?> descriptorType = type("FunctionDescriptor");
        Object descriptor = descriptorType
                .getMethod("of", type("MemoryLayout"), words.getClass())
                .invoke(null, word, words);
        Object options = Array.newInstance(type("Linker$Option"), 0);
        return (MethodHandle) linkerType
                .getMethod("downcallHandle", type("MemorySegment"), descriptorType, options.getClass())
                .invoke(linker, symbol.orElseThrow(() -> new NoSuchMethodException(name)), descriptor, options);
    }

    static long addressOf(ByteBuffer direct) throws ReflectiveOperationException {
        Class<?> segmentType = type("MemorySegment");
        Object segment = segmentType.getMethod("ofBuffer", Buffer.class).invoke(null, direct);
        return (Long) segmentType.getMethod("address").invoke(segment);
    }
}
