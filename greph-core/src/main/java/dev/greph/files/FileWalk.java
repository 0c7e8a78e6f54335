package dev.greph.files;

import dev.greph.index.IndexPlan;
import dev.greph.internal.walk.Guide;
import dev.greph.internal.walk.Walker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Which files to search. By default a walk does what ripgrep does: inside folders it passes over hidden files, symbolic
 * links and whatever ignore files list, and it takes every root as it comes. It is immutable and may run many times.
 *
 * @deprecated Use {@link Scope} and {@link dev.greph.Search}.
 */
@Deprecated
public final class FileWalk {
    /** Where ignore rules come from. */
    public enum IgnoreSource {
        /** {@code .ignore}, and the files of {@link Builder#ignoreFileNames}. */
        DOT_FILES,
        /** {@code .gitignore}. */
        GIT_IGNORE,
        /** {@code .git/info/exclude}. */
        GIT_EXCLUDE,
        /** git's {@code core.excludesFile}. */
        GIT_GLOBAL,
        /** The folders above each root. */
        PARENTS
    }

    /** The order in which files get their {@link Turn}. They are visited in parallel in any case. */
    public enum Order {
        /** The roots as given, and each folder by the bytes of its names. */
        PATH,
        /** The roots as given, and each folder as the system lists it. */
        LISTED,
        /** Whichever file is ready, which never makes a worker wait for another. */
        ANY
    }

    private final Scope scope;
    private final @Nullable Guide guide;

    private FileWalk(Scope scope, @Nullable Guide guide) {
        this.scope = scope;
        this.guide = guide;
    }

    /** Returns the same files for a {@code Search}. */
    public Scope scope() {
        return scope;
    }

    /** Returns the default walk of files and folders. */
    public static FileWalk of(Path... roots) {
        Builder builder = builder();
        for (Path root : roots) {
            builder.root(root);
        }
        return builder.build();
    }

    /** Starts a walk. Without a root it covers the working directory, and shows paths relative to that. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns this walk for one run, in which indexes spare it what they can. */
    public FileWalk using(IndexPlan plan) {
        return new FileWalk(scope, (Guide) plan);
    }

    /**
     * Visits the files. Each thread of the walk, the caller's among them, asks for a visitor of its own. No thread
     * outlives the call.
     *
     * @throws IOException only if a visitor throws it
     * @throws java.util.concurrent.CancellationException if the calling thread is interrupted
     */
    public void run(Supplier<? extends WalkVisitor> visitors) throws IOException {
        Walker.run(scope, guide, visitors);
    }

    /** Gathers a walk's settings. */
    public static final class Builder {
        private final List<Scope.Root> roots = new ArrayList<>();
        private Scope scope = Scope.of();

        private Builder() {}

        /** Adds a file or a folder. */
        public Builder root(Path root) {
            roots.addAll(Scope.of(root).roots());
            return this;
        }

        /** Adds an operand of a command line, which is shown as it was typed. {@code -} is standard input. */
        public Builder operand(String operand) {
            roots.addAll(scope.withOperands(List.of(operand)).roots());
            return this;
        }

        /** Sets the folder that relative roots and globs start from. */
        public Builder workingDirectory(Path folder) {
            scope = scope.withWorkingDirectory(folder);
            return this;
        }

        /** Sets the variables that lead to git's configuration. By default they are the process's. */
        public Builder environment(Map<String, String> environment) {
            scope = scope.withEnvironment(environment);
            return this;
        }

        /** Sets whether one source of ignore rules is obeyed. By default all are. */
        public Builder obey(IgnoreSource source, boolean obeyed) {
            scope = scope.withIgnoreSource(Scope.IgnoreSource.valueOf(source.name()), obeyed);
            return this;
        }

        /** Obeys no ignore file but those of {@link #extraIgnoreFiles}. */
        public Builder noIgnore() {
            scope = scope.withoutIgnoreFiles();
            return this;
        }

        /** Names the files that outrank {@code .ignore}, weakest first: {@code .rgignore} and {@code .grephignore}. */
        public Builder ignoreFileNames(List<String> names) {
            scope = scope.withIgnoreFileNames(names);
            return this;
        }

        /** Names files of rules, relative to the working directory, which apply where no other rule does. */
        public Builder extraIgnoreFiles(List<String> files) {
            scope = scope.withExtraIgnoreFiles(files);
            return this;
        }

        /** Sets whether git's rules apply only within a repository, as they do by default. */
        public Builder requireGit(boolean required) {
            scope = scope.withGitRequired(required);
            return this;
        }

        /** Matches ignore rules whatever the case. */
        public Builder ignoreRulesIgnoreCase(boolean ignoreCase) {
            scope = scope.withCaselessIgnoreRules(ignoreCase);
            return this;
        }

        /** Also takes names that start with a dot. */
        public Builder hidden(boolean hidden) {
            scope = scope.withHidden(hidden);
            return this;
        }

        /** Follows symbolic links in folders. A loop is reported as a problem. */
        public Builder followLinks(boolean follow) {
            scope = scope.withLinksFollowed(follow);
            return this;
        }

        /** Also takes the FIFOs, sockets and devices in folders. */
        public Builder specialFiles(boolean taken) {
            scope = scope.withSpecialFiles(taken);
            return this;
        }

        /** Sets whether folders are entered. If not, a root that is a folder goes to the visitor. */
        public Builder recursive(boolean recursive) {
            scope = scope.withRecursion(recursive);
            return this;
        }

        /** Stays on the file system of each root. */
        public Builder oneFileSystem(boolean stays) {
            scope = scope.withOneFileSystem(stays);
            return this;
        }

        /** Goes at most so many levels below each root. */
        public Builder maxDepth(long depth) {
            scope = scope.withMaxDepth(depth);
            return this;
        }

        /** Passes over larger files in folders. */
        public Builder maxFileSize(long bytes) {
            scope = scope.withMaxFileSize(bytes);
            return this;
        }

        /** Sets globs that choose files. They outrank ignore files, types and the rule for hidden files. */
        public Builder globs(Globs globs) {
            scope = scope.withGlobs(globs);
            return this;
        }

        /**
         * Takes only the files of the types selected so far, and none of those excluded.
         *
         * @throws IllegalArgumentException if one of the types is unknown or has a malformed glob
         */
        public Builder types(FileTypes types) {
            scope = scope.withTypes(types.toGlobs());
            return this;
        }

        /** Passes over the files and folders, roots too, that fail a test. Several threads call it at once. */
        public Builder filter(Predicate<WalkEntry> filter) {
            scope = scope.withFilter(filter);
            return this;
        }

        /** Tells a listener why each entry is passed over. Several threads call it at once. */
        public Builder onSkip(BiConsumer<WalkEntry, String> listener) {
            scope = scope.withSkipListener(listener);
            return this;
        }

        /** Sets the order; by default, {@link Order#PATH}. */
        public Builder order(Order order) {
            scope = scope.withOrder(Scope.Order.valueOf(order.name()));
            return this;
        }

        /** Finds all the files first, and then takes them in this order. */
        public Builder sortedBy(Comparator<WalkEntry> comparator) {
            scope = scope.withSorting(comparator);
            return this;
        }

        /** Sets the most threads to use; by default, one for each processor. */
        public Builder threads(int threads) {
            scope = scope.withThreads(threads);
            return this;
        }

        /** Returns the walk. */
        public FileWalk build() {
            return new FileWalk(scope.startingAt(roots), null);
        }
    }
}
