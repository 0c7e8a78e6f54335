package dev.greph.cli.serve.server;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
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

    /** A server that has not reacted to a stop within this time is hung, and is killed. */
    private static final long STOP_NANOS = TimeUnit.SECONDS.toNanos(10);

    /** The variables that the server inherits. The others belong to one shell, and may hold its secrets. */
    private static final String INHERITED =
            "PATH|HOME|LC_ALL|TMPDIR|(GREPH|XDG|LD|GIT_CONFIG)_(?!CALLER|PARAMETERS|KEY|VALUE|COUNT).*";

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

    /** Carries out {@code greph --server ACTION}, and returns the exit status. The action {@code auto} is a launcher's own start. */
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
        ServerFiles.Address listed = files.readAddress();
        if (listed == null || !files.isAlive(listed.pid())) {
            output.accept("the server is not running" + (Files.exists(offSwitch) ? ", and will not start itself" : ""));
            return 1;
        } else if (!listed.build().equals(build)) {
            output.accept("the server (process " + listed.pid() + ") is of another build, and is not used");
            return 1;
        }
        output.accept("the server is running (process " + listed.pid() + ")");
        return 0;
    }

    /** Returns the process id of a server of this build. A server of another build ends once it is no longer listed. */
    @SuppressWarnings("try") // The lock is only held.
    private long start(String reason, List<String> serverCommand) throws IOException, InterruptedException {
        files.requirePrivate();
        try (FileChannel channel =
                        FileChannel.open(files.startLock(), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                FileLock lock = channel.lock()) {
            ServerFiles.Address listed = files.readAddress();
            if (listed != null && listed.build().equals(build) && files.isAlive(listed.pid())) {
                return listed.pid();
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
            builder.environment().keySet().removeIf(name -> !name.matches(INHERITED));
            builder.environment().putAll(ALLOCATOR_SETTINGS);
            Process server = builder.start();
            while ((listed = files.readAddress()) == null) {
                if (server.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                    throw new IOException("the server did not start; see " + files.log());
                }
            }
            return listed.pid();
        }
    }

    /** Removes the directories of servers that were killed. */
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
        Files.deleteIfExists(files.recentSearches());
        String own = String.valueOf(files.startLock().getFileName());
        for (String name : names()) {
            // A server that is still starting has a lock but no address yet.
            if (name.endsWith(own.substring(own.indexOf('@')))) {
                stop(new ServerFiles(files.folder().resolve(name.substring(0, name.lastIndexOf('.')))));
            }
        }
        removeLeftovers();
    }

    /** Returns once the server takes no more clients and writes no more indexes. Its running commands go on. */
    @SuppressWarnings("try") // The lock is only held.
    private static void stop(ServerFiles server) throws IOException, InterruptedException {
        ServerFiles.Address listed;
        try (FileChannel channel = FileChannel.open(server.startLock(), StandardOpenOption.WRITE);
                FileLock lock = channel.lock()) {
            listed = server.readAddress();
            Files.deleteIfExists(server.address());
            Files.deleteIfExists(server.startClaim());
        }
        if (listed == null || !server.isAlive(listed.pid())) {
            return;
        }
        try (var wake = new RandomAccessFile(server.wakeFifo(listed.pid()).toFile(), "rw")) {
            wake.write(0);
        } catch (FileNotFoundException alreadyEnded) {
            return;
        }
        long began = System.nanoTime();
        while (server.isAlive(listed.pid()) && System.nanoTime() - began < STOP_NANOS) {
            Thread.sleep(POLL_MILLIS);
        }
        // In another namespace, the number may be that of an unrelated process.
        if (server.isAlive(listed.pid()) && ProcessInfo.of(listed.pid()).hasOpen(2, server.log())) {
            ProcessHandle.of(listed.pid()).ifPresent(ProcessHandle::destroyForcibly);
            ServerFiles.remove(server.folderOf(listed.pid()));
        }
    }
}
