package dev.greph.internal.check;

import dev.greph.code.SourceText;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.AtomicFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The findings that a team has accepted. The file has a header, and then a sorted line for each finding: its path from the
 * baseline's directory and its {@link Fingerprint}, separated by tabs. A line of format 1 lacks the digest.
 *
 * <p>An object serves one run of a check, since it remembers which lines have excused a finding. Any thread may call {@link
 * #hasEntriesFor}, but only one at a time the other methods.
 */
public final class Baseline {
    private static final String HEADER = "greph-baseline ";
    private static final String VERSION = "2";
    private static final String VERSION_WITHOUT_DIGESTS = "1";
    private static final Pattern DIGEST = Pattern.compile("[0-9a-f]{16}|" + Fingerprint.NO_DIGEST);
    private static final Pattern UNSAFE_IN_PATH = Pattern.compile("[%\\x00-\\x1F]");
    private static final Pattern ESCAPE = Pattern.compile("%(25|[01][0-9A-F])");

    /** The modules of a parallel build may share a file, and then take turns to update it. */
    private static final Object UPDATING = new Object();

    private final Path directory;
    private final Map<String, List<Fingerprint>> byPath = new TreeMap<>();

    /** The recorded paths whose files no longer exist, keyed by file name. */
    private final Map<String, List<String>> vanished = new HashMap<>();

    /** For each recorded path, the indexes of the entries that have already been matched to a finding. */
    private final Map<String, BitSet> spent = new HashMap<>();

    private boolean hasExcusedByExcerpt;

    private Baseline(Path file, byte[] content) throws IOException {
        directory = Objects.requireNonNull(file.toAbsolutePath().getParent()).toRealPath();
        String[] lines =
                OsStrings.decode(SourceText.decode("", content).bytes()).split("\r?\n", -1);
        String header = null;
        for (int i = 0; i < lines.length; i++) {
            if (!lines[i].isBlank()) {
                String fault =
                        header != null ? add(lines[i], header.equals(HEADER + VERSION)) : checkHeader(lines[i].strip());
                if (!fault.isEmpty()) {
                    throw new FileSystemException(file.toString(), null, "line " + (i + 1) + ": " + fault);
                }
                header = header == null ? lines[i].strip() : header;
            }
        }
        for (String path : byPath.keySet()) {
            if (!Files.exists(directory.resolve(OsStrings.toPath(path)))) {
                vanished.computeIfAbsent(fileNameOf(path), name -> new ArrayList<>())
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
        return version.equals(VERSION) || version.equals(VERSION_WITHOUT_DIGESTS)
                ? ""
                : "a baseline of format " + version + " needs a newer Greph; this one reads format " + VERSION;
    }

    /** Adds a line's finding, and returns what is wrong with the line, if anything is. */
    private String add(String line, boolean isCurrent) {
        String[] fields = line.split("\t", -1);
        // The number of fields tells a line's format, so that a merge may leave lines of both.
        // An editor may have trimmed the tab before an excerpt that is empty, so a digest alone is of format 2.
        boolean hasDigest =
                fields.length > 3 && DIGEST.matcher(fields[3]).matches() && (fields.length > 4 || isCurrent);
        int excerptField = hasDigest ? 4 : 3;
        if (fields.length < 3
                || fields.length > excerptField + 1
                || fields[0].contains("%00")
                || line.indexOf('\0') >= 0) {
            return line.startsWith("<<<<<<<")
                    ? "a merge has left a conflict; keep both sides"
                    : "expected a path, a rule, a function, a hash and code, with tabs between them";
        }
        String path = ESCAPE.matcher(fields[0])
                .replaceAll(
                        escape -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
        byPath.computeIfAbsent(path, key -> new ArrayList<>())
                .add(new Fingerprint(
                        fields[1],
                        fields[2],
                        hasDigest ? fields[3] : Fingerprint.NO_DIGEST,
                        fields.length > excerptField ? fields[excerptField] : ""));
        return "";
    }

    private static String fileNameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private String pathOf(Path file) {
        return OsStrings.of(directory.relativize(file)).replace(File.separatorChar, '/');
    }

    /** Whether the baseline has entries that a file, given by its real path, may use. */
    public boolean hasEntriesFor(Path file) {
        return recordedPathOf(file) != null;
    }

    /**
     * Whether a file appears to have moved: its entries are recorded under a path that no longer exists and has the
     * same file name.
     */
    public boolean inherits(Path file) {
        return !byPath.containsKey(pathOf(file));
    }

    /** A file that has moved to another directory keeps its entries, unless it is unclear which were its own. */
    private @Nullable String recordedPathOf(Path file) {
        String path = pathOf(file);
        List<String> candidates =
                byPath.containsKey(path) ? List.of(path) : vanished.getOrDefault(fileNameOf(path), List.of());
        return candidates.size() == 1 ? candidates.get(0) : null;
    }

    /**
     * Returns the indexes of a file's findings that the baseline accepts. Each entry accepts only one finding per run,
     * so an additional copy of the same code is new. Among identical findings, those known to be old are matched first,
     * and then those in the recorded function.
     */
    public BitSet excuse(Path file, List<Fingerprint> found, BitSet knownToBeOld) {
        var excused = new BitSet();
        String path = recordedPathOf(file);
        if (path == null) {
            return excused;
        }
        List<Fingerprint> entries = Objects.requireNonNull(byPath.get(path));
        BitSet used = spent.computeIfAbsent(path, key -> new BitSet());
        Map<Fingerprint, Queue<Integer>> byKey = new HashMap<>();
        for (int i = 0; i < entries.size(); i++) {
            boolean byDigest = !entries.get(i).digest().equals(Fingerprint.NO_DIGEST);
            for (boolean withFunction : new boolean[] {true, false}) {
                byKey.computeIfAbsent(entries.get(i).key(byDigest, withFunction), key -> new ArrayDeque<>())
                        .add(i);
            }
        }
        for (int pass = 0; pass < 8; pass++) {
            boolean byDigest = pass < 4;
            boolean old = pass % 4 < 2;
            boolean inSameFunction = pass % 2 == 0;
            for (int i = excused.nextClearBit(0); i < found.size(); i = excused.nextClearBit(i + 1)) {
                Queue<Integer> alike =
                        knownToBeOld.get(i) == old ? byKey.get(found.get(i).key(byDigest, inSameFunction)) : null;
                while (alike != null && !alike.isEmpty() && !excused.get(i)) {
                    int entry = alike.remove();
                    if (!used.get(entry)) {
                        used.set(entry);
                        excused.set(i);
                        hasExcusedByExcerpt |= entries.get(entry).isPartial();
                    }
                }
            }
        }
        return excused;
    }

    /** Returns how many of the entries for some rules, under a file's own path, have not excused a finding. */
    public int unusedIn(Path file, Set<String> ruleIds) {
        String path = pathOf(file);
        List<Fingerprint> entries = byPath.getOrDefault(path, List.of());
        BitSet used = spent.getOrDefault(path, new BitSet());
        return (int) IntStream.range(0, entries.size())
                .filter(i -> !used.get(i) && ruleIds.contains(entries.get(i).ruleId()))
                .count();
    }

    /** Returns a warning if an entry of format 1 has excused a finding by the start of its code alone. */
    public List<String> warnings() {
        return hasExcusedByExcerpt
                ? List.of("the baseline has lines of format 1, which know a long finding only by its start; update it")
                : List.of();
    }

    /**
     * Records what some rules have found in some files, given by their real paths. The entries of other rules and other files stay
     * for as long as their file exists, so that a run of one rule, or over one directory or module, loses nothing.
     */
    public static void update(Path file, Map<Path, List<Fingerprint>> searched, Set<String> ruleIds)
            throws IOException {
        synchronized (UPDATING) {
            boolean exists = Files.exists(file);
            byte[] before = exists ? Files.readAllBytes(file) : new byte[0];
            var baseline = new Baseline(file, before);
            searched.forEach((source, findings) -> baseline.replaceEntries(source, findings, ruleIds));
            baseline.vanished.values().stream()
                    .flatMap(List::stream)
                    .filter(path -> !searched.containsKey(
                            baseline.directory.resolve(OsStrings.toPath(path)).normalize()))
                    .forEach(baseline.byPath::remove);
            if (exists) {
                AtomicFiles.replace(file, before, baseline.toBytes(), null);
            } else {
                AtomicFiles.write(file, baseline.toBytes());
            }
        }
    }

    private void replaceEntries(Path source, List<Fingerprint> findings, Set<String> ruleIds) {
        // The rules that report on suppression comments are not among the ids, and show only in their findings.
        Set<String> found = findings.stream().map(Fingerprint::ruleId).collect(Collectors.toSet());
        List<Fingerprint> entries = new ArrayList<>(byPath.getOrDefault(pathOf(source), List.of()));
        entries.removeIf(entry -> ruleIds.contains(entry.ruleId()) || found.contains(entry.ruleId()));
        entries.addAll(findings);
        byPath.put(pathOf(source), entries);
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
                    .forEach(each -> text.append(String.join(
                                    "\t", escaped, each.ruleId(), each.function(), each.digest(), each.excerpt()))
                            .append('\n'));
        });
        return OsStrings.encode(text.toString());
    }
}
