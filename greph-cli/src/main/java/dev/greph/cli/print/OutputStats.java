package dev.greph.cli.print;

/** Totals for one file or for many. */
public final class OutputStats {
    public long files;
    public long filesWithMatch;
    public long bytesSearched;
    public long bytesPrinted;
    public long matchedLines;
    public long matches;
    public long nanos;

    public void add(OutputStats other) {
        files += other.files;
        filesWithMatch += other.filesWithMatch;
        bytesSearched += other.bytesSearched;
        bytesPrinted += other.bytesPrinted;
        matchedLines += other.matchedLines;
        matches += other.matches;
        nanos += other.nanos;
    }

    /** Returns a duration in seconds, with six decimals. */
    public static String seconds(long nanos) {
        long micros = (nanos + 500) / 1000;
        return micros / 1_000_000 + "."
                + Long.toString(1_000_000 + micros % 1_000_000).substring(1);
    }
}
