package dev.greph.cli.serve.server;

import dev.greph.cli.invocation.Invocation;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ToIntBiFunction;

/** Sets up the slots, lists the server for the launchers, and watches over both until it is time to end. */
public final class Server implements Closeable {
    private static final int SLOTS = 32;

    /** An editor kills its search at each keystroke, so while there are calls the clients are looked at often. */
    private static final long BUSY_WATCH_NANOS = TimeUnit.MILLISECONDS.toNanos(25);

    private static final long IDLE_WATCH_NANOS = TimeUnit.MILLISECONDS.toNanos(400);

    /** A killed client's command that has not ended by now is stuck, and only ending the process will stop it. */
    private static final long STUCK_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** A server that started itself in a sandbox makes way for another once it has refused so many clients in a row. */
    private static final int MAX_STRANGERS = 8;

    final Admission admission;

    private final ServerFiles files;
    private final Settings settings;
    private final ToIntBiFunction<String, Invocation> commands;
    private final long pid = ProcessHandle.current().pid();
    private final Path folder;
    private final FileChannel lifeLock;
    private final Activity activity = new Activity();
    private final HeapTrimmer memory = new HeapTrimmer(Duration.ofSeconds(15));
    private final List<Slot> slots = new ArrayList<>();
    private final List<Slot> givenUp = new ArrayList<>();
    private final Thread watcher = Thread.currentThread();
    private int slotsMade;
    private volatile boolean dozing;
    private volatile boolean closing;

    /**
     * How a server was started.
     *
     * @param build only the launchers of this build are served
     * @param automatic whether a launcher started it unasked
     * @param idleLimit it ends after so long without a command
     * @param idleBytes if it is automatic, it ends when it is idle and cannot get its memory below this
     * @param buildFolder it ends if this, which has its jars, is deleted
     * @param environment its own variables
     */
    public record Settings(
            String build,
            boolean automatic,
            Duration idleLimit,
            long idleBytes,
            Path buildFolder,
            Map<String, String> environment) {}

    /** Takes a subfolder, or throws if anyone else could enter the folder. The same thread must call {@link #run}. */
    public Server(ServerFiles files, Settings settings, ToIntBiFunction<String, Invocation> commands)
            throws IOException {
        this.files = files;
        this.settings = settings;
        this.commands = commands;
        admission = new Admission(settings.environment(), settings.automatic());
        files.requirePrivate();
        folder = files.folderOf(pid);
        ServerFiles.remove(folder);
        Files.createDirectory(folder);
        lifeLock = FileChannel.open(files.lifeLock(pid), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        lifeLock.lock();
    }

    /** Returns a folder for the warm-up's files. */
    public Path scratch() {
        return folder.resolve("warm-up");
    }

    /** Whether a search is running or is likely to follow at once, so that background work should wait. */
    public boolean isBusy() {
        return activity.isBusy();
    }

    /** Examines a request as if this process had made it, so that the JVM compiles what every call begins with. */
    public void rehearseAdmission(List<String> command) {
        List<String> fields = new ArrayList<>(List.of(Long.toString(pid), command.get(0), "npp", "/", ""));
        fields.addAll(command.subList(1, command.size()));
        fields.add("");
        ProcessInfo self = ProcessInfo.of(pid);
        if (self.hasOpen(2, files.log())) {
            admission.rehearse(fields, self);
        }
    }

    /** Serves, and returns when it is time to end. */
    public void run() throws IOException, InterruptedException {
        List<List<Path>> fifos = new ArrayList<>();
        for (int number = 0; number < SLOTS; number++) {
            fifos.add(Slot.fifos(folder, number, slotsMade++));
        }
        makeFifos(fifos.stream().flatMap(List::stream).toList());
        for (int number = 0; number < SLOTS; number++) {
            slots.add(new Slot(this, number, fifos.get(number)));
            slots.get(number).start();
        }
        String variables = ProcessInfo.IS_DETAILED ? "" : " " + ClientRequest.VARIABLES;
        Path draft = Files.writeString(
                folder.resolve("address"), pid + " " + SLOTS + " " + settings.build() + variables + "\n");
        Files.move(draft, files.address(), StandardCopyOption.ATOMIC_MOVE);
        Files.deleteIfExists(files.startClaim());
        Files.deleteIfExists(files.recentSearches());
        watch();
    }

    /** Java cannot make a FIFO by itself. */
    private static void makeFifos(List<Path> fifos) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("mkfifo", "-m", "600"));
        for (Path fifo : fifos) {
            Files.deleteIfExists(fifo);
            command.add(fifo.toString());
        }
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IOException("cannot make the FIFO " + fifos.get(0));
        }
    }

    int run(Call call, ClientRequest request) throws IOException {
        activity.begin();
        try {
            return call.serve(request, commands);
        } finally {
            activity.end();
        }
    }

    void noteCall() {
        if (dozing) {
            dozing = false;
            LockSupport.unpark(watcher);
        }
    }

    boolean isClosing() {
        return closing;
    }

    private void watch() throws IOException, InterruptedException {
        long lastReview = System.nanoTime();
        while (!closing || hasClients()) {
            boolean idle = !hasClients() && givenUp.isEmpty() && activity.quietNanos() > IDLE_WATCH_NANOS;
            dozing = idle;
            LockSupport.parkNanos(idle ? IDLE_WATCH_NANOS : BUSY_WATCH_NANOS);
            if (idle && !dozing) {
                LockSupport.parkNanos(BUSY_WATCH_NANOS);
            }
            watchSlots();
            if (System.nanoTime() - lastReview >= IDLE_WATCH_NANOS) {
                lastReview = System.nanoTime();
                review();
            }
        }
    }

    private boolean hasClients() {
        for (Slot slot : slots) {
            if (slot.isBusy()) {
                return true;
            }
        }
        return false;
    }

    private void watchSlots() throws IOException, InterruptedException {
        // Once the folder is gone no client can be told from a dead one by its FIFO, and no slot can be made.
        boolean intact = Files.exists(files.lifeLock(pid));
        for (Slot slot : List.copyOf(slots)) {
            if (!slot.watch(intact)) {
                givenUp.add(slot);
                slots.remove(slot);
                if (intact && !closing) {
                    List<Path> fifos = Slot.fifos(folder, slot.number, slotsMade++);
                    makeFifos(fifos);
                    var successor = new Slot(this, slot.number, fifos);
                    slots.add(successor);
                    successor.start();
                    successor.release();
                }
            }
        }
        for (Slot slot : List.copyOf(givenUp)) {
            if (slot.windDown(intact)) {
                givenUp.remove(slot);
            }
        }
    }

    /** Does what need not be done often. */
    private void review() throws IOException {
        for (Slot slot : slots) {
            slot.clearStaleClaim();
        }
        boolean unused =
                !hasClients() && activity.quietNanos() > settings.idleLimit().toNanos();
        boolean stuck = givenUp.stream().anyMatch(slot -> slot.nanosSinceGivenUp() > STUCK_NANOS);
        boolean misplaced = settings.automatic() && admission.strangersInARow() >= MAX_STRANGERS;
        boolean uprooted = !Files.exists(settings.buildFolder())
                || !Files.exists(files.lifeLock(pid))
                || !Files.exists(files.log());
        boolean bloated = settings.automatic() && memory.staysAbove(settings.idleBytes(), activity.quietNanos());
        if (unused || bloated || stuck || misplaced || uprooted || !isListed()) {
            // The server gets no more clients, and ends after those that it has.
            closing = true;
            unlist();
        }
        memory.returnIfIdle(activity.quietNanos());
    }

    private boolean isListed() {
        ServerFiles.Listing listing = files.listing();
        return listing != null && listing.pid() == pid;
    }

    private void unlist() throws IOException {
        if (isListed()) {
            Files.deleteIfExists(files.address());
        }
    }

    @Override
    public void close() throws IOException {
        try (lifeLock) {
            unlist();
            ServerFiles.remove(folder);
        }
    }
}
