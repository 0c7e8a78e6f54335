package dev.greph.cli.rg;

import dev.greph.cli.flag.UsageException;
import dev.greph.files.Compression;
import dev.greph.files.Globs;
import dev.greph.files.OsStrings;
import dev.greph.files.WalkEntry;
import dev.greph.text.PatternException;
import dev.greph.text.SourceException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What stands between a file and its search under {@code --pre} or {@code -z}. */
final class SourceFilters {
    private final RgPlan plan;
    private final Globs preprocessed;

    /** The preprocessor could not be run at all. */
    private static final class NotStarted extends IOException {
        private static final long serialVersionUID = 1;

        NotStarted(IOException cause) {
            super(Messages.reason(cause), cause);
        }
    }

    SourceFilters(RgPlan plan) {
        this.plan = plan;
        try {
            preprocessed = Globs.of(plan.args.preprocessorGlobs, List.of());
        } catch (PatternException e) {
            throw new UsageException(e.reason());
        }
    }

    private boolean isPreprocessed(WalkEntry entry) {
        return !plan.args.preprocessor.isEmpty() && preprocessed.admits(OsStrings.decode(entry.displayPath()));
    }

    private @Nullable Compression compression(WalkEntry entry) {
        return plan.args.searchesZip ? Compression.ofName(entry.name()).orElse(null) : null;
    }

    /** Returns what to search in place of a file, or null to search the file itself. */
    @Nullable
    InputStream open(WalkEntry entry) throws SourceException {
        Compression compression = compression(entry);
        try {
            return isPreprocessed(entry)
                    ? preprocess(entry)
                    : compression == null ? null : decompress(entry, compression);
        } catch (IOException e) {
            throw new SourceException(e);
        }
    }

    private InputStream preprocess(WalkEntry entry) throws IOException {
        Files.newInputStream(entry.path()).close();
        try {
            return ProgramOutput.start(plan.invocation, command(entry), entry.path());
        } catch (IOException e) {
            throw new NotStarted(e);
        }
    }

    private List<String> command(WalkEntry entry) {
        return List.of(plan.args.preprocessor, OsStrings.decode(entry.displayPath()));
    }

    private static InputStream decompress(WalkEntry entry, Compression compression) throws IOException {
        InputStream file = Files.newInputStream(entry.path());
        try {
            return compression.decompress(file);
        } catch (IOException e) {
            file.close();
            throw e;
        }
    }

    /** Words a failure to open or read what {@link #open} chose. */
    String describe(WalkEntry entry, IOException failure) {
        if (entry.isStandardInput() || failure instanceof FileSystemException) {
            return Messages.reason(failure);
        } else if (isPreprocessed(entry)) {
            String command = String.join(
                    " ", command(entry).stream().map(Messages::quoted).toList());
            return "preprocessor command " + (failure instanceof NotStarted ? "could not start" : "failed") + ": '"
                    + command + "': " + failure.getMessage();
        } else if (compression(entry) != null) {
            return Messages.framed(failure.getMessage() == null ? "unexpected end of file" : failure.getMessage());
        }
        return Messages.reason(failure);
    }
}
