package dev.greph.internal.files.walk;

import dev.greph.files.FileProblem;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.glob.GlobList;
import dev.greph.internal.files.glob.Verdict;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decides which entries of a folder a walk passes over, with ripgrep's order of precedence. */
final class EntryFilter {
    private final WalkSpec spec;
    private final IgnoreFiles files;
    private final GlobList extraRules;

    EntryFilter(WalkSpec spec, IgnoreFiles files, Consumer<FileProblem> problems) {
        this.spec = spec;
        this.files = files;
        extraRules = files.extra(problems);
    }

    /** Returns why an entry is left out, or null if it is not. */
    @Nullable
    String skipReason(Folder folder, String name, boolean isFolder) {
        // Globs start from the working directory, so none can leave out that directory itself.
        boolean isBase = isFolder
                && folder.forGlobs().startsWith("/")
                && spec.workingDirectory.equals(folder.path().resolve(OsStrings.toPath(name)));
        Verdict byGlob = isBase ? Verdict.NONE : spec.globs.judge(folder.forGlobs(), name, isFolder);
        if (byGlob != Verdict.NONE) {
            return byGlob == Verdict.EXCEPTED ? "the globs leave it out" : null;
        }
        Verdict byRule = folder.scope().judge(name, isFolder);
        if (byRule == Verdict.NONE && (folder.scope().inRepository() || !spec.requiresGit)) {
            byRule = files.global().judge(folder.forGlobs(), name, isFolder);
        }
        byRule = byRule.or(extraRules.judge(folder.forGlobs(), name, isFolder));
        if (byRule == Verdict.LISTED) {
            return "an ignore file lists it";
        }
        Verdict byType = isFolder ? Verdict.NONE : spec.types.judge("", name, false);
        if (byType == Verdict.EXCEPTED) {
            return "its type is not chosen";
        }
        return byRule.or(byType) == Verdict.NONE && !spec.hidden && name.charAt(0) == '.' ? "it is hidden" : null;
    }
}
