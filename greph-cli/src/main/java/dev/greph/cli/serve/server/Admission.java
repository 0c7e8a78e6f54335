package dev.greph.cli.serve.server;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides whom the server serves: only a client for which it would do just what the client's own JVM would. */
final class Admission {
    /** A preloaded library, such as fakeroot's, can change what a process sees. */
    private static final String PRELOAD = "LD_PRELOAD";

    private static final String JAVA_OPTIONS = "GREPH_JAVA_OPTIONS";

    private final Map<String, String> environment;
    private final List<String> memoryOptions;

    /** Whether those options were meant for one search, which happened to start the server. */
    private final boolean inheritedItsMemory;

    private final ProcessInfo.@Nullable Rights rights;
    private final AtomicInteger strangersInARow = new AtomicInteger();

    /** Takes the server's own variables, and whether it started itself. */
    Admission(Map<String, String> environment, boolean automatic) throws IOException {
        this.environment = environment;
        memoryOptions = memoryOptionsIn(environment.getOrDefault(JAVA_OPTIONS, ""));
        inheritedItsMemory = automatic && !memoryOptions.isEmpty();
        rights = ProcessInfo.IS_DETAILED
                ? ProcessInfo.of(ProcessHandle.current().pid()).rights()
                : null;
    }

    /** Returns the request if the server may run it, or null. */
    @Nullable
    ClientRequest admit(List<String> fields, ProcessInfo client) {
        try {
            ClientRequest request = ClientRequest.of(fields, client);
            List<String> asked = memoryOptionsIn(request.variable(JAVA_OPTIONS));
            if (!hasOurRights(client, request) || (inheritedItsMemory && !asked.equals(memoryOptions))) {
                noteStranger();
                return null;
            }
            strangersInARow.set(0);
            // Whoever has run out of memory is told to ask for more, and the server must not stand in the way.
            boolean asksForOtherMemory = !asked.isEmpty() && !asked.equals(memoryOptions);
            return asksForOtherMemory || OwnProcess.isNeededBy(request) ? null : request;
        } catch (IOException forItsOwnJvmToReport) {
            return null;
        }
    }

    /** Does what {@link #admit} does, and keeps no note of it. */
    boolean rehearse(List<String> fields, ProcessInfo client) {
        try {
            ClientRequest request = ClientRequest.of(fields, client);
            return hasOurRights(client, request) && !OwnProcess.isNeededBy(request);
        } catch (IOException e) {
            return false;
        }
    }

    private boolean hasOurRights(ProcessInfo client, ClientRequest request) throws IOException {
        if (rights == null) {
            return true;
        }
        ProcessInfo.Rights theirs = client.rights();
        return theirs.access().equals(rights.access())
                && (!request.mayWriteFiles() || theirs.umask().equals(rights.umask()))
                && request.variable(PRELOAD).equals(environment.getOrDefault(PRELOAD, ""));
    }

    private static List<String> memoryOptionsIn(String options) {
        return options.isEmpty()
                ? List.of()
                : Stream.of(options.split("\\s+"))
                        .filter(option -> option.startsWith("-Xmx") || option.startsWith("-Xss"))
                        .toList();
    }

    /** Notes a client with other rights than the server's. */
    void noteStranger() {
        strangersInARow.incrementAndGet();
    }

    int strangersInARow() {
        return strangersInARow.get();
    }
}
