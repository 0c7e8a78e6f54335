package dev.greph.internal.files.io;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.nio.ByteBuffer;
import java.util.List;

/** Calls C functions on Java 22 and newer. Pointers are plain numbers, so that callers compile for Java 17. */
final class Foreign {
    /** The processors whose calling conventions, structure layouts and flag values the callers know. */
    private static final List<String> PROCESSORS = List.of("amd64", "x86_64", "aarch64");

    private Foreign() {}

    /** Whether the processor is known, and the host has allowed native access, so that using it prints no warning. */
    static boolean isAvailable() {
        return PROCESSORS.contains(System.getProperty("os.arch"))
                && Foreign.class.getModule().isNativeAccessEnabled();
    }

    /**
     * Returns a function of the C library as {@code (long, long, long, long) long}. A function with fewer parameters ignores
     * the rest, and sharing one signature lets the JVM generate one stub for all.
     */
    @SuppressWarnings("restricted")
    static MethodHandle libraryFunction(String name) {
        Linker linker = Linker.nativeLinker();
        MemorySegment function = linker.defaultLookup().find(name).orElse(null);
        if (function == null) {
            throw new UnsatisfiedLinkError("the C library has no " + name);
        }
        ValueLayout word = ValueLayout.JAVA_LONG;
        return linker.downcallHandle(function, FunctionDescriptor.of(word, word, word, word, word));
    }

    static long addressOf(ByteBuffer direct) {
        return MemorySegment.ofBuffer(direct).address();
    }
}
