package dev.greph.internal.index;

import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.files.walk.WalkEntry;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Makes a build that nobody is waiting for give way to searches, and keep within the budget if its index is automatic. */
final class BackgroundBuild implements BuildControl {
    /** The index of the Linux sources takes about this share of their size. */
    private static final double INDEX_SHARE = 0.13;

    private final Policy policy;
    private final Budget budget;
    private final Courtesy courtesy;
    private final Path index;
    private final Kind kind;
    private final @Nullable Boundary boundary;
    private int filesFound;
    private long bytesFound;

    enum Kind {
        NEW,
        REFRESH_OF_AUTOMATIC,
        REFRESH_OF_REQUESTED
    }

    /** A tree is too small to gain from an index, or too large to have one unasked. */
    static final class UnsuitableException extends IOException {
        private static final long serialVersionUID = 1;

        final boolean tooSmall;

        UnsuitableException(boolean tooSmall) {
            super(tooSmall ? "the tree is too small" : "the tree is too large");
            this.tooSmall = tooSmall;
        }
    }

    BackgroundBuild(
            Policy policy, Budget budget, Courtesy courtesy, Path index, Kind kind, @Nullable Boundary boundary) {
        this.policy = policy;
        this.budget = budget;
        this.courtesy = courtesy;
        this.index = index;
        this.kind = kind;
        this.boundary = boundary;
    }

    @Override
    public @Nullable Boundary boundary() {
        return boundary;
    }

    @Override
    public int maxThreads() {
        return 1;
    }

    @Override
    public void found(WalkEntry file) throws IOException {
        courtesy.giveWay();
        filesFound++;
        if (kind == Kind.NEW && file.size() <= Indexer.MAX_FILE_SIZE) {
            bytesFound += file.size();
        }
        if (kind != Kind.REFRESH_OF_REQUESTED
                && (filesFound > policy.maxFiles() || bytesFound * INDEX_SHARE > policy.budget())) {
            throw new UnsuitableException(false);
        }
    }

    @Override
    public void surveyed() throws IOException {
        if (kind == Kind.NEW && filesFound < policy.minFiles() && bytesFound < policy.minBytes()) {
            throw new UnsuitableException(true);
        }
        budget.requireRoomOnDisk((long) (bytesFound * INDEX_SHARE));
        filesFound = 0;
        bytesFound = 0;
    }

    @Override
    public void beforeReading() {
        courtesy.giveWay();
    }

    @Override
    public void beforeWriting(long bytes) throws IOException {
        if (kind == Kind.REFRESH_OF_REQUESTED) {
            budget.requireRoomOnDisk(bytes);
        } else {
            budget.take(bytes, index);
        }
    }
}
