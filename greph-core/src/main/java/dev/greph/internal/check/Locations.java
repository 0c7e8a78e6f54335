package dev.greph.internal.check;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.git.WorkTrees;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;

/** Names files as a code host expects: from the top of the repository, whichever folder the check ran in. */
public final class Locations {
    private final Path workingDirectory;
    private final Path top;

    public Locations(Path workingDirectory) {
        this.workingDirectory = workingDirectory.normalize();
        top = WorkTrees.topOf(this.workingDirectory).orElse(this.workingDirectory);
    }

    private Path resolve(String name) {
        return workingDirectory
                .resolve(OsStrings.toPath(name.replace('\0', '?')))
                .normalize();
    }

    String pathOf(String name) {
        Path file = resolve(name);
        return OsStrings.of(file.startsWith(top) ? top.relativize(file) : file).replace(File.separatorChar, '/');
    }

    /** In a relative reference a colon is escaped too, so that nothing before it is taken for a scheme. */
    String uriOf(String name) {
        URI uri = top.toUri().relativize(resolve(name).toUri());
        return uri.isAbsolute() ? uri.toASCIIString() : uri.getRawPath().replace(":", "%3A");
    }
}
