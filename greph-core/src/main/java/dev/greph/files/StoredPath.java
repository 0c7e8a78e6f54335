package dev.greph.files;

import dev.greph.internal.bytes.OsStrings;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A path that can be serialised. One of another file system travels as its URI, and needs that system open to be used. */
final class StoredPath implements Serializable {
    private static final long serialVersionUID = 1;

    private transient volatile @Nullable Path path;
    private String name = "";
    private @Nullable URI uri;

    StoredPath(Path path) {
        this.path = path;
    }

    static List<Path> paths(List<StoredPath> stored) {
        List<Path> paths = new ArrayList<>();
        for (StoredPath each : stored) {
            paths.add(each.path());
        }
        return List.copyOf(paths);
    }

    Path path() {
        Path known = path;
        if (known == null) {
            known = uri == null ? OsStrings.toPath(name) : Path.of(uri);
            path = known;
        }
        return known;
    }

    private synchronized void writeObject(ObjectOutputStream out) throws IOException {
        Path known = path;
        if (known != null) {
            name = OsStrings.of(known);
            uri = known.getFileSystem().equals(FileSystems.getDefault()) ? null : known.toUri();
        }
        out.defaultWriteObject();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StoredPath that && path().equals(that.path());
    }

    @Override
    public int hashCode() {
        return path().hashCode();
    }
}
