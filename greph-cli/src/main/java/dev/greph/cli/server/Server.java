package dev.greph.cli.server;

import dev.greph.cli.invocation.Invocation;
import dev.greph.files.OsStrings;
import dev.greph.rewrite.FileChange;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntBiFunction;

/** Sets up the slots in a folder that the launcher has made private, and watches them until it has been idle for long. */
public final class Server {
    private static final int SLOTS = 32;
    private static final long WATCH_MILLIS = 200;
    private static final long IDLE_NANOS = TimeUnit.MINUTES.toNanos(30);
    private static final long SHRINK_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final Path home;
    private final Path folder;
    private final List<Slot> slots = new ArrayList<>();

    /** Takes a folder, or throws if anyone else could enter it. Each server has a subfolder of its own. */
    public Server(Path home) throws IOException {
        this.home = home;
        folder = home.resolve(Long.toString(ProcessHandle.current().pid()));
        PosixFileAttributes attributes =
                Files.readAttributes(home, PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        if (!attributes.isDirectory()
                || !attributes.permissions().equals(PosixFilePermissions.fromString("rwx------"))
                || !attributes.owner().equals(Files.getOwner(Files.createDirectories(folder)))) {
            throw new IOException(home + " must be a folder of the user's own, with mode 0700");
        }
    }

    /** Returns a folder for the warm-up's files. */
    public Path scratch() {
        return folder.resolve("warm-up");
    }

    /** Serves the launchers of one build, which {@code edition} names, and returns when it is time to end. */
    public void run(String edition, ToIntBiFunction<String, Invocation> commands)
            throws IOException, InterruptedException {
        List<String> mkfifo = new ArrayList<>(List.of("mkfifo", "-m", "600"));
        for (int number = 0; number < SLOTS; number++) {
            for (String role : Slot.FIFOS) {
                mkfifo.add(number + "." + role);
            }
        }
        if (new ProcessBuilder(mkfifo)
                        .directory(folder.toFile())
                        .inheritIO()
                        .start()
                        .waitFor()
                != 0) {
            throw new IOException("cannot make FIFOs in " + folder);
        }
        for (int number = 0; number < SLOTS; number++) {
            slots.add(new Slot(folder, number, commands));
            var thread = new Thread(slots.get(number), "greph-slot");
            thread.setDaemon(true);
            thread.start();
        }
        String address = ProcessHandle.current().pid() + " " + SLOTS + "\n" + edition + "\n" + Request.VARIABLES + "\n";
        FileChange.writeAtomically(home.resolve("address"), OsStrings.encode(address));
        watch(address);
    }

    private void watch(String address) throws IOException, InterruptedException {
        long shrunkAfter = 0;
        while (true) {
            Thread.sleep(WATCH_MILLIS);
            for (Slot slot : slots) {
                slot.watch();
            }
            long lastUsed =
                    slots.stream().mapToLong(slot -> slot.lastUsed).max().orElseThrow();
            long idle = slots.stream().anyMatch(Slot::isBusy) ? 0 : System.nanoTime() - lastUsed;
            if (idle > IDLE_NANOS || (idle > 0 && !isListed(address))) {
                return;
            } else if (idle > SHRINK_NANOS && shrunkAfter != lastUsed) {
                shrunkAfter = lastUsed;
                System.gc();
            }
        }
    }

    /** A server whose address is gone or replaced gets no more clients, and ends after those that it has. */
    private boolean isListed(String address) {
        try {
            return Arrays.equals(Files.readAllBytes(home.resolve("address")), OsStrings.encode(address));
        } catch (IOException e) {
            return false;
        }
    }
}
