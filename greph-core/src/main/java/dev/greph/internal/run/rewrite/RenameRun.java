package dev.greph.internal.run.rewrite;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.files.FileProblem;
import dev.greph.files.Scope;
import dev.greph.files.Turn;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.walk.WalkEntry;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.internal.files.walk.WalkVisitor;
import dev.greph.internal.files.walk.Walker;
import dev.greph.internal.lang.java.project.JavaModule;
import dev.greph.internal.lang.java.project.JavaProject;
import dev.greph.internal.lang.java.project.SourceRoot;
import dev.greph.internal.lang.java.symbols.Attribution;
import dev.greph.internal.lang.java.symbols.JavaFile;
import dev.greph.internal.lang.java.symbols.Mentions;
import dev.greph.internal.lang.java.symbols.SymbolName;
import dev.greph.internal.lang.java.symbols.WordFinder;
import dev.greph.internal.lang.java.symbols.rename.EditedFile;
import dev.greph.internal.lang.java.symbols.rename.RenamePlanner;
import dev.greph.internal.lang.java.types.TypeChecker;
import dev.greph.internal.run.Request;
import dev.greph.rewrite.Edit;
import dev.greph.rewrite.FileChange;
import dev.greph.rewrite.RewritePlan;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One rename: it reads the project around a request's paths, has the edits planned, and lists what keeps the old name. */
final class RenameRun {
    /** A larger file is data, such as a log, and is not searched for the old name. */
    private static final int MAX_OTHER_BYTES = 64 << 20;

    private final Request request;
    private final Scope scope;
    private final @Nullable Charset encoding;
    private final JavaProject project;
    private final Map<JavaFile, byte[]> contents = new LinkedHashMap<>();

    /** The sources that lie in the request's own paths. */
    private final Set<JavaFile> named = new HashSet<>();

    private final List<FileProblem> problems = new ArrayList<>();

    RenameRun(Request request) {
        this.request = request;
        scope = request.scope();
        encoding = request.options().lines().encoding().orElse(null);
        project = request.javaProject();
    }

    RewritePlan plan(String newName) throws IOException {
        readSources();
        if (!problems.isEmpty()) {
            return refused(List.of());
        }
        SymbolName symbol = Objects.requireNonNull(request.query().symbol()).symbol();
        RenamePlanner.PlannedRename outcome = new RenamePlanner(
                        List.copyOf(contents.keySet()), named, new Attribution(project))
                .plan(symbol, newName);
        outcome.conflicts()
                .forEach(each -> problems.add(new FileProblem(
                        FileProblem.Kind.CONFLICT, nameOf(each.file()), each.reason(), 0, each.line())));
        List<FileChange> changes = new ArrayList<>();
        for (EditedFile file : outcome.edits()) {
            addChange(file, changes);
        }
        for (Map.Entry<Path, Path> directory : outcome.movedDirectories().entrySet()) {
            addOtherFiles(directory.getKey(), directory.getValue(), changes);
        }
        for (FileChange change : changes) {
            change.destination()
                    .filter(path -> Files.exists(path, LinkOption.NOFOLLOW_LINKS))
                    .ifPresent(path ->
                            problems.add(FileProblem.of(nameOf(path), new FileAlreadyExistsException(nameOf(path)))));
        }
        return problems.isEmpty()
                ? new RewritePlan(changes, List.of(), mentions(outcome.oldSpellings()), true)
                : refused(outcome.causes());
    }

    private RewritePlan refused(List<String> warnings) {
        return new RewritePlan(List.of(), problems, warnings, true);
    }

    private String nameOf(Path file) {
        Path here = scope.workingDirectory().normalize();
        return OsStrings.of(
                        file.getFileSystem().equals(here.getFileSystem())
                                ? here.relativize(file.toAbsolutePath().normalize())
                                : file)
                .replace(File.separatorChar, '/');
    }

    private interface FileAction {
        void accept(Path file, byte[] content) throws IOException;
    }

    /** Reads some of the files of a walk, in order. Whatever cannot be read refuses the rename, since it may hold a use. */
    private void read(WalkRequest files, Predicate<WalkEntry> wanted, FileAction action) throws IOException {
        Walker.run(files.withScope(files.scope().withThreads(1)), null, () -> new WalkVisitor() {
            @Override
            public boolean visit(WalkEntry entry) throws IOException {
                try {
                    if (entry.isRegularFile() && wanted.test(entry)) {
                        action.accept(entry.path().toAbsolutePath().normalize(), entry.readAllBytes());
                    }
                } catch (IOException e) {
                    problems.add(FileProblem.of(nameOf(entry.path()), e));
                }
                return true;
            }

            @Override
            public boolean problem(FileProblem problem, Turn turn) {
                return problem.isAboutIgnoreRules() || problems.add(problem);
            }
        });
    }

    /** Returns all the files in some directories. The compiler reads those that git ignores too. */
    private WalkRequest allIn(Collection<Path> directories) throws IOException {
        return WalkRequest.of(Scope.of(directories.toArray(Path[]::new))
                .withBoundary(scope.boundary())
                .withoutIgnoreFiles());
    }

    /** The request's paths only tell which project is meant. Generated sources are left to the build that writes them. */
    private void readSources() throws IOException {
        Set<Path> roots = new TreeSet<>();
        Set<Path> generated = new HashSet<>();
        for (WalkRequest.Root root : request.files().roots()) {
            for (JavaModule module : project.modulesAround(root.path())) {
                module.sourceRoots().stream()
                        .map(SourceRoot::directory)
                        .filter(Files::isDirectory)
                        .forEach(roots::add);
                module.generatedRoots().forEach(each -> generated.add(each.directory()));
            }
        }
        Set<Path> seen = new HashSet<>();
        Predicate<WalkEntry> isNewSource = entry -> isSource(entry.name())
                && generated.stream().noneMatch(entry.path().normalize()::startsWith)
                && seen.add(entry.path().toAbsolutePath().normalize());
        FileAction keep = (file, content) -> contents.put(new JavaFile(file, decode(file, content)), content);
        read(request.files(), isNewSource, keep);
        named.addAll(contents.keySet());
        if (!roots.isEmpty()) {
            read(allIn(roots), isNewSource, keep);
        }
    }

    private static boolean isSource(String name) {
        return Language.ofFile(name).orElse(null) == TypeChecker.LANGUAGE;
    }

    private SourceText decode(Path file, byte[] content) {
        return encoding == null
                ? SourceText.decode(nameOf(file), content)
                : SourceText.decode(nameOf(file), content, encoding);
    }

    private void addChange(EditedFile file, List<FileChange> changes) {
        JavaFile before = file.before();
        Map<Edit, Integer> edits = new LinkedHashMap<>();
        file.edits().forEach(edit -> edits.put(edit, 1));
        try {
            FileChange change = FileChange.of(
                    before.path(),
                    before.text(),
                    Objects.requireNonNull(contents.get(before)),
                    encoding,
                    edits,
                    List.of());
            Path target = file.after().path();
            changes.add(target.equals(before.path()) ? change : change.movedTo(target, nameOf(target)));
        } catch (IOException e) {
            problems.add(FileProblem.of(before.text().name(), e));
        }
    }

    /** A package takes along the files that lie beside its sources, and its directory of resources. */
    private void addOtherFiles(Path from, Path to, List<FileChange> changes) throws IOException {
        Map<Path, Path> directories = new LinkedHashMap<>(Map.of(from, to));
        for (Path root = from.getParent(); root != null; root = root.getParent()) {
            if (root.endsWith("java") && to.startsWith(root)) {
                Path resources = root.resolveSibling("resources");
                directories.put(resources.resolve(root.relativize(from)), resources.resolve(root.relativize(to)));
            }
        }
        for (Map.Entry<Path, Path> directory : directories.entrySet()) {
            if (Files.isDirectory(directory.getKey())) {
                read(allIn(List.of(directory.getKey())), entry -> !isSource(entry.name()), (file, content) -> {
                    Path target =
                            directory.getValue().resolve(directory.getKey().relativize(file));
                    changes.add(FileChange.of(file, new SourceText(nameOf(file), content), List.of())
                            .movedTo(target, nameOf(target)));
                });
            }
        }
    }

    /** Returns a warning for each line on which a string, or a file that is not a source, has the old name. */
    private List<String> mentions(List<String> spellings) throws IOException {
        var words = new WordFinder(spellings);
        Set<String> warnings = new LinkedHashSet<>();
        BiConsumer<SourceText, Integer> note = (text, offset) ->
                warnings.add(text.name() + ":" + (text.lineOf(offset) + 1) + ": the old name is left here");
        for (JavaFile file : contents.keySet()) {
            words.offsetsIn(file.text().bytes()).stream()
                    .filter(offset -> Mentions.isInString(file.parse(), offset))
                    .forEach(offset -> note.accept(file.text(), offset));
        }
        int known = problems.size();
        read(request.files(), entry -> !isSource(entry.name()) && entry.size() < MAX_OTHER_BYTES, (file, content) -> {
            SourceText text = decode(file, content);
            if (!text.isBinary()) {
                words.offsetsIn(text.bytes()).forEach(offset -> note.accept(text, offset));
            }
        });
        problems.subList(known, problems.size()).forEach(problem -> warnings.add(problem.message()));
        return List.copyOf(warnings);
    }
}
