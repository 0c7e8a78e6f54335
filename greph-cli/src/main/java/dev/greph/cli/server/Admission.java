package dev.greph.cli.server;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Decides whom the server serves: only a client for which it would do just what the client's own JVM would. */
final class Admission {
    /** A preloaded library, such as fakeroot's, can change what a process sees. */
    private static final String PRELOAD = "LD_PRELOAD";

    private static final String JAVA_OPTIONS = "GREPH_JAVA_OPTIONS";

    private final Map<String, String> environment;
    private final ProcessView.@Nullable Rights rights;
    private final AtomicInteger strangersInARow = new AtomicInteger();

    /** Takes the server's own variables. */
    Admission(Map<String, String> environment) throws IOException {
        this.environment = environment;
        rights = ProcessView.IS_DETAILED
                ? ProcessView.of(ProcessHandle.current().pid()).rights()
                : null;
    }

    /** Returns the request if the server may run it, or null. */
    @Nullable
    Request admit(List<String> fields, ProcessView client) {
        try {
            Request request = Request.of(fields, client);
            if (!hasOurRights(client, request)) {
                noteStranger();
                return null;
            }
            strangersInARow.set(0);
            return asksForOtherMemory(request) || OwnProcess.isNeededBy(request) ? null : request;
        } catch (IOException forItsOwnJvmToReport) {
            return null;
        }
    }

    /** Does what {@link #admit} does, and keeps no note of it. */
    boolean rehearse(List<String> fields, ProcessView client) {
        try {
            Request request = Request.of(fields, client);
            return hasOurRights(client, request) && !OwnProcess.isNeededBy(request);
        } catch (IOException e) {
            return false;
        }
    }

    private boolean hasOurRights(ProcessView client, Request request) throws IOException {
        if (rights == null) {
            return true;
        }
        ProcessView.Rights theirs = client.rights();
        return theirs.access().equals(rights.access())
                && (!request.mayWriteFiles() || theirs.umask().equals(rights.umask()))
                && request.variable(PRELOAD).equals(environment.getOrDefault(PRELOAD, ""));
    }

    /** Whoever has run out of memory is told to set this variable, and the server must not stand in the way. */
    private boolean asksForOtherMemory(Request request) {
        String options = request.variable(JAVA_OPTIONS);
        return (options.contains("-Xmx") || options.contains("-Xss")) && !options.equals(environment.get(JAVA_OPTIONS));
    }

    /** Notes a client with other rights than the server's. */
    void noteStranger() {
        strangersInARow.incrementAndGet();
    }

    int strangersInARow() {
        return strangersInARow.get();
    }
}
