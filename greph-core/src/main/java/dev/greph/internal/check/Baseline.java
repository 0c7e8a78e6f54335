package dev.greph.internal.check;

import dev.greph.code.SourceText;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.AtomicFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The findings that a team has accepted. The file has a header, and then a sorted line for each finding: its path from the
 * baseline's folder and its {@link Fingerprint}, separated by tabs. Any number of threads may consult a baseline.
 */
public final class Baseline {
    private static final String HEADER = "greph-baseline ";
    private static final String VERSION = "1";
    private static final Pattern UNSAFE_IN_PATH = Pattern.compile("[%\\x00-\\x1F]");
    private static final Pattern ESCAPE = Pattern.compile("%(25|[01][0-9A-F])");

    /** The modules of a parallel build may share a file, and then take turns to update it. */
    private static final Object UPDATING = new Object();

    private final Path folder;
    private final Map<String, List<Fingerprint>> byPath = new TreeMap<>();

    /** The recorded paths that have no file now, by their last names. */
    private final Map<String, List<String>> vanished = new HashMap<>();

    private Baseline(Path file, byte[] content) throws IOException {
        folder = Objects.requireNonNull(file.toAbsolutePath().getParent()).toRealPath();
        String[] lines =
                OsStrings.decode(SourceText.decode("", content).bytes()).split("\r?\n", -1);
        boolean hasHeader = false;
        for (int i = 0; i < lines.length; i++) {
            if (!lines[i].isBlank()) {
                String fault = hasHeader ? add(lines[i]) : checkHeader(lines[i].strip());
                if (!fault.isEmpty()) {
                    throw new FileSystemException(file.toString(), null, "line " + (i + 1) + ": " + fault);
                }
                hasHeader = true;
            }
        }
        for (String path : byPath.keySet()) {
            if (!Files.exists(folder.resolve(OsStrings.toPath(path)))) {
                vanished.computeIfAbsent(lastNameOf(path), name -> new ArrayList<>())
                        .add(path);
            }
        }
    }

    public static Baseline read(Path file) throws IOException {
        return new Baseline(file, Files.readAllBytes(file));
    }

    private static String checkHeader(String line) {
        if (!line.startsWith(HEADER)) {
            return "this is not a baseline, which starts with '" + HEADER + VERSION + "'";
        }
        String version = line.substring(HEADER.length());
        return version.equals(VERSION)
                ? ""
                : "a baseline of format " + version + " needs a newer Greph; this one reads format " + VERSION;
    }

    /** Adds a line's finding, and returns what is wrong with the line, if anything is. */
    private String add(String line) {
        // An editor may have trimmed the tab before code that is empty.
        String[] fields = line.split("\t", 4);
        if (fields.length < 3 || fields[0].contains("%00") || line.indexOf('\0') >= 0) {
            return line.startsWith("<<<<<<<")
                    ? "a merge has left a conflict; keep both sides"
                    : "expected a path, a rule, a function and code, with tabs between them";
        }
        String path = ESCAPE.matcher(fields[0])
                .replaceAll(
                        escape -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
        byPath.computeIfAbsent(path, key -> new ArrayList<>())
                .add(new Fingerprint(fields[1], fields[2], fields.length > 3 ? fields[3] : ""));
        return "";
    }

    private static String lastNameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private String pathOf(Path file) {
        return OsStrings.of(folder.relativize(file)).replace(File.separatorChar, '/');
    }

    /** Whether a file has entries under its own path. Those that it inherits may be a namesake's. */
    public boolean lists(Path file) {
        return byPath.containsKey(pathOf(file));
    }

    /** Returns what is recorded for a file, given its real path. One that has moved to another folder keeps its findings. */
    public List<Fingerprint> recordedFor(Path file) {
        String path = pathOf(file);
        List<String> former =
                byPath.containsKey(path) ? List.of(path) : vanished.getOrDefault(lastNameOf(path), List.of());
        return former.size() == 1 ? Objects.requireNonNull(byPath.get(former.get(0))) : List.of();
    }

    /**
     * Returns the indexes of the findings that recorded ones account for. Each accounts for one, so a further copy of the
     * same code is new. Among copies, those that are known to be old go first, and then those in the recorded function.
     */
    public static BitSet accountFor(List<Fingerprint> found, BitSet knownToBeOld, List<Fingerprint> recorded) {
        Map<Fingerprint, Integer> left = new HashMap<>();
        for (Fingerprint each : recorded) {
            left.merge(each.key(true), 1, Integer::sum);
            left.merge(each.key(false), 1, Integer::sum);
        }
        var accounted = new BitSet();
        for (int pass = 0; pass < 4; pass++) {
            boolean old = pass < 2;
            boolean inSameFunction = pass % 2 == 0;
            for (int i = accounted.nextClearBit(0); i < found.size(); i = accounted.nextClearBit(i + 1)) {
                Fingerprint loose = found.get(i).key(false);
                Fingerprint exact = found.get(i).key(true);
                if (knownToBeOld.get(i) == old
                        && left.getOrDefault(loose, 0) > 0
                        && (!inSameFunction || left.getOrDefault(exact, 0) > 0)) {
                    left.merge(loose, -1, Integer::sum);
                    left.merge(exact, -1, Integer::sum);
                    accounted.set(i);
                }
            }
        }
        return accounted;
    }

    /**
     * Records the findings of some files, given by their real paths. Other files keep theirs for as long as they exist, so
     * that a run over one folder or module loses nothing.
     */
    public static void update(Path file, Map<Path, List<Fingerprint>> searched) throws IOException {
        synchronized (UPDATING) {
            boolean exists = Files.exists(file);
            byte[] before = exists ? Files.readAllBytes(file) : new byte[0];
            var baseline = new Baseline(file, before);
            baseline.vanished.values().forEach(paths -> paths.forEach(baseline.byPath::remove));
            searched.forEach((source, findings) -> baseline.byPath.put(baseline.pathOf(source), findings));
            if (exists) {
                AtomicFiles.replace(file, before, baseline.toBytes());
            } else {
                AtomicFiles.write(file, baseline.toBytes());
            }
        }
    }

    private byte[] toBytes() {
        var text = new StringBuilder(HEADER + VERSION + "\n");
        byPath.forEach((path, findings) -> {
            String escaped = UNSAFE_IN_PATH
                    .matcher(path)
                    .replaceAll(
                            unsafe -> "%%%02X".formatted((int) unsafe.group().charAt(0)));
            findings.stream()
                    .sorted(Fingerprint.ORDER)
                    .forEach(
                            each -> text.append(String.join("\t", escaped, each.ruleId(), each.function(), each.code()))
                                    .append('\n'));
        });
        return OsStrings.encode(text.toString());
    }
}
