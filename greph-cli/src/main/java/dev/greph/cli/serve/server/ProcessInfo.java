package dev.greph.cli.serve.server;

import dev.greph.internal.bytes.OsStrings;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads facts about a process from Linux's {@code /proc}. On other systems it knows only whether the process exists. */
final class ProcessInfo {
    /** Whether this system has Linux's {@code /proc}. */
    static final boolean HAS_PROC = Files.exists(Path.of("/proc/self/ns/mnt"));

    /** The lines of {@code status} that decide what a process may open, and where it may run. */
    private static final List<String> STATUS_LINES = List.of(
            "\nUid:", "\nGid:", "\nGroups:", "\nCapEff:", "\nSeccomp:", "\nSeccomp_filters:", "\nCpus_allowed:");

    /** The lines of {@code limits} that can make a command fail. */
    private static final List<String> LIMIT_LINES =
            List.of("\nMax cpu time", "\nMax file size", "\nMax data size", "\nMax address space");

    /** The indexes of two fields of {@code stat}, counted from the command's name. */
    private static final int NICENESS_FIELD = 17;

    private static final int POLICY_FIELD = 39;

    /** The niceness that the {@code nice} command sets by default. */
    private static final int BACKGROUND_NICENESS = 10;

    private static final String IDLE_POLICY = "5";

    private static final int FIRST_READ = 4096;

    final long pid;
    private final Path folder;

    /**
     * All that decides which files a process sees and what it may do with them.
     *
     * @param access its namespaces, root directory, credentials, security label, limits and priority
     * @param umask matters only to a command that creates files
     */
    record Rights(List<Object> access, String umask) {}

    private ProcessInfo(long pid) {
        this.pid = pid;
        folder = Path.of("/proc", Long.toString(pid));
    }

    static ProcessInfo of(long pid) {
        return new ProcessInfo(pid);
    }

    /** Kills the processes whose standard output is the given file. Without {@code /proc} it does nothing. */
    static void killWritersOf(Path file) {
        if (HAS_PROC) {
            ProcessHandle.allProcesses()
                    .filter(process -> of(process.pid()).hasOpen(1, file))
                    .forEach(ProcessHandle::destroyForcibly);
        }
    }

    boolean exists() {
        return HAS_PROC
                ? folder.resolve("ns/mnt").toFile().exists()
                : ProcessHandle.of(pid).isPresent();
    }

    /** Whether the process has a file open on a descriptor. This also proves that the id is not from another namespace. */
    boolean hasOpen(int descriptor, Path file) {
        try {
            return HAS_PROC ? Files.isSameFile(descriptor(descriptor), file) : exists();
        } catch (IOException closedOrHidden) {
            return false;
        }
    }

    Path descriptor(int number) {
        return folder.resolve("fd/" + number);
    }

    /** Whether a path leads to the process's working directory. It does not once that is deleted or mounted over. */
    boolean worksIn(Path path) throws IOException {
        return !HAS_PROC || Files.isSameFile(folder.resolve("cwd"), path);
    }

    Rights rights() throws IOException {
        List<Object> access = new ArrayList<>();
        access.add(Files.readSymbolicLink(folder.resolve("ns/mnt")));
        access.add(optionalLink("ns/user"));
        access.add(Files.readSymbolicLink(folder.resolve("root")));
        access.add(Files.readAttributes(folder.resolve("root"), BasicFileAttributes.class)
                .fileKey());
        access.add(securityLabel());
        String status = text("status");
        for (String start : STATUS_LINES) {
            access.add(line(status, start));
        }
        String limits = text("limits");
        for (String start : LIMIT_LINES) {
            access.add(line(limits, start));
        }
        access.add(runsInBackground());
        return new Rights(access, line(status, "\nUmask:"));
    }

    /** Desktops move the niceness of ordinary programs a little, so only a large one counts. */
    private boolean runsInBackground() throws IOException {
        String stat = text("stat");
        String[] fields = stat.substring(stat.lastIndexOf(')') + 1).split(" ", POLICY_FIELD + 2);
        if (fields.length <= POLICY_FIELD) {
            throw new IOException("process " + pid + " has ended");
        }
        return Integer.parseInt(fields[NICENESS_FIELD]) >= BACKGROUND_NICENESS
                || fields[POLICY_FIELD].equals(IDLE_POLICY);
    }

    /** A kernel can be built without user namespaces. */
    private Object optionalLink(String name) {
        try {
            return Files.readSymbolicLink(folder.resolve(name));
        } catch (IOException absent) {
            return "";
        }
    }

    /** Returns the label that SELinux or AppArmor gives the process, if either is in use. */
    private String securityLabel() {
        try {
            return text("attr/current");
        } catch (IOException noSecurityModule) {
            return "";
        }
    }

    private static String line(String text, String start) {
        int from = text.indexOf(start);
        return from < 0 ? "" : text.substring(from, text.indexOf('\n', from + 1));
    }

    /** Returns how many bytes of memory the process holds that no file backs, or 0 if that is unknown. */
    long privateBytes() throws IOException {
        String kilobytes = HAS_PROC ? line(text("status"), "\nRssAnon:").replaceAll("\\D", "") : "";
        return kilobytes.isEmpty() ? 0 : Long.parseLong(kilobytes) << 10;
    }

    /** Returns the variables that the process was started with. */
    Map<String, String> environment() throws IOException {
        return variables(List.of(OsStrings.decode(bytes("environ")).split("\0", -1)));
    }

    /** Reads {@code NAME=VALUE} assignments. */
    static Map<String, String> variables(List<String> assignments) {
        Map<String, String> variables = new HashMap<>();
        for (String assignment : assignments) {
            int equals = assignment.indexOf('=');
            if (equals > 0) {
                variables.put(assignment.substring(0, equals), assignment.substring(equals + 1));
            }
        }
        return variables;
    }

    private String text(String name) throws IOException {
        return new String(bytes(name), StandardCharsets.ISO_8859_1);
    }

    /** Files in {@code /proc} report no size, and a short read means their end, so most take a single system call. */
    private byte[] bytes(String name) throws IOException {
        try (var file = new FileInputStream(folder + "/" + name)) {
            var content = new byte[FIRST_READ];
            int length = Math.max(0, file.read(content));
            while (length == content.length) {
                content = Arrays.copyOf(content, 2 * length);
                length += file.readNBytes(content, length, length);
            }
            return Arrays.copyOf(content, length);
        }
    }
}
