package dev.greph.cli.startup;

import dev.greph.cli.Commands;
import dev.greph.cli.indexing.IndexUse;
import dev.greph.cli.serve.server.HeapQuota;
import dev.greph.cli.serve.server.Server;
import dev.greph.cli.serve.server.ServerFiles;
import dev.greph.index.IndexCache;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The resident server's process. It is passed the start of its file names, its build, and how it was started. */
public final class ServerMain {
    private static final long IDLE_SECONDS = Duration.ofMinutes(30).toSeconds();

    private static final String HEAP_PER_COMMAND = "greph.server.heapPerCommand";

    private static final long IDLE_MEGABYTES = 150;

    /**
     * These keep an idle server cheap: a collection gives memory back at once, the JDK's class archive stays shared, and
     * the JVM does not wake up four times a second to look for unused monitors.
     */
    private static final List<String> JVM_FLAGS = List.of(
            "--add-modules=jdk.incubator.vector",
            "-XX:+UseSerialGC",
            "-Xms24m",
            "-XX:NewSize=8m",
            "-XX:MaxNewSize=48m",
            "-XX:MinHeapFreeRatio=10",
            "-XX:MaxHeapFreeRatio=20",
            "-XX:-ShrinkHeapInSteps",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:ArchiveRelocationMode=0",
            "-XX:AsyncDeflationInterval=20000",
            "-Djdk.nio.maxCachedBufferSize=524288");

    /**
     * Most of a short search is code that runs once for each command. By default it would be interpreted for 200 commands,
     * and with these flags it gets the quick compiler after 16. The optimizing compiler keeps its usual thresholds.
     */
    private static final List<String> COMPILER_FLAGS = List.of(
            "-XX:Tier3InvocationThreshold=16",
            "-XX:Tier3MinInvocationThreshold=8",
            "-XX:Tier3CompileThreshold=500",
            "-XX:Tier0InvokeNotifyFreqLog=3");

    private ServerMain() {}

    /** Returns the command that starts a server, without its arguments. This JVM must have a single command's heap limit. */
    static List<String> command(List<String> java, Map<String, String> environment) {
        List<String> command = new ArrayList<>(java);
        command.addAll(JVM_FLAGS);
        command.addAll(COMPILER_FLAGS);
        if (canTrimNativeHeap(Runtime.version())) {
            // The compilers and the parser free tens of megabytes, which the C library would otherwise keep.
            command.addAll(List.of("-XX:+UnlockExperimentalVMOptions", "-XX:TrimNativeHeapInterval=2500"));
        }
        String options = environment.getOrDefault("GREPH_JAVA_OPTIONS", "").strip();
        command.addAll(options.isEmpty() ? List.of() : List.of(options.split("\\s+")));
        long heap = Runtime.getRuntime().maxMemory();
        command.add("-Xmx" + (HeapQuota.serverHeap(heap) >> 20) + "m");
        command.add("-D" + HEAP_PER_COMMAND + "=" + heap);
        command.add(ServerMain.class.getName());
        return command;
    }

    private static boolean canTrimNativeHeap(Runtime.Version jdk) {
        return jdk.feature() > 21
                || (jdk.feature() == 21 && jdk.update() >= 1)
                || (jdk.feature() == 17 && jdk.update() >= 9);
    }

    public static void main(String[] arguments) throws InterruptedException {
        var settings = new Server.Settings(
                arguments[1],
                arguments[2].equals("auto"),
                Duration.ofSeconds(Long.getLong("greph.server.idleSeconds", IDLE_SECONDS)),
                Long.getLong("greph.server.idleMegabytes", IDLE_MEGABYTES) * 1_000_000,
                Long.getLong(HEAP_PER_COMMAND, Runtime.getRuntime().maxMemory()),
                Path.of(System.getProperty("greph.libraries", "/")),
                System.getenv());
        int status = 0;
        try (var server = new Server(new ServerFiles(Path.of(arguments[0])), settings, Commands::run)) {
            try (IndexCache cache = IndexCache.openAutomatic(server::isBusy);
                    var warmUp = new WarmUp(server)) {
                IndexUse.keepIn(cache);
                warmUp.begin();
                server.serve();
                IndexUse.keepIn(null);
            }
            server.drain();
        } catch (IOException e) {
            System.err.println("greph: the server failed: " + e);
            status = 2;
        }
        System.exit(status);
    }
}
