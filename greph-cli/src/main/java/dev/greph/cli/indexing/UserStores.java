package dev.greph.cli.indexing;

import dev.greph.index.Indexes;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.index.format.IndexStore;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The directories in which a server may have stored indexes for the user. Any client can name its own with a flag or a variable,
 * so those are listed in a file beside the default one, where {@code greph --server disable} finds them.
 */
public final class UserStores {
    /** The directories that this process need not list again. */
    private static final Set<Path> LISTED = ConcurrentHashMap.newKeySet();

    private UserStores() {}

    /** Whether {@code greph --server disable} has written its file, so that nothing may be stored unasked. */
    public static boolean areDisabled(Map<String, String> environment) {
        String config = environment.getOrDefault("XDG_CONFIG_HOME", "");
        String directory = config.isEmpty() ? environment.getOrDefault("HOME", "") + "/.config" : config;
        return Files.exists(OsStrings.toPath(directory + "/greph/no-server"));
    }

    private static Path defaultStore(Map<String, String> environment) {
        Map<String, String> plain = new HashMap<>(environment);
        plain.remove("GREPH_INDEX_DIR");
        return Indexes.ofUser(plain).folder();
    }

    private static Path listFile(Map<String, String> environment) {
        return defaultStore(environment).resolveSibling("index-directories");
    }

    /** Reads the list, in which each path ends with a NUL. */
    private static List<Path> read(Path list) throws IOException {
        String text = Files.exists(list) ? OsStrings.decode(Files.readAllBytes(list)) : "";
        return Stream.of(text.split("\0", 0))
                .filter(name -> name.startsWith("/"))
                .map(OsStrings::toPath)
                .toList();
    }

    /** Lists a directory, unless it is the default one. */
    static void add(Path store, Map<String, String> environment) {
        if (!LISTED.add(store) || store.equals(defaultStore(environment))) {
            return;
        }
        Path list = listFile(environment);
        try {
            if (!read(list).contains(store)) {
                IndexStore.createDirectories(Objects.requireNonNull(list.getParent()));
                try (FileChannel channel = IndexStore.open(list, StandardOpenOption.APPEND)) {
                    channel.write(ByteBuffer.wrap(OsStrings.encode(OsStrings.of(store) + "\0")));
                }
            }
        } catch (IOException unwritable) {
            // Failing to record the directory must not fail the search.
            // A command that names the directory can still clear it.
        }
    }

    /** Removes the automatic indexes and cached syntax trees from all the directories. */
    public static void removeAutomatic(Map<String, String> environment) throws IOException {
        Set<Path> stores = new LinkedHashSet<>(read(listFile(environment)));
        stores.add(defaultStore(environment));
        stores.add(Indexes.ofUser(environment).folder());
        for (Path store : stores) {
            new IndexStore(store).removeAutomatic();
        }
        Files.deleteIfExists(listFile(environment));
    }
}
