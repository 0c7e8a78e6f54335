package dev.greph.cli.serve.server;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Starts, stops and describes the server, from a process of its own. */
public final class ServerControl {
    private static final long POLL_MILLIS = 10;

    /** How long a server that is told to stop may go on for the clients that it has. */
    private static final long STOP_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** Without these, the GNU C library keeps more and more of what each thread has freed. */
    private static final Map<String, String> ALLOCATOR_SETTINGS =
            Map.of("MALLOC_TRIM_THRESHOLD_", "1048576", "MALLOC_MMAP_THRESHOLD_", "1048576");

    private final ServerFiles files;
    private final String build;
    private final Path offSwitch;
    private final Consumer<String> output;

    /** Takes the launcher's build, and the file whose presence keeps the server from starting itself. */
    public ServerControl(ServerFiles files, String build, Path offSwitch, Consumer<String> output) {
        this.files = files;
        this.build = build;
        this.offSwitch = offSwitch;
        this.output = output;
    }

    /** Does what {@code greph --server ACTION} asks, or starts for a launcher if that is {@code auto}. Returns a status. */
    public int perform(String action, List<String> serverCommand) throws IOException, InterruptedException {
        switch (action) {
            case "start", "auto" ->
                output.accept("the server is running (process " + start(action, serverCommand) + ")");
            case "stop" -> {
                stopAll();
                output.accept("the server is not running");
            }
            case "disable" -> {
                Files.createDirectories(Objects.requireNonNull(offSwitch.getParent()));
                Files.writeString(offSwitch, "While this file exists, Greph's server does not start itself.\n");
                stopAll();
                output.accept("the server is not running, and will not start itself");
            }
            case "enable" -> {
                Files.deleteIfExists(offSwitch);
                output.accept("the server will start itself after a few searches");
            }
            default -> {
                return describe();
            }
        }
        return 0;
    }

    private int describe() throws IOException {
        ServerFiles.Listing listing = files.listing();
        if (listing == null || !files.isAlive(listing.pid())) {
            output.accept("the server is not running" + (Files.exists(offSwitch) ? ", and will not start itself" : ""));
            return 1;
        } else if (!listing.build().equals(build)) {
            output.accept("the server (process " + listing.pid() + ") is of another build, and is not used");
            return 1;
        }
        output.accept("the server is running (process " + listing.pid() + ")");
        return 0;
    }

    /** Returns the process id of a server of this build. One of an earlier build ends once it is no longer listed. */
    @SuppressWarnings("try") // The lock is only held.
    private long start(String reason, List<String> serverCommand) throws IOException, InterruptedException {
        files.requirePrivate();
        try (FileChannel channel =
                        FileChannel.open(files.startLock(), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                FileLock lock = channel.lock()) {
            ServerFiles.Listing listing = files.listing();
            if (listing != null && listing.build().equals(build) && files.isAlive(listing.pid())) {
                return listing.pid();
            }
            Files.deleteIfExists(files.address());
            Files.deleteIfExists(files.log());
            removeLeftovers();
            List<String> command = new ArrayList<>(serverCommand);
            command.addAll(List.of(files.prefix().toString(), build, reason));
            var builder = new ProcessBuilder(command)
                    .directory(new File("/"))
                    .redirectInput(new File("/dev/null"))
                    .redirectErrorStream(true)
                    .redirectOutput(files.log().toFile());
            builder.environment().putAll(ALLOCATOR_SETTINGS);
            Process server = builder.start();
            while ((listing = files.listing()) == null) {
                if (server.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                    throw new IOException("the server did not start; see " + files.log());
                }
            }
            return listing.pid();
        }
    }

    /** Removes the folders of servers that were killed. */
    private void removeLeftovers() throws IOException {
        for (String name : names()) {
            if (name.matches("[0-9]{1,9}")
                    && ProcessHandle.of(Long.parseLong(name)).isEmpty()
                    && !files.isAlive(Long.parseLong(name))) {
                ServerFiles.remove(files.folder().resolve(name));
            }
        }
    }

    private String[] names() {
        return Objects.requireNonNullElse(files.folder().toFile().list(), new String[0]);
    }

    /** Stops this host's servers, of whatever copy and build. */
    private void stopAll() throws IOException, InterruptedException {
        // A server of release 0.1 has this address, and ends by itself once that is gone.
        Files.deleteIfExists(files.folder().resolve("address"));
        Files.deleteIfExists(files.recentSearches());
        String own = files.address().getFileName().toString();
        String suffix = own.substring(own.indexOf('@'));
        for (String name : names()) {
            String copy = name.substring(0, Math.max(0, name.lastIndexOf('.')));
            // A server that is still starting has a lock but no address yet.
            if (name.endsWith(".lock") && (copy + ServerFiles.ADDRESS).endsWith(suffix)) {
                stop(new ServerFiles(files.folder().resolve(copy)));
            }
        }
    }

    @SuppressWarnings("try") // The lock is only held.
    private static void stop(ServerFiles server) throws IOException, InterruptedException {
        ServerFiles.Listing listing;
        try (FileChannel channel = FileChannel.open(server.startLock(), StandardOpenOption.WRITE);
                FileLock lock = channel.lock()) {
            listing = server.listing();
            Files.deleteIfExists(server.address());
            Files.deleteIfExists(server.startClaim());
        }
        if (listing == null) {
            return;
        }
        long began = System.nanoTime();
        while (server.isAlive(listing.pid()) && System.nanoTime() - began < STOP_NANOS) {
            Thread.sleep(POLL_MILLIS);
        }
        // In another namespace, the number may be that of an unrelated process.
        if (server.isAlive(listing.pid()) && ProcessInfo.of(listing.pid()).hasOpen(2, server.log())) {
            ProcessHandle.of(listing.pid()).ifPresent(ProcessHandle::destroyForcibly);
        }
        ServerFiles.remove(server.folderOf(listing.pid()));
    }
}
