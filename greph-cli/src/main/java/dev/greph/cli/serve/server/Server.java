package dev.greph.cli.serve.server;

import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.StreamKind;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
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
import java.util.stream.Stream;

/** Creates the slots, publishes the server's address for the launchers, and monitors both until the server should end. */
public final class Server implements Closeable {
    static final int SLOTS = 32;

    /** An editor kills its search at each keystroke, so running calls are checked this often for a client that has gone. */
    private static final long BUSY_WATCH_NANOS = TimeUnit.MILLISECONDS.toNanos(25);

    private static final long REVIEW_NANOS = TimeUnit.MILLISECONDS.toNanos(400);

    /** The longer the server is idle, the less often it wakes up, down to this. */
    private static final long MAX_SLEEP_NANOS = TimeUnit.SECONDS.toNanos(20);

    /** How long the commands that are running when the server is stopped may go on using its indexes. */
    private static final long GRACE_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** A killed client's command that has not ended by now is stuck, and only ending the process will stop it. */
    private static final long STUCK_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** A server that started itself in a sandbox makes way for another once it has refused so many clients in a row. */
    private static final int MAX_REFUSALS = 8;

    final Admission admission;

    private final ServerFiles files;
    private final Settings settings;
    private final ToIntBiFunction<String, Invocation> commands;
    private final long pid = ProcessHandle.current().pid();
    private final Path folder;
    private final FileChannel lifeLock;
    private final Activity activity = new Activity();
    private final HeapTrimmer memory = new HeapTrimmer();
    private final IdleMemoryLimit idleMemory;
    private final HeapQuota quota;
    private final List<ClientSlot> slots = new ArrayList<>();
    private final List<ClientSlot> abandoned = new ArrayList<>();
    private final Thread watcher = Thread.currentThread();
    private int slotsMade;
    private long lastReview = System.nanoTime();
    private volatile boolean wokenUp;
    private volatile boolean dozing;
    private volatile boolean closing;

    /**
     * How a server was started.
     *
     * @param build only the launchers of this build are served
     * @param automatic whether a launcher started it unasked
     * @param idleLimit it ends after so long without a command
     * @param idleBytes if it is automatic, it ends when it is idle and cannot get its memory below this
     * @param heapPerCommand the maximum heap of a JVM that runs a single command
     * @param buildFolder it ends if this, which has its jars, is deleted
     * @param environment its own variables
     */
    public record Settings(
            String build,
            boolean automatic,
            Duration idleLimit,
            long idleBytes,
            long heapPerCommand,
            Path buildFolder,
            Map<String, String> environment) {}

    /** Makes the server's directory, or throws if other users could enter it. The same thread must call {@link #serve}. */
    public Server(ServerFiles files, Settings settings, ToIntBiFunction<String, Invocation> commands)
            throws IOException {
        this.files = files;
        this.settings = settings;
        this.commands = commands;
        admission = new Admission(settings.environment(), settings.automatic());
        quota = new HeapQuota(settings.heapPerCommand());
        idleMemory = new IdleMemoryLimit(settings.idleBytes(), System.nanoTime());
        files.requirePrivate();
        folder = files.folderOf(pid);
        ServerFiles.remove(folder);
        Files.createDirectory(folder);
        lifeLock = FileChannel.open(files.lifeLock(pid), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        lifeLock.lock();
    }

    /** Returns a directory for the warm-up's files. */
    public Path scratch() {
        return folder.resolve("warm-up");
    }

    /** Whether a search is running or is likely to follow at once, so that background work should wait. */
    public boolean isBusy() {
        return activity.isBusy();
    }

    /** Examines a request as if this process had made it, so that the JVM compiles what every call begins with. */
    public void rehearseAdmission(List<String> command) throws IOException {
        List<String> fields = new ArrayList<>(List.of(Long.toString(pid), command.get(0), "npp", "/", ""));
        fields.addAll(command.subList(1, command.size()));
        fields.add("");
        ProcessInfo self = ProcessInfo.of(pid);
        if (self.hasOpen(2, files.log())) {
            admission.hasOurRights(self, ClientRequest.of(fields, self));
        }
        DirectOutput own = DirectOutput.of(self, StreamKind.FILE);
        if (own != null) {
            own.close();
        }
    }

    /** Serves until the server is stopped or should end by itself. Commands may still be running then: see {@link #drain}. */
    public void serve() throws IOException, InterruptedException {
        List<List<Path>> fifos = new ArrayList<>();
        for (int number = 0; number < SLOTS; number++) {
            fifos.add(ClientSlot.fifos(folder, number, slotsMade++));
        }
        makeFifos(Stream.concat(Stream.of(files.wakeFifo(pid)), fifos.stream().flatMap(List::stream))
                .toList());
        listenForWakeUps();
        for (int number = 0; number < SLOTS; number++) {
            slots.add(new ClientSlot(this, number, fifos.get(number)));
            slots.get(number).start();
        }
        String variables = ProcessInfo.HAS_PROC ? "" : " " + ClientRequest.VARIABLES;
        Path draft = Files.writeString(
                folder.resolve("address"), pid + " " + SLOTS + " " + settings.build() + variables + "\n");
        Files.move(draft, files.address(), StandardCopyOption.ATOMIC_MOVE);
        Files.deleteIfExists(files.startClaim());
        Files.deleteIfExists(files.recentSearches());
        while (!closing) {
            watch();
        }
        long stopped = System.nanoTime();
        while (hasClients() && System.nanoTime() - stopped < GRACE_NANOS) {
            watch();
        }
    }

    /** Waits for the remaining commands, however long they take. {@code --server stop} does not wait for this. */
    public void drain() throws IOException, InterruptedException {
        while (hasClients()) {
            lifeLock.close();
            watch();
        }
    }

    /** Lets {@code --server stop} get the attention of an idle server at once. */
    private void listenForWakeUps() {
        var listener = new Thread(
                () -> {
                    try (var fifo = new RandomAccessFile(files.wakeFifo(pid).toFile(), "rw")) {
                        while (fifo.read() >= 0) {
                            wokenUp = true;
                            noteCall();
                        }
                    } catch (IOException directoryRemoved) {
                        noteCall();
                    }
                },
                "greph-wake");
        listener.setDaemon(true);
        listener.start();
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

    String run(ClientCall call, ClientRequest request) throws IOException {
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

    /** Sleeps for a moment, and then checks on the clients, the heap and the server's files. */
    private void watch() throws IOException, InterruptedException {
        long quiet = activity.quietNanos();
        dozing = quiet > REVIEW_NANOS;
        if (dozing && !closing && !wokenUp && !hasClients() && abandoned.isEmpty()) {
            LockSupport.parkNanos(Math.min(MAX_SLEEP_NANOS, Math.max(REVIEW_NANOS, quiet / 4)));
        }
        dozing = false;
        // A call that has just woken this thread should have the processor to itself.
        LockSupport.parkNanos(BUSY_WATCH_NANOS);
        watchSlots();
        if (quota.isExceededBy(clients())) {
            slots.forEach(ClientSlot::failIfWorking);
        }
        if (wokenUp || System.nanoTime() - lastReview >= REVIEW_NANOS) {
            wokenUp = false;
            lastReview = System.nanoTime();
            review();
        }
    }

    private boolean hasClients() {
        return clients() > 0;
    }

    private int clients() {
        int count = 0;
        for (ClientSlot slot : slots) {
            count += slot.isBusy() ? 1 : 0;
        }
        return count;
    }

    private void watchSlots() throws IOException, InterruptedException {
        // Once the directory is gone, a client can no longer be recognised by its FIFO, and no new slot can be made.
        boolean intact = Files.exists(files.lifeLock(pid));
        for (ClientSlot slot : List.copyOf(slots)) {
            if (!slot.watch(intact)) {
                abandoned.add(slot);
                slots.remove(slot);
                if (intact && !closing) {
                    List<Path> fifos = ClientSlot.fifos(folder, slot.number, slotsMade++);
                    makeFifos(fifos);
                    var successor = new ClientSlot(this, slot.number, fifos);
                    slots.add(successor);
                    successor.start();
                    successor.release();
                }
            }
        }
        for (ClientSlot slot : List.copyOf(abandoned)) {
            if (slot.windDown(intact)) {
                abandoned.remove(slot);
            }
        }
    }

    /** Decides whether the server should end, and tidies up. */
    private void review() throws IOException {
        for (ClientSlot slot : slots) {
            slot.clearStaleClaim();
        }
        boolean unused =
                !hasClients() && activity.quietNanos() > settings.idleLimit().toNanos();
        boolean stuck = abandoned.stream().anyMatch(slot -> slot.nanosSinceAbandoned() > STUCK_NANOS);
        boolean unsuitable = settings.automatic() && admission.refusalsInARow() >= MAX_REFUSALS;
        boolean deleted = !Files.exists(settings.buildFolder())
                || !Files.exists(files.lifeLock(pid))
                || !Files.exists(files.log());
        boolean bloated = settings.automatic() && holdsTooMuchMemory();
        if (unused || bloated || stuck || unsuitable || deleted || !isListed()) {
            // The server gets no more clients, and ends after those that it has.
            closing = true;
            unlist();
        }
        memory.returnIfIdle(activity.quietNanos());
    }

    private boolean holdsTooMuchMemory() throws IOException {
        long now = System.nanoTime();
        return idleMemory.wantsSample(now)
                && idleMemory.isExceeded(
                        now,
                        activity.quietNanos(),
                        ProcessHandle.current()
                                .info()
                                .totalCpuDuration()
                                .orElse(Duration.ZERO)
                                .toNanos(),
                        ProcessInfo.of(pid).privateBytes());
    }

    private boolean isListed() {
        ServerFiles.Address listed = files.readAddress();
        return listed != null && listed.pid() == pid;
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
