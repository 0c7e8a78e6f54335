package dev.greph.internal.files.glob;

import dev.greph.internal.bytes.Hashes;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Rules of which the last to match wins. Plain names, plain paths and extensions are looked up, not tried in turn. */
public final class GlobList {
    public static final GlobList EMPTY = new GlobList(List.of());

    // A constant for each kind of key is added to the key, so that all kinds can share one table.
    private static final int NAME = 1 << 24;
    private static final int PATH = 2 << 24;
    private static final int EXTENSION = 3 << 24;
    private static final int FIRST_CHARACTER = 4 << 24;
    private static final int LAST_CHARACTER = 5 << 24;
    private static final int UNKEYED = 6 << 24;

    private final GlobRule[] rules;
    private final RuleTable table;

    /**
     * The last components of the literal paths. An entry's full path is built only if its name is in this set, which is
     * rare.
     */
    private final Set<String> pathEnds = new HashSet<>();

    private boolean listsAny;
    private boolean dependsOnPath;

    /** A hash of the rules. It is zero until it is first needed. */
    private volatile long fingerprint;

    public GlobList(List<GlobRule> rules) {
        this.rules = rules.toArray(new GlobRule[0]);
        table = new RuleTable(this.rules.length);
        for (int i = 0; i < this.rules.length; i++) {
            GlobRule rule = this.rules[i];
            listsAny |= !rule.negated;
            dependsOnPath |= !rule.byName;
            table.add(keyOf(rule), i);
            if (rule.isPlain() && !rule.byName) {
                pathEnds.add(rule.body.substring(rule.body.lastIndexOf('/') + 1));
            }
        }
    }

    private static int keyOf(GlobRule rule) {
        if (rule.isPlain()) {
            return (rule.byName ? NAME : PATH) + rule.body.hashCode();
        } else if (rule.byName && rule.tail.indexOf('.') >= 0) {
            return extensionKey(rule.tail);
        } else if (rule.byName && !rule.head.isEmpty()) {
            return FIRST_CHARACTER + rule.head.charAt(0);
        }
        return rule.tail.isEmpty() ? UNKEYED : LAST_CHARACTER + rule.tail.charAt(rule.tail.length() - 1);
    }

    private static int extensionKey(String name) {
        int hash = 0;
        char next;
        for (int at = name.length() - 1; at >= 0 && (next = name.charAt(at)) != '.'; at--) {
            hash = 31 * hash + next;
        }
        return EXTENSION + hash;
    }

    public boolean isEmpty() {
        return rules.length == 0;
    }

    /** Returns a hash of the rules, by which two walks can tell that they skip the same entries. */
    public long fingerprint() {
        long hash = fingerprint;
        if (hash == 0) {
            hash = Hashes.START;
            for (GlobRule rule : rules) {
                int flags = (rule.negated ? 1 : 0) | (rule.anchored ? 2 : 0) | (rule.onlyDirectories ? 4 : 0);
                hash = Hashes.add(Hashes.add(hash, rule.body), -1 - flags);
            }
            fingerprint = hash;
        }
        return hash;
    }

    /** Whether the verdict of some rule depends on an entry's path, and not only on its name. */
    public boolean dependsOnPath() {
        return dependsOnPath;
    }

    /** Whether some rule has no {@code !}. */
    boolean listsAny() {
        return listsAny;
    }

    /** Matches the rules against the entry {@code name} of a directory, whose path is empty or ends in a slash. */
    public Verdict judge(String directory, String name, boolean isDirectory) {
        if (rules.length == 0 || name.isEmpty()) {
            return Verdict.NONE;
        }
        int last = lastMatch(NAME + name.hashCode(), RuleTable.END, directory, name, isDirectory);
        if (pathEnds.contains(name)) {
            last = lastMatch(PATH + directory.concat(name).hashCode(), last, directory, name, isDirectory);
        }
        last = lastMatch(extensionKey(name), last, directory, name, isDirectory);
        last = lastMatch(FIRST_CHARACTER + name.charAt(0), last, directory, name, isDirectory);
        last = lastMatch(LAST_CHARACTER + name.charAt(name.length() - 1), last, directory, name, isDirectory);
        last = lastMatch(UNKEYED, last, directory, name, isDirectory);
        return last == RuleTable.END ? Verdict.NONE : rules[last].negated ? Verdict.EXCEPTED : Verdict.LISTED;
    }

    /** Returns the last rule under a key that matches, unless {@code best} is later still. */
    private int lastMatch(int key, int best, String directory, String name, boolean isDirectory) {
        for (int index = table.first(key); index > best; index = table.next(index)) {
            GlobRule rule = rules[index];
            if (isDirectory || !rule.onlyDirectories) {
                String subject = rule.byName ? name : directory.concat(name);
                if (rule.isPlain() ? rule.body.equals(subject) : rule.matches(subject)) {
                    return index;
                }
            }
        }
        return best;
    }
}
