package dev.greph.internal.run.test;

import com.fasterxml.jackson.databind.JsonNode;
import dev.greph.files.Scope;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.rule.ProjectSettings;
import dev.greph.internal.files.io.AtomicFiles;
import dev.greph.internal.files.walk.Walker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The test files and snapshots of some directories, in ast-grep's format. */
public final class TestSuites {
    public final List<Suite> suites = new ArrayList<>();
    private final Map<String, SortedMap<String, JsonNode>> snapshots = new HashMap<>();

    /** The cases that one document has for a rule. */
    public record Suite(String id, List<String> valid, List<String> invalid, Path file, Path snapshotDirectory) {
        public Path snapshotFile() {
            return snapshotDirectory.resolve(id + "-snapshot.yml");
        }
    }

    /** Reads the YAML files in and below a directory, or throws {@link QueryException} if one is malformed. */
    public void read(ProjectSettings.TestDirectory directory, boolean followsLinks, Predicate<String> wanted)
            throws IOException {
        if (!Files.exists(directory.tests())) {
            throw new NoSuchFileException(directory.tests().toString());
        }
        Walker.run(Scope.of(directory.tests()).withLinksFollowed(followsLinks).withThreads(1), null, () -> entry -> {
            for (TestFile document :
                    entry.name().matches(".*\\.ya?ml") ? TestFile.read(entry.path()) : List.<TestFile>of()) {
                String id = document.id();
                if (entry.path().startsWith(directory.snapshots())) {
                    snapshotsOf(id).putAll(document.snapshots());
                } else if (wanted.test(id)) {
                    suites.add(new Suite(
                            id,
                            document.cases("valid"),
                            document.cases("invalid"),
                            entry.path(),
                            directory.snapshots()));
                }
            }
            return true;
        });
    }

    /** Returns a rule's snapshots by their code. A change to the map is kept by {@link #save}. */
    public SortedMap<String, JsonNode> snapshotsOf(String id) {
        return snapshots.computeIfAbsent(id, key -> new TreeMap<>());
    }

    public void save(Suite suite) throws IOException {
        Files.createDirectories(suite.snapshotDirectory);
        AtomicFiles.write(suite.snapshotFile(), OsStrings.encode(Snapshots.file(suite.id, snapshotsOf(suite.id))));
    }
}
