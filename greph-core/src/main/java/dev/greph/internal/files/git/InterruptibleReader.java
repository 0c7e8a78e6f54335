package dev.greph.internal.files.git;

import dev.greph.internal.bytes.Interrupts;
import java.io.IOException;
import org.eclipse.jgit.lib.AnyObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;

/** Lets a thread interrupt stop JGit's walks over commits and trees, which never check for one themselves. */
final class InterruptibleReader extends ObjectReader.Filter {
    private final ObjectReader reader;

    InterruptibleReader(Repository repository) {
        reader = repository.newObjectReader();
    }

    @Override
    protected ObjectReader delegate() {
        return reader;
    }

    @Override
    public ObjectLoader open(AnyObjectId id) throws IOException {
        return open(id, OBJ_ANY);
    }

    @Override
    public ObjectLoader open(AnyObjectId id, int type) throws IOException {
        Interrupts.check();
        return reader.open(id, type);
    }
}
