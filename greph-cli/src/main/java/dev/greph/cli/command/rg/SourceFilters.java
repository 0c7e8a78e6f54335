package dev.greph.cli.command.rg;

import dev.greph.cli.flag.UsageException;
import dev.greph.files.Globs;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.archive.Compression;
import dev.greph.internal.files.io.SourceException;
import dev.greph.internal.files.walk.WalkEntry;
import dev.greph.text.PatternException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the {@code --pre} program on a file, and describes the failures of {@code --pre} and {@code -z}. */
final class SourceFilters {
    private final RgPlan plan;
    private final Globs preprocessed;

    /** The preprocessor could not be run at all. */
    private static final class NotStarted extends IOException {
        private static final long serialVersionUID = 1;

        NotStarted(IOException cause) {
            super(RgMessages.reason(cause), cause);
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

    /** Returns the preprocessor's output for a file, or null if the file is to be searched itself. */
    @Nullable
    InputStream preprocess(WalkEntry entry) throws SourceException {
        try {
            return isPreprocessed(entry) && !entry.isStandardInput() ? start(entry) : null;
        } catch (IOException e) {
            throw new SourceException(e);
        }
    }

    private InputStream start(WalkEntry entry) throws IOException {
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

    /** Returns ripgrep's message for a failure to open, read, preprocess or decompress a file. */
    String describe(WalkEntry entry, IOException failure) {
        if (entry.isStandardInput() || failure instanceof FileSystemException) {
            return RgMessages.reason(failure);
        } else if (isPreprocessed(entry)) {
            String command = String.join(
                    " ", command(entry).stream().map(RgMessages::quoted).toList());
            return "preprocessor command " + (failure instanceof NotStarted ? "could not start" : "failed") + ": '"
                    + command + "': " + failure.getMessage();
        } else if (plan.args.searchesZip && Compression.ofName(entry.name()).isPresent()) {
            return RgMessages.framed(failure.getMessage() == null ? "unexpected end of file" : failure.getMessage());
        }
        return RgMessages.reason(failure);
    }
}
