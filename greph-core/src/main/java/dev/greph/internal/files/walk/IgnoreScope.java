package dev.greph.internal.files.walk;

import dev.greph.files.FileProblem;
import dev.greph.files.FileProblem.Kind;
import dev.greph.files.Scope.IgnoreSource;
import dev.greph.internal.bytes.Hashes;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.glob.GlobList;
import dev.greph.internal.files.glob.GlobRule;
import dev.greph.internal.files.glob.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The ignore rules in force in one directory: its own, and those of the directories above it.
 *
 * @param layers sorted by kind, then deepest first
 */
record IgnoreScope(List<Layer> layers, boolean inRepository) {
    /** The kinds of ignore file, strongest first. A deeper file beats a higher one only within its kind. */
    private static final int CUSTOM = 0;

    private static final int DOT_IGNORE = 1;
    private static final int GIT_IGNORE = 2;
    private static final int GIT_EXCLUDE = 3;

    static final IgnoreScope NONE = new IgnoreScope(List.of(), false);

    /** One directory's rules of one kind, and the relative path from there to this scope's directory: empty, or ending in a slash. */
    record Layer(int kind, GlobList rules, String way) {}

    /** Returns the scope that a root inherits. */
    static IgnoreScope above(Path root, WalkSpec spec, IgnoreFiles files, Consumer<FileProblem> problems) {
        Path real;
        try {
            real = root.toRealPath();
        } catch (IOException e) {
            return NONE;
        }
        IgnoreScope scope = NONE;
        Path directory = real.getRoot();
        for (int i = 0; i < real.getNameCount() && !spec.scope.ignoreSources().isEmpty(); i++) {
            Path here = directory;
            String shown = OsStrings.of(directory) + (i == 0 ? "" : "/");
            Predicate<String> has = name -> here.resolve(name).toFile().exists();
            scope = scope.with(here, shown, has, Kind.PARENT_IGNORE_RULE, spec, files, problems);
            scope = scope.into(OsStrings.of(real.getName(i)));
            directory = directory.resolve(real.getName(i));
        }
        return spec.scope.ignoreSources().contains(IgnoreSource.PARENTS)
                ? scope
                : new IgnoreScope(List.of(), scope.inRepository);
    }

    /** Returns the scope of a subdirectory, without that directory's own files. */
    IgnoreScope into(String name) {
        if (layers.isEmpty()) {
            return this;
        }
        List<Layer> deeper = new ArrayList<>(layers.size());
        for (Layer layer : layers) {
            deeper.add(new Layer(layer.kind, layer.rules, layer.way + name + "/"));
        }
        return new IgnoreScope(deeper, inRepository);
    }

    /** Adds the files of this scope's own directory, where {@code has} tells which names exist. */
    IgnoreScope with(
            Path directory,
            String shown,
            Predicate<String> has,
            Kind faultKind,
            WalkSpec spec,
            IgnoreFiles files,
            Consumer<FileProblem> problems) {
        boolean dotFiles = spec.scope.ignoreSources().contains(IgnoreSource.DOT_FILES);
        boolean gitIgnore = spec.scope.ignoreSources().contains(IgnoreSource.GIT_IGNORE);
        boolean gitExclude = spec.scope.ignoreSources().contains(IgnoreSource.GIT_EXCLUDE) && has.test(".git");
        boolean isRepository =
                spec.scope.requiresGit() && (gitExclude || (gitIgnore && (has.test(".git") || has.test(".jj"))));
        boolean obeysGit = inRepository || isRepository || !spec.scope.requiresGit();
        List<Layer> all = new ArrayList<>();
        for (int kind = CUSTOM; kind <= GIT_EXCLUDE; kind++) {
            List<GlobRule> rules = new ArrayList<>();
            List<String> names = kind == GIT_IGNORE && gitIgnore
                    ? List.of(".gitignore")
                    : !dotFiles || kind > DOT_IGNORE
                            ? List.of()
                            : kind == CUSTOM ? spec.scope.ignoreFileNames() : List.of(".ignore");
            for (String name : names) {
                if (has.test(name)) {
                    files.read(directory.resolve(name), shown + name, faultKind, rules, problems);
                }
            }
            if (kind == GIT_EXCLUDE && gitExclude) {
                files.read(files.excludeFile(directory), shown + ".git/info/exclude", faultKind, rules, problems);
            }
            if (!rules.isEmpty() && (kind < GIT_IGNORE || obeysGit)) {
                all.add(new Layer(kind, new GlobList(rules), ""));
            }
            for (Layer layer : layers) {
                if (layer.kind == kind && (kind < GIT_IGNORE || !isRepository)) {
                    all.add(layer);
                }
            }
        }
        return new IgnoreScope(all, inRepository || isRepository);
    }

    /** Returns a hash of the rules in force. */
    long fingerprint() {
        long hash = Hashes.START;
        for (Layer layer : layers) {
            hash = Hashes.add(Hashes.add(Hashes.add(hash, layer.kind), layer.rules.fingerprint()), layer.way);
        }
        return hash;
    }

    Verdict judge(String name, boolean isDirectory) {
        Verdict verdict = Verdict.NONE;
        for (int i = 0; i < layers.size() && verdict == Verdict.NONE; i++) {
            verdict = layers.get(i).rules.judge(layers.get(i).way, name, isDirectory);
        }
        return verdict;
    }
}
