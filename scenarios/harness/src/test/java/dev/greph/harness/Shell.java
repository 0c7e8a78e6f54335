package dev.greph.harness;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;

/** Runs scripts with the real launchers on PATH, and with a server, indexes and settings of their own under a directory. */
record Shell(Path root, Map<String, String> variables) {
    /** Keeps a new JVM from starting, so that a command that succeeds must have been served. */
    static final String NO_JVM = "GREPH_JAVA_OPTIONS=-XX:+NoSuchFlag ";

    /** Defines {@code await CONDITION}, which gives up after a minute, and {@code pid}, which prints the server's. */
    private static final String FUNCTIONS = """
            await() { local i; for i in {1..1200}; do eval "$1" && return; sleep 0.05; done; echo "never: $1"; return 1; }
            pid() { cut -d' ' -f1 "$XDG_RUNTIME_DIR"/greph/server/*.address 2>/dev/null; }
            """;

    Process start(String script) throws IOException {
        var builder = new ProcessBuilder("bash", "-c", FUNCTIONS + script)
                .directory(root.toFile())
                .redirectErrorStream(true);
        Map<String, String> environment = builder.environment();
        environment
                .keySet()
                .removeIf(name -> name.equals("CI") || (name.startsWith("GREPH_") && !name.equals("GREPH_JAVA_HOME")));
        environment.put("XDG_RUNTIME_DIR", root.toString());
        environment.put("XDG_CONFIG_HOME", root.resolve("config").toString());
        environment.put("GREPH_INDEX_DIR", root.resolve("indexes").toString());
        environment.putAll(variables);
        environment.merge(
                "PATH", Repository.current().root().resolve("bin").toString(), (path, ours) -> ours + ":" + path);
        return builder.start();
    }

    /** Returns both output streams, once every process that holds them has ended. */
    String run(String script) throws IOException {
        Process process = start(script);
        process.getOutputStream().close();
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
}
