package dev.greph.cli.command.rg;

import dev.greph.cli.flag.UsageException;
import dev.greph.files.FileTypes;
import dev.greph.files.Globs;
import dev.greph.files.Scope;
import dev.greph.files.Scope.IgnoreSource;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.walk.WalkEntry;
import dev.greph.internal.files.walk.WalkRequest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The files that ripgrep's flags describe. */
final class RgScope {
    private RgScope() {}

    static WalkRequest of(RgPlan plan) {
        RgArgs args = plan.args;
        Scope scope = plan.invocation
                .scope()
                .withIgnoreSource(IgnoreSource.DOT_FILES, !args.noIgnoreDot)
                .withIgnoreSource(IgnoreSource.GIT_IGNORE, !args.noIgnoreVcs)
                .withIgnoreSource(IgnoreSource.GIT_EXCLUDE, !args.noIgnoreVcs && !args.noIgnoreExclude)
                .withIgnoreSource(IgnoreSource.GIT_GLOBAL, !args.noIgnoreVcs && !args.noIgnoreGlobal)
                .withIgnoreSource(IgnoreSource.PARENTS, !args.noIgnoreParent)
                .withIgnoreFileNames(List.of(".rgignore"))
                .withExtraIgnoreFiles(args.noIgnoreFiles ? List.of() : args.ignoreFiles)
                .withGitRequired(!args.noRequireGit)
                .withCaselessIgnoreRules(args.ignoreFilesIgnoreCase)
                .withHidden(args.hidden)
                .withLinksFollowed(args.follows)
                .withOneFileSystem(args.oneFileSystem)
                .withMaxDepth(args.maxDepth == RgArgs.UNSET ? Long.MAX_VALUE : args.maxDepth)
                .withMaxFileSize(args.maxFileSize == RgArgs.UNSET ? Long.MAX_VALUE : args.maxFileSize)
                .withThreads(plan.threads);
        try {
            List<String> caseless = new ArrayList<>(args.globsIgnoreCase ? args.globs : List.of());
            caseless.addAll(args.caselessGlobs);
            scope = scope.withGlobs(Globs.of(args.globsIgnoreCase ? List.of() : args.globs, caseless));
            if (!args.typeChanges.isEmpty()) {
                scope = scope.withTypes(types(args).toGlobs());
            }
        } catch (IllegalArgumentException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
        BiConsumer<WalkEntry, String> skipListener =
                args.debug ? (entry, reason) -> explain(plan, entry, reason) : null;
        String key = args.sortKey;
        // Several named files are printed in the order given, which is nearly always ripgrep's order too.
        boolean isListed = !key.equals("none") || plan.sequential || plan.roots.size() > 1;
        boolean isByPath = key.equals("path") && !args.sortsDescending;
        scope = scope.withOrder(isByPath ? Scope.Order.PATH : isListed ? Scope.Order.LISTED : Scope.Order.ANY);
        return new WalkRequest(
                scope, plan.roots, null, skipListener, isByPath || key.equals("none") ? null : sorting(args));
    }

    private static void explain(RgPlan plan, WalkEntry entry, String reason) {
        try {
            plan.messages.debug("ignoring " + OsStrings.decode(entry.displayPath()) + ": " + reason);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Comparator<WalkEntry> sorting(RgArgs args) {
        String key = args.sortKey;
        Comparator<WalkEntry> rising = key.equals("path")
                ? Comparator.comparing(RgScope::partwise, Arrays::compareUnsigned)
                : Comparator.comparing(WalkEntry::isStandardInput).thenComparing(entry -> time(entry, key));
        return args.sortsDescending ? rising.reversed() : rising;
    }

    /** Makes the slash the lowest byte, so that paths compare name by name. */
    private static byte[] partwise(WalkEntry entry) {
        byte[] path = entry.displayPath().clone();
        for (int i = 0; i < path.length; i++) {
            path[i] = path[i] == '/' ? 0 : path[i];
        }
        return path;
    }

    private static FileTime time(WalkEntry entry, String key) {
        Function<BasicFileAttributes, FileTime> time = switch (key) {
            case "modified" -> BasicFileAttributes::lastModifiedTime;
            case "accessed" -> BasicFileAttributes::lastAccessTime;
            default -> BasicFileAttributes::creationTime;
        };
        return entry.attributes().map(time).orElse(FileTime.fromMillis(0));
    }

    static FileTypes types(RgArgs args) {
        FileTypes types = FileTypes.builtIn();
        try {
            for (RgArgs.TypeChange change : args.typeChanges) {
                types = switch (change.kind()) {
                    case SELECT -> types.select(change.value());
                    case EXCLUDE -> types.exclude(change.value());
                    case ADD -> types.add(change.value());
                    case CLEAR -> types.clear(change.value());
                };
            }
        } catch (IllegalArgumentException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
        return types;
    }
}
