package dev.greph.internal.files.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.IntSupplier;

/**
 * Handles the symbolic links whose target depends on the process that follows them: {@code /proc/self}, and links that
 * lead through it, such as {@code /dev/stdin}. The resident server searches on behalf of other processes, and must not
 * show them its own environment or open files.
 */
public final class ProcessLinks {
    /** Linux gives up after following this many links in one path. */
    private static final int MAX_LINKS = 40;

    private static final Path PROC = Path.of("/proc");
    private static final Path DEVICES = Path.of("/dev");

    /** The process that a thread, and the threads that it starts, work for. It is unset outside the server. */
    private static final ThreadLocal<Long> CLIENT = new InheritableThreadLocal<>();

    private ProcessLinks() {}

    /** Runs a command for which {@link #redirect} takes "self" to mean another process. */
    public static int onBehalfOf(long pid, IntSupplier command) {
        CLIENT.set(pid);
        try {
            return command.getAsInt();
        } finally {
            CLIENT.remove();
        }
    }

    /** Returns a path that reaches the file that the client would reach by {@code path}. That is usually the same path. */
    public static Path redirect(Path path) throws IOException {
        Long client = CLIENT.get();
        if (client == null) {
            return path;
        }
        var lookup = new Lookup(path, path, client);
        return lookup.passedSelf ? lookup.at : path;
    }

    /**
     * Whether only the client's own process should open a path, which may be relative to a real directory. That holds for anything in {@code /proc}, for the
     * directories from which a walk would get there, and for a FIFO or device, which can block a thread for good.
     */
    public static boolean isProcessSpecific(Path directory, Path path) {
        try {
            var lookup = new Lookup(directory, path, Objects.requireNonNullElse(CLIENT.get(), 0L));
            Path at = lookup.at;
            return lookup.passedSelf
                    || (lookup.special && !at.equals(DEVICES.resolve("null")))
                    || at.startsWith(PROC)
                    || at.equals(DEVICES)
                    || at.getNameCount() == 0;
        } catch (IOException changedMeanwhile) {
            return true;
        }
    }

    /** Resolves a path name by name, as the kernel would for the client. {@code toRealPath} would do so for this process. */
    private static final class Lookup {
        private final Deque<Path> names = new ArrayDeque<>();
        Path at;
        boolean passedSelf;
        boolean special;

        Lookup(Path directory, Path path, long client) throws IOException {
            at = directory;
            follow(path);
            int links = 0;
            while (!names.isEmpty() && links <= MAX_LINKS) {
                Path next = at.resolve(names.pop()).normalize();
                BasicFileAttributes attributes;
                try {
                    attributes = Files.readAttributes(next, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
                } catch (IOException forTheCallerToMeetAgain) {
                    at = next;
                    break;
                }
                special = attributes.isOther();
                // On macOS and the BSDs, /dev/fd is a directory with different entries for each process.
                if (next.equals(DEVICES.resolve("fd"))) {
                    follow(PROC.resolve(client + "/fd"));
                    passedSelf = true;
                } else if (!attributes.isSymbolicLink()) {
                    at = next;
                } else {
                    links++;
                    followLink(next, client);
                }
            }
            for (Path rest : names) {
                at = at.resolve(rest);
            }
        }

        private void followLink(Path link, long client) throws IOException {
            Path target = Files.readSymbolicLink(link);
            if ((link.endsWith("self") || link.endsWith("thread-self")) && isInProcFileSystem(link)) {
                follow(Path.of(link.endsWith("self") ? "" + client : client + "/task/" + client));
                passedSelf = true;
            } else if (passedSelf && !Files.exists(at.resolve(target), LinkOption.NOFOLLOW_LINKS)) {
                // A descriptor's link can name what has no path, such as "pipe:[12]", and the kernel still follows it.
                at = link;
            } else {
                follow(target);
            }
        }

        private static boolean isInProcFileSystem(Path link) {
            return Files.isSymbolicLink(link.resolveSibling("thread-self")) || link.startsWith(PROC);
        }

        private void follow(Path target) {
            for (int i = target.getNameCount() - 1; i >= 0; i--) {
                names.push(target.getName(i));
            }
            at = Objects.requireNonNullElse(target.getRoot(), at);
        }
    }
}
