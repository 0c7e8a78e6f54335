package dev.greph.files;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Which files to search. The default is the same as in ripgrep: every root, unfiltered, and inside directories
 * everything but hidden files, symbolic links and whatever ignore files list.
 *
 * <p>It is an immutable value: each {@code with} method returns a copy. It is serialisable if the functions that it was
 * given are.
 */
@SuppressWarnings("serial") // The collections are serialisable copies, and the functions are the caller's.
public final class Scope implements Serializable, Cloneable {
    private static final long serialVersionUID = 1;

    /** Where ignore rules come from. */
    public enum IgnoreSource {
        /** {@code .ignore}, and the files of {@link Scope#withIgnoreFileNames}. */
        DOT_FILES,
        /** {@code .gitignore}. */
        GIT_IGNORE,
        /** {@code .git/info/exclude}. */
        GIT_EXCLUDE,
        /** git's {@code core.excludesFile}. */
        GIT_GLOBAL,
        /** The directories above each root. */
        PARENTS
    }

    /** The order in which files get their {@link Turn}. They are visited in parallel in any case. */
    public enum Order {
        /** The roots in the order given, and each directory's entries sorted by the bytes of their names. */
        PATH,
        /** The roots in the order given, and each directory's entries in the order that the operating system lists them. */
        LISTED,
        /** Whichever file is ready, which never makes a worker wait for another. */
        ANY
    }

    private List<StoredPath> roots = List.of();
    private @Nullable StoredPath workingDirectory;
    private List<StoredPath> boundary = List.of();
    private @Nullable Map<String, String> environment;
    private Set<IgnoreSource> ignoreSources = Set.of(IgnoreSource.values());
    private List<String> ignoreFileNames = List.of(".rgignore", ".grephignore");
    private List<String> extraIgnoreFiles = List.of();
    private boolean requiresGit = true;
    private boolean caselessIgnoreRules;
    private boolean hidden;
    private boolean followsLinks;
    private boolean specialFiles;
    private boolean recursive = true;
    private boolean oneFileSystem;
    private long maxDepth = Long.MAX_VALUE;
    private long maxFileSize = Long.MAX_VALUE;
    private Globs globs = Globs.NONE;
    private Globs types = Globs.NONE;
    private boolean archives;
    private @Nullable Predicate<String> memberFilter;
    private @Nullable Predicate<Path> filter;
    private Order order = Order.PATH;

    /** Zero means one thread per processor of the machine that runs the search. */
    private int threads;

    private Scope() {}

    /**
     * Returns a scope of files and directories, on any file system. With no roots it searches the working directory,
     * and results have no directory prefix.
     */
    public static Scope of(Path... roots) {
        return new Scope().withRoots(List.of(roots));
    }

    private Scope copy() {
        try {
            return (Scope) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /** Sets the files and directories to start from, and keeps the other settings. */
    public Scope withRoots(List<Path> paths) {
        List<StoredPath> stored = new ArrayList<>();
        for (Path path : paths) {
            stored.add(new StoredPath(path));
        }
        Scope copy = copy();
        copy.roots = List.copyOf(stored);
        return copy;
    }

    /** Sets the directory that relative roots and globs start from. By default it is the process's. */
    public Scope withWorkingDirectory(Path directory) {
        Scope copy = copy();
        copy.workingDirectory = new StoredPath(directory.toAbsolutePath());
        return copy;
    }

    /**
     * Confines the search to these directories, for a search on behalf of someone who may not see anything else. A root
     * or a followed link that leads outside is reported as a problem, and Java sources that lie outside count as
     * missing. Ignore files outside are still obeyed, and never quoted. Such a scope cannot be used with archives,
     * compressed files, a class path or git's history. An empty list lifts the boundary.
     *
     * @throws IOException if a directory does not exist; their links are resolved now, and never again
     */
    public Scope withBoundary(List<Path> directories) throws IOException {
        List<StoredPath> real = new ArrayList<>();
        for (Path directory : directories) {
            real.add(new StoredPath(directory.toRealPath()));
        }
        Scope copy = copy();
        copy.boundary = List.copyOf(real);
        return copy;
    }

    /** Sets whether one source of ignore rules is obeyed. By default all are. */
    public Scope withIgnoreSource(IgnoreSource source, boolean obeyed) {
        Set<IgnoreSource> sources = new HashSet<>(ignoreSources);
        if (!(obeyed ? sources.add(source) : sources.remove(source))) {
            return this;
        }
        Scope copy = copy();
        copy.ignoreSources = Set.copyOf(sources);
        return copy;
    }

    /** Obeys no ignore file but those of {@link #withExtraIgnoreFiles}. */
    public Scope withoutIgnoreFiles() {
        Scope copy = copy();
        copy.ignoreSources = Set.of();
        return copy;
    }

    /** Sets the most threads to use; by default, one for each processor. */
    public Scope withThreads(int threads) {
        if (threads < 1) {
            throw new IllegalArgumentException("threads must be at least 1, not " + threads);
        }
        Scope copy = copy();
        copy.threads = threads;
        return copy;
    }

    /** Sets the environment variables that locate git's configuration. The default is the process's environment. */
    public Scope withEnvironment(Map<String, String> environment) {
        Scope copy = copy();
        copy.environment = Map.copyOf(environment);
        return copy;
    }

    /**
     * Sets the names of the ignore files that take precedence over {@code .ignore}, lowest precedence first. The
     * default is {@code .rgignore} and {@code .grephignore}.
     */
    public Scope withIgnoreFileNames(List<String> ignoreFileNames) {
        Scope copy = copy();
        copy.ignoreFileNames = List.copyOf(ignoreFileNames);
        return copy;
    }

    /** Sets additional ignore files, relative to the working directory. Their rules apply only where no other rule does. */
    public Scope withExtraIgnoreFiles(List<String> extraIgnoreFiles) {
        Scope copy = copy();
        copy.extraIgnoreFiles = List.copyOf(extraIgnoreFiles);
        return copy;
    }

    /** Sets whether git's rules apply only within a repository, as they do by default. */
    public Scope withGitRequired(boolean requiresGit) {
        Scope copy = copy();
        copy.requiresGit = requiresGit;
        return copy;
    }

    /** Matches ignore rules whatever the case. */
    public Scope withCaselessIgnoreRules(boolean caselessIgnoreRules) {
        Scope copy = copy();
        copy.caselessIgnoreRules = caselessIgnoreRules;
        return copy;
    }

    /** Also takes names that start with a dot. */
    public Scope withHidden(boolean hidden) {
        Scope copy = copy();
        copy.hidden = hidden;
        return copy;
    }

    /** Follows symbolic links in directories. A loop is reported as a problem. */
    public Scope withLinksFollowed(boolean followsLinks) {
        Scope copy = copy();
        copy.followsLinks = followsLinks;
        return copy;
    }

    /** Also searches the FIFOs, sockets and devices found in directories. */
    public Scope withSpecialFiles(boolean specialFiles) {
        Scope copy = copy();
        copy.specialFiles = specialFiles;
        return copy;
    }

    /** Sets whether directories are entered. If not, a root that is a directory is treated like a file. */
    public Scope withRecursion(boolean recursive) {
        Scope copy = copy();
        copy.recursive = recursive;
        return copy;
    }

    /** Stays on the file system of each root. */
    public Scope withOneFileSystem(boolean oneFileSystem) {
        Scope copy = copy();
        copy.oneFileSystem = oneFileSystem;
        return copy;
    }

    /** Descends at most this many levels below each root. */
    public Scope withMaxDepth(long maxDepth) {
        Scope copy = copy();
        copy.maxDepth = maxDepth;
        return copy;
    }

    /** Skips files larger than this many bytes, unless they are roots. */
    public Scope withMaxFileSize(long maxFileSize) {
        Scope copy = copy();
        copy.maxFileSize = maxFileSize;
        return copy;
    }

    /** Sets globs that choose files. They take precedence over ignore files, types and the rule for hidden files. */
    public Scope withGlobs(Globs globs) {
        Scope copy = copy();
        copy.globs = globs;
        return copy;
    }

    /**
     * Sets globs that are matched against a file's name without its directory, such as those of {@link
     * FileTypes#toGlobs}.
     */
    public Scope withTypes(Globs types) {
        Scope copy = copy();
        copy.types = types;
        return copy;
    }

    /** Searches the files in zip, jar, war and tar archives, under names like {@code lib.jar!/a/A.java}. Globs and types then choose among those files, and a negated glob also leaves out whole archives. */
    public Scope withArchives(boolean archives) {
        Scope copy = copy();
        copy.archives = archives;
        return copy;
    }

    /** When archives are searched, skips the files whose path fails a test, whether or not they are in an archive. */
    public Scope withMemberFilter(Predicate<String> memberFilter) {
        Scope copy = copy();
        copy.memberFilter = memberFilter;
        return copy;
    }

    /** Skips the files and directories, including roots, that fail a test. Several threads call the test at once. */
    public Scope withFilter(Predicate<Path> filter) {
        Scope copy = copy();
        copy.filter = filter;
        return copy;
    }

    /** Sets the order of the results; by default, {@link Order#PATH}. */
    public Scope withOrder(Order order) {
        Scope copy = copy();
        copy.order = order;
        return copy;
    }

    /** See {@link #withEnvironment}. */
    public Optional<Map<String, String>> environment() {
        return Optional.ofNullable(environment);
    }

    /** See {@link #withIgnoreFileNames}. */
    public List<String> ignoreFileNames() {
        return ignoreFileNames;
    }

    /** See {@link #withExtraIgnoreFiles}. */
    public List<String> extraIgnoreFiles() {
        return extraIgnoreFiles;
    }

    /** See {@link #withGitRequired}. */
    public boolean requiresGit() {
        return requiresGit;
    }

    /** See {@link #withCaselessIgnoreRules}. */
    public boolean caselessIgnoreRules() {
        return caselessIgnoreRules;
    }

    /** See {@link #withHidden}. */
    public boolean hidden() {
        return hidden;
    }

    /** See {@link #withLinksFollowed}. */
    public boolean followsLinks() {
        return followsLinks;
    }

    /** See {@link #withSpecialFiles}. */
    public boolean specialFiles() {
        return specialFiles;
    }

    /** See {@link #withRecursion}. */
    public boolean recursive() {
        return recursive;
    }

    /** See {@link #withOneFileSystem}. */
    public boolean oneFileSystem() {
        return oneFileSystem;
    }

    /** See {@link #withMaxDepth}. */
    public long maxDepth() {
        return maxDepth;
    }

    /** See {@link #withMaxFileSize}. */
    public long maxFileSize() {
        return maxFileSize;
    }

    /** See {@link #withGlobs}. */
    public Globs globs() {
        return globs;
    }

    /** See {@link #withTypes}. */
    public Globs types() {
        return types;
    }

    /** See {@link #withArchives}. */
    public boolean archives() {
        return archives;
    }

    /** See {@link #withMemberFilter}. */
    public Optional<Predicate<String>> memberFilter() {
        return Optional.ofNullable(memberFilter);
    }

    /** See {@link #withFilter}. */
    public Optional<Predicate<Path>> filter() {
        return Optional.ofNullable(filter);
    }

    /** See {@link #withOrder}. */
    public Order order() {
        return order;
    }

    /** Returns the files and directories to start from. */
    public List<Path> roots() {
        return StoredPath.paths(roots);
    }

    /** See {@link #withWorkingDirectory}. */
    public Path workingDirectory() {
        return workingDirectory == null ? Path.of("").toAbsolutePath() : workingDirectory.path();
    }

    /** Returns the real paths of the directories of {@link #withBoundary}. */
    public List<Path> boundary() {
        return StoredPath.paths(boundary);
    }

    /** See {@link #withIgnoreSource}. */
    public Set<IgnoreSource> ignoreSources() {
        return ignoreSources;
    }

    /** See {@link #withThreads}. */
    public int threads() {
        return threads == 0 ? Runtime.getRuntime().availableProcessors() : threads;
    }

    private List<Object> parts() {
        return Arrays.asList(
                roots,
                workingDirectory,
                boundary,
                ignoreSources,
                threads,
                environment,
                ignoreFileNames,
                extraIgnoreFiles,
                requiresGit,
                caselessIgnoreRules,
                hidden,
                followsLinks,
                specialFiles,
                recursive,
                oneFileSystem,
                maxDepth,
                maxFileSize,
                globs,
                types,
                archives,
                memberFilter,
                filter,
                order);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Scope that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return (roots.isEmpty() ? List.of(".") : roots()) + (globs.equals(Globs.NONE) ? "" : " matching " + globs);
    }
}
