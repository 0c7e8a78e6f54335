package dev.greph.files;

import dev.greph.index.IndexPlan;
import dev.greph.internal.walk.Guide;
import dev.greph.internal.walk.WalkSpec;
import dev.greph.internal.walk.Walker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Which files to search. By default a walk does what ripgrep does: inside folders it passes over hidden files, symbolic
 * links and whatever ignore files list, and it takes every root as it comes. It is immutable and may run many times.
 */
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

    private final WalkSpec spec;

    private FileWalk(WalkSpec spec) {
        this.spec = spec;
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
        WalkSpec guided = spec.copy();
        guided.guide = (Guide) plan;
        return new FileWalk(guided);
    }

    /**
     * Visits the files. Each thread of the walk, the caller's among them, asks for a visitor of its own. No thread
     * outlives the call.
     *
     * @throws IOException only if a visitor throws it
     * @throws java.util.concurrent.CancellationException if the calling thread is interrupted
     */
    public void run(Supplier<? extends WalkVisitor> visitors) throws IOException {
        Walker.run(spec, visitors);
    }

    /** Gathers a walk's settings. */
    public static final class Builder {
        private final WalkSpec spec = new WalkSpec();

        private Builder() {}

        /** Adds a file or a folder. */
        public Builder root(Path root) {
            spec.roots.add(new WalkSpec.Root(OsStrings.of(root), root));
            return this;
        }

        /** Adds an operand of a command line, which is shown as it was typed. {@code -} is standard input. */
        public Builder operand(String operand) {
            spec.roots.add(new WalkSpec.Root(operand, null));
            return this;
        }

        /** Sets the folder that relative roots and globs start from. */
        public Builder workingDirectory(Path folder) {
            spec.workingDirectory = folder.toAbsolutePath();
            return this;
        }

        /** Sets the variables that lead to git's configuration. By default they are the process's. */
        public Builder environment(Map<String, String> environment) {
            spec.environment = environment;
            return this;
        }

        /** Sets whether one source of ignore rules is obeyed. By default all are. */
        public Builder obey(IgnoreSource source, boolean obeyed) {
            if (obeyed) {
                spec.ignoreSources.add(source);
            } else {
                spec.ignoreSources.remove(source);
            }
            return this;
        }

        /** Obeys no ignore file but those of {@link #extraIgnoreFiles}. */
        public Builder noIgnore() {
            spec.ignoreSources.clear();
            return this;
        }

        /** Names the files that outrank {@code .ignore}, weakest first: {@code .rgignore} and {@code .grephignore}. */
        public Builder ignoreFileNames(List<String> names) {
            spec.ignoreFileNames = List.copyOf(names);
            return this;
        }

        /** Names files of rules, relative to the working directory, which apply where no other rule does. */
        public Builder extraIgnoreFiles(List<String> files) {
            spec.extraIgnoreFiles = List.copyOf(files);
            return this;
        }

        /** Sets whether git's rules apply only within a repository, as they do by default. */
        public Builder requireGit(boolean required) {
            spec.requiresGit = required;
            return this;
        }

        /** Matches ignore rules whatever the case. */
        public Builder ignoreRulesIgnoreCase(boolean ignoreCase) {
            spec.ignoreRulesIgnoreCase = ignoreCase;
            return this;
        }

        /** Also takes names that start with a dot. */
        public Builder hidden(boolean hidden) {
            spec.hidden = hidden;
            return this;
        }

        /** Follows symbolic links in folders. A loop is reported as a problem. */
        public Builder followLinks(boolean follow) {
            spec.followsLinks = follow;
            return this;
        }

        /** Also takes the FIFOs, sockets and devices in folders. */
        public Builder specialFiles(boolean taken) {
            spec.specialFiles = taken;
            return this;
        }

        /** Sets whether folders are entered. If not, a root that is a folder goes to the visitor. */
        public Builder recursive(boolean recursive) {
            spec.recursive = recursive;
            return this;
        }

        /** Stays on the file system of each root. */
        public Builder oneFileSystem(boolean stays) {
            spec.oneFileSystem = stays;
            return this;
        }

        /** Goes at most so many levels below each root. */
        public Builder maxDepth(long depth) {
            spec.maxDepth = depth;
            return this;
        }

        /** Passes over larger files in folders. */
        public Builder maxFileSize(long bytes) {
            spec.maxFileSize = bytes;
            return this;
        }

        /** Sets globs that choose files. They outrank ignore files, types and the rule for hidden files. */
        public Builder globs(Globs globs) {
            spec.globs = globs.selection;
            return this;
        }

        /**
         * Takes only the files of the types selected so far, and none of those excluded.
         *
         * @throws IllegalArgumentException if one of the types is unknown or has a malformed glob
         */
        public Builder types(FileTypes types) {
            spec.types = types.toGlobs().selection;
            return this;
        }

        /** Passes over the files and folders, roots too, that fail a test. Several threads call it at once. */
        public Builder filter(Predicate<WalkEntry> filter) {
            spec.filter = filter;
            return this;
        }

        /** Tells a listener why each entry is passed over. Several threads call it at once. */
        public Builder onSkip(BiConsumer<WalkEntry, String> listener) {
            spec.onSkip = listener;
            return this;
        }

        /** Sets the order; by default, {@link Order#PATH}. */
        public Builder order(Order order) {
            spec.order = order;
            return this;
        }

        /** Finds all the files first, and then takes them in this order. */
        public Builder sortedBy(Comparator<WalkEntry> comparator) {
            spec.sorting = comparator;
            return this;
        }

        /** Sets the most threads to use; by default, one for each processor. */
        public Builder threads(int threads) {
            if (threads < 1) {
                throw new IllegalArgumentException("threads must be at least 1, not " + threads);
            }
            spec.threads = threads;
            return this;
        }

        /** Returns the walk. */
        public FileWalk build() {
            return new FileWalk(spec.copy());
        }
    }
}
