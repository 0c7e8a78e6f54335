package dev.greph.internal.files.walk;

import dev.greph.files.FileProblem;
import dev.greph.files.Scope.IgnoreSource;
import dev.greph.internal.bytes.Hashes;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.glob.GlobList;
import dev.greph.internal.files.glob.Verdict;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decides which entries of a directory a walk passes over, with ripgrep's order of precedence. */
final class EntryFilter {
    static final String HIDDEN = "it is hidden";

    private final WalkSpec spec;
    private final IgnoreFiles files;
    private final GlobList extraRules;

    /** Whether the walk reads the usual ignore files in the usual way, and has no glob that overrides them. */
    private final boolean obeysDefaultRules;

    EntryFilter(WalkSpec spec, IgnoreFiles files, Consumer<FileProblem> problems) {
        this.spec = spec;
        this.files = files;
        extraRules = files.extra(problems);
        obeysDefaultRules = spec.scope.ignoreSources().contains(IgnoreSource.DOT_FILES)
                && spec.scope.ignoreSources().contains(IgnoreSource.GIT_IGNORE)
                && !spec.scope.caselessIgnoreRules()
                && !spec.globs.choosesAny()
                && DefaultFilter.TOOL_IGNORE_FILES.containsAll(spec.scope.ignoreFileNames());
    }

    /** Returns why an entry of a directory is left out, or null if it is not. */
    @Nullable
    String skipReason(String name, boolean isDirectory, ListedDirectory directory) {
        boolean passesRules = directory.isFiltered() && name.charAt(0) != '.' && extraRules.isEmpty();
        return skipReason(name, isDirectory, passesRules ? null : directory.scope(), directory.forGlobs());
    }

    /** Takes the parts of a {@link ListedDirectory}. The scope is null if the entry is known not to be ignored. */
    @Nullable
    String skipReason(String name, boolean isDirectory, @Nullable IgnoreScope scope, String forGlobs) {
        // Globs start from the working directory, so none can leave out that directory itself.
        boolean isBase = isDirectory
                && forGlobs.startsWith("/")
                && spec.workingDirectory.equals(OsStrings.toPath(forGlobs + name));
        Verdict byGlob = isBase ? Verdict.NONE : spec.globs.judge(forGlobs, name, isDirectory);

        if (byGlob != Verdict.NONE) {
            return byGlob == Verdict.EXCEPTED ? "the globs leave it out" : null;
        }
        Verdict byRule = scope == null ? Verdict.NONE : scope.judge(name, isDirectory);
        if (byRule == Verdict.NONE && scope != null && obeysGit(scope)) {
            byRule = files.global().judge(forGlobs, name, isDirectory);
        }
        byRule = byRule.or(extraRules.judge(forGlobs, name, isDirectory));
        if (byRule == Verdict.LISTED) {
            return "an ignore file lists it";
        }
        Verdict byType = isDirectory ? Verdict.NONE : spec.types.judge("", name, false);
        if (byType == Verdict.EXCEPTED) {
            return "its type is not chosen";
        }
        return byRule.or(byType) == Verdict.NONE && !spec.scope.hidden() && name.charAt(0) == '.' ? HIDDEN : null;
    }

    private boolean obeysGit(IgnoreScope scope) {
        return scope.inRepository() || !spec.scope.requiresGit();
    }

    /** Describes what the walk skips in a directory, for its guide. */
    WalkGuide.Filtering filteringIn(IgnoreScope scope, String forGlobs) {
        if (!obeysDefaultRules) {
            return new WalkGuide.Filtering(WalkGuide.Filtering.OTHER_RULES, false, spec.scope.followsLinks());
        }
        long hash = scope.fingerprint();
        if (obeysGit(scope)) {
            GlobList global = files.global();
            hash = Hashes.add(Hashes.add(hash, global.fingerprint()), global.dependsOnPath() ? forGlobs : "");
        }
        // A chosen type, or a rule with ! in an extra file, admits a hidden file, though never an ignored one.
        boolean skipsHidden = !spec.scope.hidden() && !spec.types.choosesAny() && extraRules.isEmpty();
        return new WalkGuide.Filtering(hash | 1, skipsHidden, spec.scope.followsLinks());
    }
}
