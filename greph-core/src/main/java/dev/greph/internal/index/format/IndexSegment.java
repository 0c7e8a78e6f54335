package dev.greph.internal.index.format;

import java.nio.file.Path;

/**
 * The postings and trees of some files, which never change once they are written. Postings count chunks: runs of whole
 * lines, so that a large file does not pass a query merely for having each of its trigrams somewhere.
 *
 * @param id names the segment's files
 * @param length of the postings, without their checksums
 * @param owners for each chunk, its file in the catalog, or {@link Catalog#NONE} if the chunk has been purged
 * @param starts for each chunk, its offset in that file
 * @param linesBefore for each chunk, how many lines of that file precede it
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record IndexSegment(long id, int length, int[] owners, int[] starts, int[] linesBefore) {
    public static final String TREES = ".trees";

    public boolean isOf(int chunk, int file) {
        return chunk < owners.length && owners[chunk] == file;
    }

    public static Path postings(Path directory, long id) {
        return directory.resolve(Long.toHexString(id).concat(".postings"));
    }

    public static Path trees(Path directory, long id) {
        return directory.resolve(Long.toHexString(id).concat(TREES));
    }
}
