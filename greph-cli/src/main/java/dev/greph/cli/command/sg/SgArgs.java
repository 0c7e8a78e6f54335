package dev.greph.cli.command.sg;

import dev.greph.cli.command.sg.report.AnsiPainter;
import dev.greph.cli.command.sg.report.DiffView;
import dev.greph.cli.invocation.Invocation;
import dev.greph.code.CustomLanguage;
import dev.greph.code.Severity;
import dev.greph.code.Strictness;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The command line of any subcommand, as typed. */
final class SgArgs {
    /** The flags that occur, by their long names. */
    final Set<String> given = new HashSet<>();

    List<String> operands = List.of();

    @Nullable
    String config;

    /** The value of {@code --custom-languages}, or empty to go by the user's list of trusted projects. */
    String customLanguages = "";

    /** The project's own languages that have been loaded, each with its files of outline rules. */
    Map<CustomLanguage, List<Path>> projectLanguages = Map.of();

    boolean hasWarnedOfLanguages;

    String pattern = "";

    @Nullable
    String selector;

    @Nullable
    String kind;

    @Nullable
    String rewrite;

    @Nullable
    String language;

    Strictness strictness = Strictness.SMART;
    String debugQuery = "";

    @Nullable
    String ruleFile;

    @Nullable
    String inlineRules;

    @Nullable
    String filter;

    Severity minSeverity = Severity.OFF;

    /** The severity overrides, by rule id. The empty id applies to all rules. */
    final Map<String, Severity> severities = new HashMap<>();

    final List<String> globs = new ArrayList<>();
    final List<String> disobeyed = new ArrayList<>();
    int threads;

    String json = "";
    String format = "";
    String reportStyle = "rich";
    String color = "auto";
    String heading = "auto";
    String inspect = "nothing";
    int before;
    int after;
    int maxResults = Integer.MAX_VALUE;

    @Nullable
    String testDirectory;

    String snapshotDirectory = "__snapshots__";

    String items = "auto";
    String view = "auto";

    @Nullable
    String types;

    final List<String> outlineRules = new ArrayList<>();

    boolean has(String flag) {
        return given.contains(flag);
    }

    AnsiPainter painter(Invocation invocation) {
        return new AnsiPainter(color.equals("auto") ? invocation.allowsColor() : !color.equals("never"));
    }

    DiffView diffs(Invocation invocation) {
        return new DiffView(painter(invocation), before == 0 ? 3 : before);
    }
}
