package dev.greph.internal.files.walk;

import dev.greph.files.FileProblem;
import dev.greph.files.FileProblem.Kind;
import dev.greph.files.Scope;
import dev.greph.internal.bytes.OsStrings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/**
 * Tells, without a walk, which entries a search with default settings would read if it started at the top of a project. Nothing
 * else may be stored in an index or cache. It reads each ignore file once, and any thread may use it.
 */
public final class DefaultFilter {
    /** The ignore files that only some of the commands obey. */
    static final List<String> TOOL_IGNORE_FILES = Scope.of().ignoreFileNames();

    private static final List<String> COMMON_IGNORE_FILES = List.of(".gitignore", ".ignore");

    private final Path top;
    private final WalkSpec spec;
    private final IgnoreFiles files;
    private final EntryFilter filter;
    private final Map<Path, DirectoryRules> directories = new ConcurrentHashMap<>();

    /** What a default search does with an entry. */
    public enum Decision {
        READ,
        IGNORED,
        HIDDEN
    }

    /** Takes the real path of the project's top, and the variables that locate git's global ignore file. */
    public DefaultFilter(Path top, Map<String, String> environment) {
        this.top = top;
        spec = new WalkSpec(WalkRequest.of(Scope.of().withWorkingDirectory(top).withEnvironment(environment)), null);
        files = new IgnoreFiles(spec);
        filter = new EntryFilter(spec, files, problem -> {});
    }

    /** Whether every command reads a file of this name as ignore rules. */
    public static boolean isCommonIgnoreFile(String name) {
        return COMMON_IGNORE_FILES.contains(name);
    }

    /**
     * Whether a directory entry of this name adds ignore rules that differ between the commands, or that are stored
     * outside the directory.
     */
    public static boolean bringsOtherRules(String name) {
        return name.equals(".git") || name.equals(".jj") || TOOL_IGNORE_FILES.contains(name);
    }

    /** Returns the rules in force in a directory at or below the top. */
    public DirectoryRules in(Path directory) {
        return in(directory, name -> directory.resolve(name).toFile().exists());
    }

    /** Does the same where a listing already tells which names the directory has. */
    public DirectoryRules in(Path directory, Predicate<String> has) {
        DirectoryRules known = directories.get(directory);
        if (known == null) {
            known = new DirectoryRules(directory, has);
            directories.put(directory, known);
        }
        return known;
    }

    /** Whether a default search from the top reaches a real path. */
    public boolean reaches(Path real, boolean isDirectory) {
        return real.equals(top)
                || (real.startsWith(top) && in(parentOf(real)).reaches(OsStrings.of(real.getFileName()), isDirectory));
    }

    private static Path parentOf(Path path) {
        return Objects.requireNonNull(path.getParent());
    }

    /** The ignore rules in force in one directory. */
    public final class DirectoryRules {
        private final IgnoreScope scope;
        private final String fromTop;
        private final boolean reached;
        private final boolean malformed;

        private DirectoryRules(Path directory, Predicate<String> has) {
            IgnoreScope inherited;
            if (directory.equals(top)) {
                inherited = IgnoreScope.above(top, spec, files, problem -> {});
                fromTop = "";
                reached = true;
            } else {
                DirectoryRules parent = in(parentOf(directory));
                String name = OsStrings.of(directory.getFileName());
                inherited = parent.scope.into(name);
                fromTop = parent.fromTop + name + "/";
                reached = parent.reaches(name, true);
            }
            List<FileProblem> problems = new ArrayList<>();
            scope = inherited.with(directory, fromTop, has, Kind.IGNORE_RULE, spec, files, problems::add);
            malformed = !problems.isEmpty();
        }

        private boolean reaches(String name, boolean isDirectory) {
            return reached && decide(name, isDirectory) == Decision.READ;
        }

        public Decision decide(String name, boolean isDirectory) {
            String reason = filter.skipReason(name, isDirectory, scope, fromTop);
            return reason == null
                    ? Decision.READ
                    : reason.equals(EntryFilter.HIDDEN) ? Decision.HIDDEN : Decision.IGNORED;
        }

        /** Returns what {@link WalkGuide.Filtering#rules()} is for a default search in this directory. */
        public long hash() {
            return filter.filteringIn(scope, fromTop).rules();
        }

        /** Whether an ignore file of this directory has a rule that a search would report. */
        public boolean areMalformed() {
            return malformed;
        }
    }
}
