package dev.greph.internal.files.git;

import dev.greph.files.GitException;
import dev.greph.internal.bytes.Interrupts;
import dev.greph.internal.bytes.OsStrings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Where a work tree and its repository lie.
 *
 * @param top the real path of the work tree
 * @param gitDir the directory that has its {@code HEAD}
 * @param variables those of git's that apply to this repository, such as {@code GIT_INDEX_FILE}
 */
public record Checkout(Path top, Path gitDir, Map<String, String> variables) {
    private static final String POINTER = "gitdir: ";

    /** Returns the checkout of a directory that has a {@code .git}. */
    public static Checkout at(Path top) {
        try {
            return new Checkout(top, followPointer(top.resolve(WorkTrees.DOT_GIT)), Map.of());
        } catch (IOException e) {
            throw failure(top, e);
        }
    }

    /** Returns the checkout that git would use in a real working directory, under some environment variables. */
    public static Optional<Checkout> current(Path workingDirectory, Map<String, String> environment) {
        Path namedDir = pathIn(environment, "GIT_DIR", workingDirectory);
        Path namedTop = pathIn(environment, "GIT_WORK_TREE", workingDirectory);
        Path defaultTop = namedDir != null
                ? workingDirectory
                : WorkTrees.topOf(workingDirectory).orElse(null);
        if (defaultTop == null) {
            return Optional.empty();
        }
        try {
            Path gitDir = followPointer(namedDir != null ? namedDir : defaultTop.resolve(WorkTrees.DOT_GIT));
            if (namedDir != null && !Files.exists(gitDir.resolve("HEAD"))) {
                throw new GitException("GIT_DIR names " + gitDir + ", which is not a git repository");
            }
            Path top = namedTop != null
                    ? namedTop
                    : namedDir == null ? defaultTop : new Checkout(defaultTop, gitDir, environment).configuredTop();
            if (!Files.isDirectory(top)) {
                throw new GitException("the work tree " + top + " is not a directory");
            }
            return Optional.of(new Checkout(top.toRealPath(), gitDir, environment));
        } catch (IOException e) {
            throw failure(defaultTop, e);
        }
    }

    /** Whether a variable has chosen the repository or the work tree, so that a {@code .git} above a file does not count. */
    public boolean isNamedByVariable() {
        return pathIn(variables, "GIT_DIR", top) != null || pathIn(variables, "GIT_WORK_TREE", top) != null;
    }

    /** Applies {@code core.worktree} and {@code core.bare}. They describe the main work tree, and not a linked one. */
    private Path configuredTop() throws IOException {
        try (Repository repository = open()) {
            Config config = repository.getConfig();
            String configured = config.getString("core", null, "worktree");
            if (isLinked(repository)) {
                return top;
            } else if (config.getBoolean("core", "bare", false)) {
                throw new GitException(
                        "GIT_DIR names the bare repository " + gitDir + ", and GIT_WORK_TREE is not set");
            }
            return configured == null ? top : gitDir.resolve(OsStrings.toPath(configured));
        }
    }

    private boolean isLinked(Repository repository) throws IOException {
        return !Files.isSameFile(gitDir, repository.getCommonDirectory().toPath());
    }

    /** Opens the objects and refs. JGit is told of no work tree, since it never has to look at one. */
    Repository open() throws IOException {
        IsolatedSystemReader.install();
        var builder = new FileRepositoryBuilder()
                .setGitDir(gitDir.toFile())
                .setGitCommonDir(fileIn("GIT_COMMON_DIR"))
                .setObjectDirectory(fileIn("GIT_OBJECT_DIRECTORY"))
                .setBare()
                .setMustExist(true);
        for (String alternate :
                variables.getOrDefault("GIT_ALTERNATE_OBJECT_DIRECTORIES", "").split(File.pathSeparator, -1)) {
            if (!alternate.isEmpty()) {
                builder.addAlternateObjectDirectory(
                        top.resolve(OsStrings.toPath(alternate)).toFile());
            }
        }
        Repository repository;
        try {
            repository = builder.build();
        } catch (IllegalArgumentException malformedConfig) {
            throw new IOException(malformedConfig.getMessage(), malformedConfig);
        }
        Config config = repository.getConfig();
        boolean isSha256 = "sha256".equalsIgnoreCase(config.getString("extensions", null, "objectformat"));
        if (isSha256 || (isLinked(repository) && Files.exists(gitDir.resolve("reftable")))) {
            repository.close();
            throw new IOException(
                    (isSha256 ? "SHA-256 objects" : "the reftables of a linked work tree") + " are not supported");
        }
        return repository;
    }

    Path indexFile() {
        Path named = pathIn(variables, "GIT_INDEX_FILE", top);
        return named != null ? named : gitDir.resolve("index");
    }

    private @Nullable File fileIn(String variable) {
        Path path = pathIn(variables, variable, top);
        return path == null ? null : path.toFile();
    }

    private static @Nullable Path pathIn(Map<String, String> environment, String variable, Path base) {
        String value = environment.getOrDefault(variable, "");
        return value.isEmpty() ? null : base.resolve(OsStrings.toPath(value));
    }

    /** A file in place of a git directory holds the path of that directory. */
    private static Path followPointer(Path dotGit) throws IOException {
        if (!Files.isRegularFile(dotGit)) {
            return dotGit;
        }
        String text = OsStrings.decode(Files.readAllBytes(dotGit)).stripTrailing();
        if (!text.startsWith(POINTER) || text.indexOf('\0') >= 0) {
            throw new IOException(dotGit + " does not start with '" + POINTER + "'");
        }
        return dotGit.resolveSibling(OsStrings.toPath(text.substring(POINTER.length())));
    }

    /**
     * Converts a failure to read a repository into an exception. JGit reports an interrupt as such a failure, and that
     * becomes a cancellation here.
     */
    static GitException failure(Path top, Exception cause) {
        Interrupts.check();
        return new GitException("the repository at " + top + " cannot be read: " + cause.getMessage());
    }
}
