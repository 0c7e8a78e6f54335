package dev.greph.internal.index.cache;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.index.build.BuildControl;
import dev.greph.internal.index.build.SegmentBuilder;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Makes a build that nobody is waiting for give way to searches, and keep within the budget if its index is automatic. */
final class BackgroundBuild implements BuildControl {
    /** The index of the Linux sources takes about this share of their size. */
    private static final double INDEX_SHARE = 0.13;

    private final AutoIndexPolicy policy;
    private final DiskBudget budget;
    private final Throttle throttle;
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
            AutoIndexPolicy policy,
            DiskBudget budget,
            Throttle throttle,
            Path index,
            Kind kind,
            @Nullable Boundary boundary) {
        this.policy = policy;
        this.budget = budget;
        this.throttle = throttle;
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
    public void found(Path directory, String name) throws IOException {
        throttle.giveWay();
        filesFound++;
        long size = kind == Kind.NEW
                ? directory.resolve(OsStrings.toPath(name)).toFile().length()
                : 0;
        bytesFound += size <= SegmentBuilder.MAX_FILE_SIZE ? size : 0;
        if (kind != Kind.REFRESH_OF_REQUESTED
                && (filesFound > policy.maxFiles() || bytesFound * INDEX_SHARE > policy.budget())) {
            throw new UnsuitableException(false);
        }
    }

    @Override
    public void scanned() throws IOException {
        if (kind == Kind.NEW && filesFound < policy.minFiles() && bytesFound < policy.minBytes()) {
            throw new UnsuitableException(true);
        }
        budget.requireRoomOnDisk((long) (bytesFound * INDEX_SHARE));
    }

    @Override
    public void beforeReading() {
        throttle.giveWay();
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
