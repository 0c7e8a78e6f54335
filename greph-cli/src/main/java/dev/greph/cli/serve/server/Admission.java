package dev.greph.cli.serve.server;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which clients the server serves: only those whose own JVM would have the server's rights and settings. */
final class Admission {
    /** A preloaded library, such as fakeroot's, can change what a process sees. */
    private static final String PRELOAD = "LD_PRELOAD";

    private final String preload;
    private final List<String> jvmSettings;

    /** Whether the server started itself, and so has the JVM options of whichever search happened to start it. */
    private final boolean automatic;

    private final ProcessInfo.@Nullable Rights rights;
    private final AtomicInteger refusalsInARow = new AtomicInteger();

    /** Takes the server's own environment. */
    Admission(Map<String, String> environment, boolean automatic) throws IOException {
        this.automatic = automatic;
        preload = environment.getOrDefault(PRELOAD, "");
        jvmSettings = jvmSettingsIn(environment);
        rights = ProcessInfo.HAS_PROC
                ? ProcessInfo.of(ProcessHandle.current().pid()).rights()
                : null;
    }

    /** Returns the request if the server may run it, or null. */
    @Nullable
    ClientRequest admit(List<String> fields, ProcessInfo client) {
        try {
            ClientRequest request = ClientRequest.of(fields, client);
            List<String> asked = jvmSettingsIn(request.environment());
            boolean sameSettings = asked.equals(jvmSettings);
            if (!hasOurRights(client, request) || (automatic && !jvmSettings.isEmpty() && !sameSettings)) {
                countRefusal();
                return null;
            }
            refusalsInARow.set(0);
            // A user who has run out of memory is told to ask for more, and must then get it.
            return sameSettings || asked.isEmpty() ? request : null;
        } catch (IOException forItsOwnJvmToReport) {
            return null;
        }
    }

    boolean hasOurRights(ProcessInfo client, ClientRequest request) throws IOException {
        if (rights == null) {
            return true;
        }
        ProcessInfo.Rights theirs = client.rights();
        return theirs.access().equals(rights.access())
                && (!request.mayWriteFiles() || theirs.umask().equals(rights.umask()))
                && request.environment().getOrDefault(PRELOAD, "").equals(preload);
    }

    /** Returns those options in {@code GREPH_JAVA_OPTIONS} that can change an answer: memory limits and properties. */
    private static List<String> jvmSettingsIn(Map<String, String> environment) {
        String options = environment.getOrDefault("GREPH_JAVA_OPTIONS", "");
        return options.isEmpty()
                ? List.of()
                : Stream.of(options.split("\\s+"))
                        .filter(option -> option.matches("-(Xmx|Xss|XX:Max(RAM|HeapSize)|D(?!greph\\.server\\.)).*"))
                        .toList();
    }

    /** Counts a client that was turned away because its rights or settings differ from the server's. */
    void countRefusal() {
        refusalsInARow.incrementAndGet();
    }

    int refusalsInARow() {
        return refusalsInARow.get();
    }
}
