package dev.greph.cli.rg;

import dev.greph.cli.flag.UsageException;
import dev.greph.files.FileTypes;
import dev.greph.files.FileWalk;
import dev.greph.files.FileWalk.IgnoreSource;
import dev.greph.files.Globs;
import dev.greph.files.OsStrings;
import dev.greph.files.WalkEntry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** The walk that ripgrep's flags describe. */
final class RgWalk {
    private RgWalk() {}

    static FileWalk of(RgPlan plan) {
        RgArgs args = plan.args;
        FileWalk.Builder walk = FileWalk.builder()
                .workingDirectory(plan.invocation.workingDirectory())
                .environment(plan.invocation.environment())
                .obey(IgnoreSource.DOT_FILES, !args.noIgnoreDot)
                .obey(IgnoreSource.GIT_IGNORE, !args.noIgnoreVcs)
                .obey(IgnoreSource.GIT_EXCLUDE, !args.noIgnoreVcs && !args.noIgnoreExclude)
                .obey(IgnoreSource.GIT_GLOBAL, !args.noIgnoreVcs && !args.noIgnoreGlobal)
                .obey(IgnoreSource.PARENTS, !args.noIgnoreParent)
                .ignoreFileNames(List.of(".rgignore"))
                .extraIgnoreFiles(args.noIgnoreFiles ? List.of() : args.ignoreFiles)
                .requireGit(!args.noRequireGit)
                .ignoreRulesIgnoreCase(args.ignoreFilesIgnoreCase)
                .hidden(args.hidden)
                .followLinks(args.follows)
                .oneFileSystem(args.oneFileSystem)
                .maxDepth(args.maxDepth == RgArgs.UNSET ? Long.MAX_VALUE : args.maxDepth)
                .maxFileSize(args.maxFileSize == RgArgs.UNSET ? Long.MAX_VALUE : args.maxFileSize)
                .threads(plan.threads);
        for (String root : plan.roots) {
            walk.operand(root);
        }
        try {
            List<String> caseless = new ArrayList<>(args.globsIgnoreCase ? args.globs : List.of());
            caseless.addAll(args.caselessGlobs);
            walk.globs(Globs.of(args.globsIgnoreCase ? List.of() : args.globs, caseless));
            if (!args.typeChanges.isEmpty()) {
                walk.types(types(args));
            }
        } catch (IllegalArgumentException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
        if (args.debug) {
            walk.onSkip((entry, reason) -> explain(plan, entry, reason));
        }
        return ordered(walk, plan).build();
    }

    private static void explain(RgPlan plan, WalkEntry entry, String reason) {
        try {
            plan.messages.debug("ignoring " + OsStrings.decode(entry.displayPath()) + ": " + reason);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static FileWalk.Builder ordered(FileWalk.Builder walk, RgPlan plan) {
        String key = plan.args.sortKey;
        if (key.equals("path") && !plan.args.sortsDescending) {
            return walk.order(FileWalk.Order.PATH);
        } else if (key.equals("none")) {
            // Named files keep their order, which ripgrep's own race nearly always gives too.
            return walk.order(plan.sequential || plan.roots.size() > 1 ? FileWalk.Order.LISTED : FileWalk.Order.ANY);
        }
        Comparator<WalkEntry> rising = key.equals("path")
                ? Comparator.comparing(RgWalk::partwise, Arrays::compareUnsigned)
                : Comparator.comparing(WalkEntry::isStandardInput).thenComparing(entry -> time(entry, key));
        return walk.order(FileWalk.Order.LISTED).sortedBy(plan.args.sortsDescending ? rising.reversed() : rising);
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
