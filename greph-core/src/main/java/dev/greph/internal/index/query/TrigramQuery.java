package dev.greph.internal.index.query;

import dev.greph.code.Language;
import dev.greph.internal.bytes.AsciiClass;
import dev.greph.internal.bytes.Needle;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.index.cache.OpenIndex;
import dev.greph.internal.index.format.Catalog;
import dev.greph.internal.index.format.Postings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the files that may meet a requirement, one segment at a time. */
final class TrigramQuery {
    /** With more literals than this, reading their postings takes longer than searching. */
    private static final int MAX_LITERALS = 500;

    /** A literal of two characters reads up to 128 lists in each of its spellings, so there may be fewer of those. */
    private static final int MAX_SHORT_LITERALS = 8;

    /** Three classes are looked up only if they make no more trigrams than this, as three digits do. */
    private static final int MAX_CLASS_TRIGRAMS = 1300;

    /** Of a sequence of classes, only the triples with the fewest trigrams are looked up. */
    private static final int MAX_CLASS_TRIPLES = 3;

    private final Postings postings;

    /** The file of each chunk; or null, if the sets here are of chunks and not of files. */
    private final int @Nullable [] owners;

    /** Whether to look up literals of two characters and classes too, which costs more and rules out less. */
    private final boolean isBroad;

    private TrigramQuery(Postings postings, int @Nullable [] owners, boolean isBroad) {
        this.postings = postings;
        this.owners = owners;
        this.isBroad = isBroad;
    }

    /** Whether a requirement has literals of three characters that make it worth asking the postings. */
    static boolean canNarrow(Requirement requirement) {
        return narrows(requirement, false) && literalsIn(requirement, Integer.MAX_VALUE) <= MAX_LITERALS;
    }

    /** Whether it is worth asking all the same, for an index that is open already. */
    static boolean canNarrowBroadly(Requirement requirement, Catalog catalog) {
        return catalog.version > 1
                && narrows(requirement, true)
                && literalsIn(requirement, Integer.MAX_VALUE) <= MAX_LITERALS
                && literalsIn(requirement, 2) <= MAX_SHORT_LITERALS;
    }

    private static boolean narrows(Requirement requirement, boolean isBroad) {
        if (requirement instanceof Requirement.OneOf literals) {
            return literals.needles.stream().allMatch(needle -> needle.length() >= (isBroad ? 2 : 3));
        } else if (requirement instanceof Requirement.Classes classes) {
            return isBroad && !triplesOf(classes).isEmpty();
        }
        return requirement instanceof Requirement.All
                ? partsOf(requirement).stream().anyMatch(part -> narrows(part, isBroad))
                : partsOf(requirement).stream().allMatch(part -> narrows(part, isBroad));
    }

    private static int literalsIn(Requirement requirement, int maxLength) {
        int count = 0;
        if (requirement instanceof Requirement.OneOf literals) {
            for (Needle needle : literals.needles) {
                count += needle.length() <= maxLength ? 1 : 0;
            }
        } else if (!(requirement instanceof Requirement.Classes)) {
            for (Requirement part : partsOf(requirement)) {
                count += literalsIn(part, maxLength);
            }
        }
        return count;
    }

    /** Returns the runs of three classes that are worth looking up. Any character may follow a sequence of two. */
    private static List<List<AsciiClass>> triplesOf(Requirement.Classes classes) {
        List<AsciiClass> sequence = new ArrayList<>(classes.sequence());
        if (sequence.size() == 2) {
            sequence.add(AsciiClass.ALL);
        }
        return IntStream.range(0, sequence.size() - 2)
                .mapToObj(start -> sequence.subList(start, start + 3))
                .filter(triple -> trigramsOf(triple) <= MAX_CLASS_TRIGRAMS)
                .sorted(Comparator.comparingInt(TrigramQuery::trigramsOf))
                .limit(MAX_CLASS_TRIPLES)
                .toList();
    }

    private static int trigramsOf(List<AsciiClass> triple) {
        return triple.get(0).size() * triple.get(1).size() * triple.get(2).size();
    }

    private static List<Requirement> partsOf(Requirement requirement) {
        return requirement instanceof Requirement.All all ? all.parts() : ((Requirement.Any) requirement).parts();
    }

    /** Returns the indexed files in and below a directory that may meet a requirement, among others; or null if all may. */
    static @Nullable Candidates candidates(Requirement requirement, boolean byLine, OpenIndex index, int top)
            throws IOException {
        Catalog catalog = index.catalog;
        boolean isBroad = !canNarrow(requirement);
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
                    found = new TrigramQuery(postings, owners, isBroad).meeting(requirement);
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
        } else if (requirement instanceof Requirement.Classes classes) {
            return isBroad ? holding(classes) : null;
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

    /** Returns the files that may hold a needle, or null for all. Each of its lines lies within one chunk, maybe its own. */
    private @Nullable BitSet holding(Needle needle) throws IOException {
        BitSet common = null;
        int from = 0;
        for (int at = 0; at <= needle.length(); at++) {
            if (at == needle.length() || needle.byteAt(at) == '\n') {
                BitSet chunks = isBroad && at - from == 2
                        ? postings.chunksWith(classAt(needle, from), classAt(needle, from + 1), AsciiClass.ALL)
                        : postings.chunksWith(needle, from, at);
                common = chunks == null ? common : intersection(common, ownersOf(chunks));
                from = at + 1;
            }
        }
        return common;
    }

    /** Returns the spellings of one byte of a needle, by their low seven bits, as keys hold them. */
    private static AsciiClass classAt(Needle needle, int at) {
        int low = needle.byteAt(at) & (AsciiClass.LIMIT - 1);
        return AsciiClass.EMPTY.with(low).with(needle.foldAt(at) == 0 ? low : low ^ Needle.CASE_BIT);
    }

    private @Nullable BitSet holding(Requirement.Classes classes) throws IOException {
        BitSet common = null;
        List<List<AsciiClass>> triples = triplesOf(classes);
        for (int i = 0; i < triples.size(); i++) {
            List<AsciiClass> triple = triples.get(i);
            BitSet chunks = triples.indexOf(triple) < i
                    ? null
                    : postings.chunksWith(triple.get(0), triple.get(1), triple.get(2));
            common = chunks == null ? common : intersection(common, ownersOf(chunks));
        }
        return classes.orNonAscii() ? union(common, ownersOf(postings.chunksBeyondAscii())) : common;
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
