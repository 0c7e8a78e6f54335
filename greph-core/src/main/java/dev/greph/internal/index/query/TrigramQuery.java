package dev.greph.internal.index.query;

import dev.greph.code.Language;
import dev.greph.internal.bytes.Needle;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.index.cache.OpenIndex;
import dev.greph.internal.index.format.Catalog;
import dev.greph.internal.index.format.Postings;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the files that may meet a requirement, one segment at a time. */
final class TrigramQuery {
    /** With more literals than this, reading their postings takes longer than searching. */
    private static final int MAX_LITERALS = 500;

    private final Postings postings;
    /** The file of each chunk; or null, if the sets here are of chunks and not of files. */
    private final int @Nullable [] owners;

    private TrigramQuery(Postings postings, int @Nullable [] owners) {
        this.postings = postings;
        this.owners = owners;
    }

    /** Whether it is worth asking the postings. */
    static boolean canNarrow(Requirement requirement) {
        return narrows(requirement) && literalsIn(requirement) <= MAX_LITERALS;
    }

    private static boolean narrows(Requirement requirement) {
        if (requirement instanceof Requirement.OneOf literals) {
            return literals.needles.stream().allMatch(needle -> needle.length() >= 3);
        }
        return requirement instanceof Requirement.All
                ? partsOf(requirement).stream().anyMatch(TrigramQuery::narrows)
                : partsOf(requirement).stream().allMatch(TrigramQuery::narrows);
    }

    private static int literalsIn(Requirement requirement) {
        return requirement instanceof Requirement.OneOf literals
                ? literals.needles.size()
                : partsOf(requirement).stream()
                        .mapToInt(TrigramQuery::literalsIn)
                        .sum();
    }

    private static List<Requirement> partsOf(Requirement requirement) {
        return requirement instanceof Requirement.All all ? all.parts() : ((Requirement.Any) requirement).parts();
    }

    /** Returns the indexed files in and below a directory that may meet a requirement, among others; or null if all may. */
    static @Nullable Candidates candidates(Requirement requirement, boolean byLine, OpenIndex index, int top)
            throws IOException {
        Catalog catalog = index.catalog;
        var needed = new BitSet();
        needed.set(0, top == 0 ? catalog.segments.size() : 0);
        for (int file = catalog.firstFiles[top];
                top > 0 && file < catalog.firstFiles[catalog.subtreeEnds[top]];
                file++) {
            if (catalog.fileSegments[file] != Catalog.NONE) {
                needed.set(catalog.fileSegments[file]);
            }
        }
        var all = new Candidates(catalog);
        for (int segment = 0; segment < catalog.segments.size(); segment++) {
            BitSet found = new BitSet();
            if (needed.get(segment)) {
                try (Postings postings = index.postings(segment)) {
                    int[] owners = byLine ? null : catalog.segments.get(segment).owners();
                    found = new TrigramQuery(postings, owners).meeting(requirement);
                }
            }
            if (found == null) {
                return null;
            } else if (byLine) {
                all.addChunks(found);
            } else {
                all.files.or(found);
            }
        }
        return all;
    }

    /** Does the same where each language has its own requirement, and a file of no language has no match. */
    static Candidates candidatesByLanguage(Function<Language, Requirement> requirements, OpenIndex index, int top)
            throws IOException {
        Catalog catalog = index.catalog;
        var all = new Candidates(catalog);
        for (Map.Entry<Language, BitSet> each : index.filesByLanguage().entrySet()) {
            int first = each.getValue().nextSetBit(catalog.firstFiles[top]);
            if (first >= 0 && first < catalog.firstFiles[catalog.subtreeEnds[top]]) {
                Requirement requirement = requirements.apply(each.getKey());
                Candidates found = canNarrow(requirement) ? candidates(requirement, false, index, top) : null;
                if (found != null) {
                    found.files.and(each.getValue());
                }
                all.files.or(found == null ? each.getValue() : found.files);
            }
        }
        return all;
    }

    private @Nullable BitSet meeting(Requirement requirement) throws IOException {
        if (requirement instanceof Requirement.All all) {
            BitSet common = null;
            for (Requirement part : all.parts()) {
                common = intersection(common, meeting(part));
            }
            return common;
        }
        BitSet any = new BitSet();
        if (requirement instanceof Requirement.OneOf literals) {
            for (Needle needle : literals.needles) {
                any = union(any, holding(needle));
            }
        } else {
            for (Requirement part : partsOf(requirement)) {
                any = union(any, meeting(part));
            }
        }
        return any;
    }

    /** Each line of a needle lies within one chunk, though not all in the same. */
    private @Nullable BitSet holding(Needle needle) throws IOException {
        BitSet common = null;
        int from = 0;
        for (int at = 0; at <= needle.length(); at++) {
            if (at == needle.length() || needle.byteAt(at) == '\n') {
                BitSet chunks = postings.chunksWith(needle, from, at);
                common = chunks == null ? common : intersection(common, ownersOf(chunks));
                from = at + 1;
            }
        }
        return common;
    }

    private BitSet ownersOf(BitSet chunks) {
        if (owners == null) {
            return chunks;
        }
        var files = new BitSet();
        for (int chunk = chunks.nextSetBit(0); chunk >= 0; chunk = chunks.nextSetBit(chunk + 1)) {
            if (owners[chunk] != Catalog.NONE) {
                files.set(owners[chunk]);
            }
        }
        return files;
    }

    private static @Nullable BitSet intersection(@Nullable BitSet one, @Nullable BitSet other) {
        if (one != null && other != null) {
            one.and(other);
        }
        return one == null ? other : one;
    }

    private static @Nullable BitSet union(@Nullable BitSet one, @Nullable BitSet other) {
        if (one == null || other == null) {
            return null;
        }
        one.or(other);
        return one;
    }
}
