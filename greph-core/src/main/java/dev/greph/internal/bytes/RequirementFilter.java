package dev.greph.internal.bytes;

import java.util.Arrays;
import java.util.List;

/**
 * Tests many requirements, such as those of a set of rules, against one text. If there are few literals, each is
 * searched for separately. If there are many, one pass records the hash of every four consecutive bytes, and a literal
 * counts as present if all of its hashes were seen. That can give false positives, but no false negatives. An instance
 * belongs to one thread.
 */
public final class RequirementFilter {
    /** On the JDK's source, the one pass costs about as much as looking for this many literals. */
    private static final int MIN_LITERALS_FOR_ONE_PASS = 20;

    private static final int GRAM = Integer.BYTES;
    private static final int HASH_BITS = 16;

    /** The JVM does not compile a loop well until its method has been called often. */
    private static final int BYTES_PER_CALL = 4096;

    /** For each hash, the stamp of the last text that had it, which spares clearing the table for each text. */
    private final byte[] stamps;

    private byte stamp;
    private byte[] text = new byte[0];
    private boolean isHashed;

    public RequirementFilter(List<Requirement> requirements) {
        this(scansFor(new Requirement.Any(requirements)) >= MIN_LITERALS_FOR_ONE_PASS);
    }

    RequirementFilter(boolean inOnePass) {
        stamps = new byte[inOnePass ? 1 << HASH_BITS : 0];
    }

    /**
     * Returns how many scans it usually takes to find that a text fails a requirement. Where several literals are all
     * required, one scan is usually enough.
     */
    private static int scansFor(Requirement requirement) {
        int scans = 0;
        if (requirement instanceof Requirement.Any any) {
            for (Requirement part : any.parts()) {
                scans += scansFor(part);
            }
        } else if (requirement instanceof Requirement.All all) {
            for (int i = 0; scans == 0 && i < all.parts().size(); i++) {
                scans = scansFor(all.parts().get(i));
            }
        } else {
            scans = 1;
        }
        return scans;
    }

    /** Starts testing a new text. */
    public void reset(byte[] next) {
        text = next;
        isHashed = false;
    }

    public boolean admits(Requirement requirement) {
        if (stamps.length == 0 || requirement instanceof Requirement.Classes) {
            return requirement.isMetBy(text);
        } else if (requirement instanceof Requirement.OneOf literals) {
            return admitsOneOf(literals);
        }
        boolean needsAll = requirement instanceof Requirement.All;
        for (Requirement part :
                needsAll ? ((Requirement.All) requirement).parts() : ((Requirement.Any) requirement).parts()) {
            if (admits(part) != needsAll) {
                return !needsAll;
            }
        }
        return needsAll;
    }

    private boolean admitsOneOf(Requirement.OneOf literals) {
        for (Needle needle : literals.needles) {
            if (needle.length() < GRAM || needle.ignoresCase()) {
                return literals.isMetBy(text);
            } else if (hasHashesOf(needle)) {
                return true;
            }
        }
        return false;
    }

    private boolean hasHashesOf(Needle needle) {
        if (!isHashed) {
            hashText();
        }
        int gram = 0;
        for (int i = 0; i < needle.length(); i++) {
            gram = gram << Byte.SIZE | (needle.byteAt(i) & 0xFF);
            if (i >= GRAM - 1 && stamps[hash(gram)] != stamp) {
                return false;
            }
        }
        return true;
    }

    private void hashText() {
        if (++stamp == 0) {
            Arrays.fill(stamps, stamp++);
        }
        int gram = 0;
        for (int from = 0; from < text.length; from += Math.min(BYTES_PER_CALL, text.length - from)) {
            gram = stampGrams(text, from, from + Math.min(BYTES_PER_CALL, text.length - from), gram, stamps, stamp);
        }
        isHashed = true;
    }

    private static int stampGrams(byte[] text, int from, int to, int before, byte[] stamps, byte stamp) {
        int gram = before;
        for (int at = from; at < to; at++) {
            gram = gram << Byte.SIZE | (text[at] & 0xFF);
            stamps[hash(gram)] = stamp;
        }
        return gram;
    }

    private static int hash(int gram) {
        return (gram * 0x9E37_79B1) >>> (Integer.SIZE - HASH_BITS);
    }
}
