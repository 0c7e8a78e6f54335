package dev.greph.internal.check;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.git.WorkTrees;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;

/** Names files as a code host expects: from the top of the repository, whichever directory the check ran in. */
public final class Locations {
    private final Path workingDirectory;
    private final Path top;

    public Locations(Path workingDirectory) {
        this.workingDirectory = WorkTrees.realPathOf(workingDirectory);
        top = WorkTrees.topOf(this.workingDirectory).orElse(this.workingDirectory);
    }

    /** Links are resolved, since a checkout may be reached through one. A link that leads out of it keeps its own path. */
    private Path resolve(String name) {
        Path given = workingDirectory.resolve(OsStrings.toPath(name.replace('\0', '?')));
        Path real = WorkTrees.realPathOf(given);
        return real.startsWith(top) ? real : given.normalize();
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
