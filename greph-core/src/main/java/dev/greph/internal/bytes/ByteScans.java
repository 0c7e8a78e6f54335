package dev.greph.internal.bytes;

/** Finds and counts single bytes. */
public final class ByteScans {
    /** The host opts in with {@code --add-modules jdk.incubator.vector}, since vectors are slow until compiled. */
    static final Kernels KERNELS = choose();

    static final boolean VECTORIZED = !(KERNELS instanceof PortableKernels);

    private ByteScans() {}

    private static Kernels choose() {
        if (!hasVectorModule()) {
            return new PortableKernels();
        }
        try {
            return Class.forName("dev.greph.internal.bytes.VectorKernels")
                    .asSubclass(Kernels.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException | LinkageError e) {
            // The processor has no vectors worth using, or the incubating API has changed incompatibly.
            return new PortableKernels();
        }
    }

    /** Avoids {@link ModuleLayer#findModule}, which would load the JDK's stream classes and so slow down start-up. */
    private static boolean hasVectorModule() {
        for (Module module : ModuleLayer.boot().modules()) {
            if (module.getName().equals("jdk.incubator.vector")) {
                return true;
            }
        }
        return false;
    }

    /** Returns the first index of a byte in the range, or -1. */
    public static int indexOf(byte[] bytes, int from, int to, byte wanted) {
        return KERNELS.indexOf(bytes, from, to, wanted);
    }

    /**
     * Returns the last index of a byte in the range, or -1. It is used to find line starts, which are too close for
     * vectors to pay off.
     */
    public static int lastIndexOf(byte[] bytes, int from, int to, byte wanted) {
        return PortableKernels.lastIndexOf(bytes, from, to, wanted);
    }

    /** Returns the first index in the range of a byte above 127, or -1. */
    public static int indexOfNonAscii(byte[] bytes, int from, int to) {
        return KERNELS.indexOfNonAscii(bytes, from, to);
    }

    public static int count(byte[] bytes, int from, int to, byte wanted) {
        return KERNELS.count(bytes, from, to, wanted);
    }

    /** Whether a range starts with some ASCII text. */
    public static boolean startsWith(byte[] bytes, int from, int to, String prefix) {
        for (int i = 0; i < prefix.length(); i++) {
            if (from + i >= to || bytes[from + i] != prefix.charAt(i)) {
                return false;
            }
        }
        return true;
    }
}
