package dev.greph.internal.files.io;

import java.lang.invoke.MethodHandle;
import java.nio.ByteBuffer;

/**
 * Calls C functions, which Java 17 to 21 cannot do. On Java 22 and newer, the class of the same name in {@code src/main/java22}
 * takes this one's place in the multi-release jar.
 */
@SuppressWarnings("DoNotCallSuggester") // Callers ask isAvailable() first.
final class Foreign {
    private Foreign() {}

    static boolean isAvailable() {
        return false;
    }

    static MethodHandle libraryFunction(String name) {
        throw new UnsatisfiedLinkError(name + " needs Java 22");
    }

    static long addressOf(ByteBuffer direct) {
        throw new UnsupportedOperationException("the address of " + direct + " needs Java 22");
    }
}
