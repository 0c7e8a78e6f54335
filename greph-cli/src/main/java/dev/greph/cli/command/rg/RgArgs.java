package dev.greph.cli.command.rg;

import dev.greph.text.CaseMode;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The command line as typed. Each setting has the value of its last flag, and no default has been inferred yet. */
final class RgArgs {
    static final long UNSET = -1;

    enum Mode {
        LINES,
        COUNT,
        COUNT_MATCHES,
        FILES_WITH_MATCHES,
        FILES_WITHOUT_MATCH,
        JSON,
        FILES,
        TYPES,
        GENERATE
    }

    /** Requests that are answered without reading the config file. */
    enum InfoRequest {
        NONE,
        HELP,
        SHORT_VERSION,
        VERSION,
        PCRE2_VERSION
    }

    enum Binary {
        AUTO,
        SEARCH,
        TEXT
    }

    enum WholeMatch {
        NONE,
        WORD,
        LINE
    }

    /** A setting that a flag can turn on or off, and that otherwise depends on the context, such as a terminal. */
    enum Tristate {
        AUTO,
        YES,
        NO;

        static Tristate of(boolean yes) {
            return yes ? YES : NO;
        }

        boolean or(boolean automatic) {
            return this == AUTO ? automatic : this == YES;
        }
    }

    /** A pattern, or the name of a file of them. */
    record PatternSource(String text, boolean isFile) {}

    /** One use of {@code --type}, {@code --type-not}, {@code --type-add} or {@code --type-clear}. */
    record TypeChange(Kind kind, String value) {
        enum Kind {
            SELECT,
            EXCLUDE,
            ADD,
            CLEAR
        }
    }

    Mode mode = Mode.LINES;
    InfoRequest infoRequest = InfoRequest.NONE;
    String generate = "";
    boolean readsConfig = true;
    List<String> operands = List.of();

    final List<PatternSource> patterns = new ArrayList<>();
    CaseMode caseMode = CaseMode.SENSITIVE;
    WholeMatch boundary = WholeMatch.NONE;
    String engine = "default";
    boolean fixedStrings;
    boolean unicode = true;
    boolean multiline;
    boolean dotAll;
    boolean crlf;
    boolean nullData;
    long regexSizeLimit = UNSET;
    long dfaSizeLimit = UNSET;

    String preprocessor = "";
    final List<String> preprocessorGlobs = new ArrayList<>();
    boolean searchesZip;

    @Nullable
    Charset encoding;

    boolean byteOrderMarks = true;
    Binary binary = Binary.AUTO;
    boolean inverted;
    long maxCount = Long.MAX_VALUE;
    boolean stopsOnNonMatch;
    Tristate mmap = Tristate.AUTO;
    long threads;

    boolean follows;
    boolean hidden;
    final List<String> globs = new ArrayList<>();
    final List<String> caselessGlobs = new ArrayList<>();
    boolean globsIgnoreCase;
    final List<String> ignoreFiles = new ArrayList<>();
    boolean ignoreFilesIgnoreCase;
    long maxDepth = UNSET;
    long maxFileSize = UNSET;
    boolean noIgnoreDot;
    boolean noIgnoreExclude;
    boolean noIgnoreFiles;
    boolean noIgnoreGlobal;
    boolean noIgnoreParent;
    boolean noIgnoreVcs;
    boolean noRequireGit;
    boolean oneFileSystem;
    final List<TypeChange> typeChanges = new ArrayList<>();
    int unrestricted;
    String sortKey = "none";
    boolean sortsDescending;

    long before = UNSET;
    long after = UNSET;
    long context;
    boolean passthru;
    Tristate lineBuffered = Tristate.AUTO;
    boolean byteOffset;
    Tristate color = Tristate.AUTO;
    final ColorSpecs colors = new ColorSpecs();
    Tristate column = Tristate.AUTO;
    byte @Nullable [] contextSeparator = {'-', '-'};
    byte[] fieldContextSeparator = {'-'};
    byte[] fieldMatchSeparator = {':'};
    Tristate heading = Tristate.AUTO;
    String hostnameProgram = "";
    List<String> hyperlinkFormat = List.of();
    boolean includesZero;
    Tristate lineNumbers = Tristate.AUTO;
    long maxColumns;
    boolean previewsColumns;
    boolean nulAfterPath;
    boolean onlyMatching;
    byte pathSeparator = '/';
    boolean quiet;

    @Nullable
    String replacement;

    boolean trims;
    boolean vimgrep;
    Tristate withFilename = Tristate.AUTO;

    boolean debug;
    boolean trace;
    boolean noIgnoreMessages;
    boolean noMessages;
    boolean stats;

    void setNoIgnore(boolean on) {
        noIgnoreDot = on;
        noIgnoreExclude = on;
        noIgnoreGlobal = on;
        noIgnoreParent = on;
        noIgnoreVcs = on;
    }
}
