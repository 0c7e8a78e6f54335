package dev.greph.rewrite;

import dev.greph.code.SourceText;
import dev.greph.files.Scope;
import dev.greph.internal.diff.Hunk;
import dev.greph.internal.files.io.AtomicFiles;
import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.files.io.DecodedFile;
import dev.greph.internal.files.io.FileMoves;
import dev.greph.internal.files.io.TemporaryFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a rewrite would make of one file. It holds the content before and after, and changes nothing until applied. */
public final class FileChange {
    private static final int CONTEXT = 3;

    private final Path path;
    private final byte[] before;
    private final byte[] after;
    private final DecodedFile decoded;
    private final SourceText source;
    private final Map<Edit, Integer> edits;
    private final List<Skip> skipped;
    private final @Nullable Path destination;
    private final String newName;

    FileChange(Path path, String name, byte[] before, DecodedFile decoded, Map<Edit, Integer> edits, List<Skip> skipped)
            throws IOException {
        this.path = path;
        this.before = before;
        this.decoded = decoded;
        this.edits = edits;
        this.skipped = List.copyOf(skipped);
        source = new SourceText(name, decoded.text);
        after = decoded.encode(Edit.applyAll(decoded.text, edits()));
        destination = null;
        newName = name;
    }

    private FileChange(
            FileChange like, Path path, byte[] before, byte[] after, @Nullable Path destination, String newName) {
        this.path = path;
        this.before = before;
        this.after = after;
        this.destination = destination;
        this.newName = newName;
        decoded = like.decoded;
        source = like.source;
        edits = like.edits;
        skipped = like.skipped;
    }

    /** Returns the same change, which also moves the file. A diff shows its new place under the given name. */
    public FileChange movedTo(Path target, String shownAs) {
        return new FileChange(this, path, before, after, target, shownAs);
    }

    /** Returns a change that, applied after this one, puts the file back as it was. */
    FileChange reversed() {
        return new FileChange(
                this,
                destination == null ? path : destination,
                after,
                before,
                destination == null ? null : path,
                source.name());
    }

    /** Returns where the file goes, if it is moved. */
    public Optional<Path> destination() {
        return Optional.ofNullable(destination);
    }

    /** Returns the change that makes some edits in the exact bytes that a file was found to have. */
    public static FileChange of(Path path, SourceText content, List<Edit> edits) throws IOException {
        Map<Edit, Integer> each = new LinkedHashMap<>();
        Edit.disjoint(edits).forEach(edit -> each.put(edit, 1));
        return new FileChange(
                path, content.name(), content.bytes(), DecodedFile.asItIs(content.bytes()), each, List.of());
    }

    /**
     * Returns the change that makes some edits in a file's decoded text.
     *
     * @param source the text that the edits refer to, and what results call the file
     * @param content the bytes that the file was found to have
     * @param encoding the encoding of content that has no byte order mark, or null to leave its bytes as they are
     * @param edits in order and disjoint, each with the number of matches that it rewrites
     * @throws IOException if the result cannot be written in the file's encoding
     */
    public static FileChange of(
            Path path,
            SourceText source,
            byte[] content,
            @Nullable Charset encoding,
            Map<Edit, Integer> edits,
            List<Skip> skips)
            throws IOException {
        // Text that was not decoded may begin with U+FEFF, in which case the offsets of the edits include it.
        boolean isAsItIs = encoding == null && Arrays.equals(source.bytes(), content);
        DecodedFile decoded = isAsItIs ? DecodedFile.asItIs(content) : new DecodedFile(content, encoding);
        decoded.checkEncodable(edits.keySet().stream().map(Edit::replacement).toList());
        return new FileChange(path, source.name(), content, decoded, new LinkedHashMap<>(edits), skips);
    }

    /** Creates or replaces a file atomically, preserving its attributes as {@link #apply()} does. */
    public static void writeAtomically(Path file, byte[] content) throws IOException {
        AtomicFiles.write(file, content);
    }

    /**
     * Deletes the temporary files that a killed rewrite has left in a directory. {@link #apply()} does this for the
     * directory that it writes to.
     */
    public static void clearLeftovers(Path directory) {
        TemporaryFile.clearLeftovers(directory);
    }

    /** Returns the file. */
    public Path path() {
        return path;
    }

    /** Returns the file's name in results, and the text that the edits refer to, which has no byte order mark. */
    public SourceText source() {
        return source;
    }

    /** Returns the edits, in order. */
    public List<Edit> edits() {
        return List.copyOf(edits.keySet());
    }

    /** Returns how many matches are rewritten, nested ones included. */
    public int replacements() {
        return edits.values().stream().mapToInt(Integer::intValue).sum();
    }

    /** Returns a line for each match that is left alone because rewriting it is unsafe: {@code name:line: reason}. */
    public List<String> skipped() {
        SourceText lines = skipped.isEmpty() ? source : withLineFeeds();
        return skipped.stream()
                .map(skip -> source.name() + ":" + (lines.lineOf(skip.start()) + 1) + ": " + skip.message())
                .toList();
    }

    /** In a file without line feeds, carriage returns end the lines that an editor shows. */
    private SourceText withLineFeeds() {
        if (source.lineOf(source.bytes().length) > 0) {
            return source;
        }
        byte[] bytes = source.bytes().clone();
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = bytes[i] == '\r' ? (byte) '\n' : bytes[i];
        }
        return new SourceText(source.name(), bytes);
    }

    /** Returns the matches that are left alone because rewriting them is unsafe, in order. */
    public List<Skip> skips() {
        return skipped;
    }

    /** Returns the file's new content. */
    public byte[] result() {
        return after.clone();
    }

    /** Returns the change with only some of its edits. */
    public FileChange keeping(Collection<Edit> chosen) throws IOException {
        Map<Edit, Integer> kept = new LinkedHashMap<>(edits);
        kept.keySet().retainAll(new HashSet<>(chosen));
        return new FileChange(path, source.name(), before, decoded, kept, skipped);
    }

    /** Returns a unified diff of the file's bytes that {@code git apply} accepts, escaped as by {@link dev.greph.internal.bytes.OsStrings}. */
    public String diff() {
        return diff(source.name());
    }

    /** Returns the diff under another name, such as the file's path in its repository. */
    public String diff(String shownAs) {
        List<Hunk> hunks = Hunk.between(before, after, CONTEXT);
        String name = shownAs.replaceFirst("^(\\./)+|^/", "");
        String target = destination == null ? name : newName;
        var diff = new StringBuilder();
        if (destination != null) {
            diff.append("diff --git " + quoted("a/" + name).strip() + " "
                    + quoted("b/" + target).strip() + "\nrename from "
                    + quoted(name).strip() + "\nrename to " + quoted(target).strip() + "\n");
        }
        diff.append(hunks.isEmpty() ? "" : "--- " + quoted("a/" + name) + "\n+++ " + quoted("b/" + target) + "\n");
        for (Hunk hunk : hunks) {
            diff.append("@@ -" + range(hunk.oldStart(), hunk.oldLength()) + " +"
                    + range(hunk.newStart(), hunk.newLength()) + " @@\n");
            hunk.lines()
                    .forEach(line ->
                            diff.append(line).append(line.endsWith("\n") ? "" : "\n\\ No newline at end of file\n"));
        }
        return diff.toString();
    }

    private static String range(int start, int length) {
        return length == 1 ? Integer.toString(start + 1) : (length == 0 ? start : start + 1) + "," + length;
    }

    private static String quoted(String name) {
        if (name.chars().noneMatch(c -> c < ' ' || c == '"' || c == '\\')) {
            return name.contains(" ") ? name + "\t" : name;
        }
        var text = new StringBuilder("\"");
        name.chars()
                .forEach(c ->
                        text.append(c < ' ' || c == '"' || c == '\\' ? "\\%03o".formatted(c) : Character.toString(c)));
        return text + "\"";
    }

    /**
     * Replaces the file atomically. It keeps its owner, permissions, ACL and extended attributes, and
     * a symbolic link to it stays one.
     *
     * @throws IOException if the file has changed since it was read, has other hard links, or cannot be replaced; it is then left alone
     */
    public void apply() throws IOException {
        replace(null);
    }

    /** Does the same, but also fails if the path now leads out of a scope's {@linkplain Scope#withBoundary boundary}. */
    public void applyWithin(Scope scope) throws IOException {
        replace(Boundary.of(scope));
    }

    private void replace(@Nullable Boundary boundary) throws IOException {
        if (destination == null) {
            replaceContent(path, boundary);
            return;
        }
        FileMoves.move(path, destination, boundary);
        try {
            replaceContent(destination, boundary);
        } catch (IOException e) {
            FileMoves.move(destination, path, boundary);
            throw e;
        }
    }

    private void replaceContent(Path path, @Nullable Boundary boundary) throws IOException {
        if (Arrays.equals(before, after)) {
            return;
        } else if (Files.exists(path) && !Files.isWritable(path)) {
            throw new AccessDeniedException(path.toString());
        }
        AtomicFiles.replace(path, before, after, boundary);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FileChange that
                && path.equals(that.path)
                && source.equals(that.source)
                && edits.equals(that.edits)
                && skipped.equals(that.skipped);
    }

    @Override
    public int hashCode() {
        return Objects.hash(path, edits.size());
    }

    @Override
    public String toString() {
        return source + ": " + replacements() + " replaced, " + skipped.size() + " skipped";
    }
}
