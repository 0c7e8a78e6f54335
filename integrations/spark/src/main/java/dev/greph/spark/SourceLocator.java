package dev.greph.spark;

import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.UnsupportedFileSystemException;
import org.apache.hadoop.security.AccessControlException;
import org.apache.spark.SparkFiles;
import org.jspecify.annotations.Nullable;

/** Finds a source on the executor's disk, or copies it there from any file system that Hadoop knows. */
record SourceLocator(Configuration hadoop, org.apache.hadoop.fs.Path workingDirectory) {

    /** A source on the local disk. Closing it removes the directory that it was copied to, if there is one. */
    record Local(Path path, @Nullable Path scratch) implements Closeable {
        @Override
        public void close() {
            if (scratch != null) {
                FileUtil.fullyDelete(scratch.toFile());
            }
        }
    }

    /** A source that no further attempt could read either. */
    static final class Unavailable extends Exception {
        private static final long serialVersionUID = 1;

        Unavailable(@Nullable String reason, Exception cause) {
            super(reason, cause);
        }
    }

    /** Throws {@link IOException} for a failure that may pass, so that Spark tries again and the result stays the same. */
    Local open(String source) throws IOException, Unavailable {
        try {
            var path = new org.apache.hadoop.fs.Path(workingDirectory, HadoopPaths.of(source));
            return "file".equals(path.toUri().getScheme())
                    ? new Local(Path.of(path.toUri().getPath()), null)
                    : copy(path);
        } catch (FileNotFoundException e) {
            throw new Unavailable("No such file or directory", e);
        } catch (AccessControlException | AccessDeniedException e) {
            throw new Unavailable("Permission denied", e);
        } catch (UnsupportedFileSystemException | IllegalArgumentException e) {
            throw new Unavailable(e.getMessage(), e);
        }
    }

    private Local copy(org.apache.hadoop.fs.Path remote) throws IOException {
        FileSystem system = remote.getFileSystem(hadoop);
        // Spark clears this directory even after an executor that was killed.
        Path scratch = Files.createTempDirectory(Path.of(SparkFiles.getRootDirectory()), "greph")
                .toAbsolutePath();
        var local = new Local(scratch.resolve(remote.isRoot() ? "root" : remote.getName()), scratch);
        try {
            FileUtil.copy(system, remote, local.path().toFile(), false, hadoop);
            return local;
        } catch (IOException | RuntimeException e) {
            local.close();
            throw e;
        }
    }
}
