package dev.greph.cli.command.grep;

import dev.greph.text.Syntax;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The command line as typed. */
final class GrepArgs {
    static final long UNSET = -1;

    enum NameListing {
        NONE,
        MATCHING,
        NOT_MATCHING
    }

    /** Patterns, one to a line, or the name of a file of them. */
    record PatternSource(String text, boolean isFile) {}

    /** One {@code --include} or {@code --exclude}, or with {@code isFile} one {@code --exclude-from}. */
    record NameRule(String text, boolean includes, boolean isFile) {}

    final List<PatternSource> patterns = new ArrayList<>();

    @Nullable
    Syntax syntax;

    boolean ignoresCase;
    boolean wholeWord;
    boolean wholeLine;
    boolean nullData;
    boolean inverted;
    long maxCount = Long.MAX_VALUE;
    boolean hasMaxCount;

    String binaryFiles = "binary";
    String directories = "read";
    String devices = "";
    boolean followsLinks;
    final List<NameRule> fileRules = new ArrayList<>();
    final List<NameRule> directoryRules = new ArrayList<>();

    NameListing listing = NameListing.NONE;
    boolean counts;
    boolean quiet;
    boolean noMessages;
    boolean onlyMatching;
    boolean lineNumbers;
    boolean byteOffsets;
    boolean lineBuffered;
    boolean initialTab;
    boolean nulAfterName;

    @Nullable
    Boolean withFilename;

    String label = "(standard input)";
    String color = "never";
    long before = UNSET;
    long after = UNSET;
    long context = UNSET;

    @Nullable
    String groupSeparator = "--";

    boolean showsHelp;
    boolean showsVersion;

    boolean isRecursive() {
        return directories.equals("recurse");
    }

    long linesBefore() {
        return Math.max(0, before == UNSET ? context : before);
    }

    long linesAfter() {
        return Math.max(0, after == UNSET ? context : after);
    }

    /** Whether any context flag was given. Even {@code -C0} makes grep print separators between groups. */
    boolean hasContext() {
        return before != UNSET || after != UNSET || context != UNSET;
    }
}
