package dev.greph.internal.files.io;

import dev.greph.internal.bytes.Hashes;
import java.util.List;

/** The credentials that decide which files this process may read. */
public final class Credentials {
    /** A hash of the user, groups, capabilities, user namespace and security label. It is never 0. */
    public static final long HASH;

    /**
     * Whether the process may be in a Landlock sandbox, whose rules the hash cannot cover. Entering one without privileges
     * requires the {@code no_new_privs} flag.
     */
    public static final boolean MAY_BE_SANDBOXED;

    static {
        var text = new StringBuilder(System.getProperty("user.name"));
        String status = ProcFiles.read("self/status");
        for (String key : List.of("\nUid:", "\nGid:", "\nGroups:", "\nCapEff:", "\nNoNewPrivs:")) {
            int start = status.indexOf(key);
            text.append(start < 0 ? "" : status.substring(start, status.indexOf('\n', start + 1)));
        }
        text.append(ProcFiles.read("self/uid_map")).append(ProcFiles.read("self/attr/current"));
        HASH = Hashes.of(text.toString()) | 1;
        MAY_BE_SANDBOXED = status.contains("\nNoNewPrivs:\t1");
    }

    private Credentials() {}
}
