package dev.greph.cli.command.greph;

import dev.greph.cli.flag.NameRules;
import dev.greph.code.Region;
import dev.greph.code.Severity;
import dev.greph.internal.lang.java.symbols.SymbolSearch;
import dev.greph.internal.run.RunProgress;
import dev.greph.text.CaseMode;
import dev.greph.text.Syntax;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The command line as typed. */
final class GrephArgs {
    static final long UNSET = -1;

    enum Report {
        LINES,
        COUNT,
        MATCHING_FILES,
        OTHER_FILES
    }

    final List<String> patterns = new ArrayList<>();
    final List<String> patternFiles = new ArrayList<>();
    Syntax syntax = Syntax.RUST;
    CaseMode caseMode = CaseMode.SENSITIVE;
    boolean wholeWord;
    boolean wholeLine;
    boolean inverted;
    boolean multiline;
    long maxCount = Long.MAX_VALUE;
    long maxResults = Long.MAX_VALUE;
    long maxColumns;

    final NameRules fileRules = new NameRules();
    final NameRules directoryRules = new NameRules();
    final List<String> globs = new ArrayList<>();

    /** Names of types, each with {@code !} before it if it is left out. */
    final List<String> types = new ArrayList<>();

    @Nullable
    String changedSince;

    boolean hidden;
    boolean noIgnore;
    boolean skipsIgnored;
    boolean followsLinks;
    long maxDepth = Long.MAX_VALUE;
    boolean binaryAsText;

    @Nullable
    Charset encoding;

    long threads;

    Report report = Report.LINES;
    boolean json;
    boolean quiet;
    boolean noMessages;
    boolean onlyMatching;
    boolean lineNumbers = true;
    boolean column;
    boolean byteOffsets;
    boolean nulAfterPath;
    boolean lineBuffered;

    @Nullable
    Boolean withFilename;

    String color = "auto";
    long before = UNSET;
    long after = UNSET;
    long context;

    final List<String> required = new ArrayList<>();
    final List<String> forbidden = new ArrayList<>();
    boolean perFile;
    final Set<Region> inside = EnumSet.noneOf(Region.class);
    final Set<Region> outside = EnumSet.noneOf(Region.class);
    boolean showsFunction;
    boolean functionContext;
    boolean archives;

    @Nullable
    String codePattern;

    @Nullable
    String language;

    /** Whether to load a project's own grammars, or null if that depends on whether the user has trusted it. */
    @Nullable
    Boolean allowsCustomLanguages;

    final List<String> rules = new ArrayList<>();
    final List<String> onlyRules = new ArrayList<>();
    final List<String> skippedRules = new ArrayList<>();
    boolean listsRules;
    boolean tests;
    boolean initializes;
    boolean servesLsp;
    boolean usesStdio;

    boolean exact;
    boolean explains;
    final List<String> typeConditions = new ArrayList<>();
    final List<String> classPath = new ArrayList<>();
    final List<String> sourceRoots = new ArrayList<>();
    int javaRelease;

    @Nullable
    String rewrite;

    @Nullable
    SymbolSearch symbol;

    boolean renames;

    @Nullable
    String newName;

    boolean verifies;
    boolean checks;
    boolean updatesBaseline;
    boolean allowsUnresolvedTypes;

    @Nullable
    String baseline;

    @Nullable
    String format;

    @Nullable
    Severity failOn;

    boolean verbatim;
    boolean writes;
    boolean dryRun;
    boolean forced;
    boolean interactive;

    @Nullable
    String indexDirectory;

    boolean tracesPlan;
    boolean requiresIndex;

    @Nullable
    RunProgress progress;

    boolean servesMcp;
    boolean showsHelp;
    boolean showsVersion;

    /** Whether files without a match show in the output too, if only in its totals. */
    boolean accountsForEveryFile() {
        return json || report == Report.COUNT || report == Report.OTHER_FILES;
    }

    boolean runsRules() {
        return !rules.isEmpty() || checks || tests || listsRules || servesLsp;
    }

    boolean choosesAmongRules() {
        return !onlyRules.isEmpty() || !skippedRules.isEmpty();
    }

    boolean searchesCode() {
        return codePattern != null || runsRules();
    }

    /** Rules bring their own fixes, so with them any flag that says what to do with changes asks for a rewrite. */
    boolean rewrites() {
        return rewrite != null || renames || (runsRules() && (writes || dryRun || interactive));
    }

    boolean showsLines() {
        return report == Report.LINES && !quiet;
    }

    long linesBefore() {
        return before == UNSET ? context : before;
    }

    long linesAfter() {
        return after == UNSET ? context : after;
    }
}
