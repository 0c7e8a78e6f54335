package dev.greph.internal.files.walk;

import dev.greph.files.FileProblem;
import dev.greph.files.FileProblem.Kind;
import dev.greph.files.Scope;
import dev.greph.files.Scope.Order;
import dev.greph.files.Turn;
import dev.greph.internal.bytes.Interrupts;
import dev.greph.internal.files.io.DirectoryReader;
import dev.greph.internal.files.io.WorkerGroup;
import dev.greph.internal.files.walk.TaskQueue.Task;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of a walk. The same threads list directories and visit files, depth first; the caller's thread is one of them. */
public final class Walker {
    /** The entries in one task: enough to make the cost of taking it negligible, and few enough to share out a small directory. */
    private static final int BATCH = 24;

    /** A worker that is about to visit a file this large hands the rest of its batch to the others. */
    private static final long SLOW_FILE = 1 << 20;

    private final WalkSpec spec;
    private final Supplier<? extends WalkVisitor> visitors;
    private final List<FileProblem> earlyProblems = new ArrayList<>();
    private final DirectoryLister lister;
    private final EntryFilter filter;
    private final TaskQueue queue;
    private final WorkerGroup group;

    private Walker(WalkSpec spec, Supplier<? extends WalkVisitor> visitors, boolean ordered) {
        this.spec = spec;
        this.visitors = visitors;
        var files = new IgnoreFiles(spec);
        filter = new EntryFilter(spec, files, earlyProblems::add);
        lister = new DirectoryLister(spec, files, filter);
        queue = new TaskQueue(ordered);
        group = new WorkerGroup("greph-walk", spec.scope.threads() - 1, queue::stop);
    }

    /** Visits the files of a scope. Each thread, the caller's among them, asks for a visitor of its own. */
    public static void run(Scope scope, @Nullable WalkGuide guide, Supplier<? extends WalkVisitor> visitors)
            throws IOException {
        run(WalkRequest.of(scope), guide, visitors);
    }

    /** Does the same for a scope with the commands' further settings. */
    public static void run(WalkRequest request, @Nullable WalkGuide guide, Supplier<? extends WalkVisitor> visitors)
            throws IOException {
        var spec = new WalkSpec(request, guide);
        if (request.sorting() == null) {
            new Walker(spec, visitors, spec.scope.order() != Order.ANY).run(roots(spec));
            return;
        }
        var gathered = new Gathering();
        new Walker(spec, () -> gathered, true).run(roots(spec));
        gathered.entries.sort(request.sorting());
        var second = new Walker(new WalkSpec(request, null), visitors, true);
        second.earlyProblems.clear();
        second.earlyProblems.addAll(gathered.problems);
        second.run(gathered.entries);
    }

    /** Collects the entries and problems of a walk in order, so that they can be sorted before they are visited. */
    private static final class Gathering implements WalkVisitor {
        final List<WalkedEntry> entries = new ArrayList<>();
        final List<FileProblem> problems = new ArrayList<>();

        @Override
        public boolean visit(WalkEntry entry) throws IOException {
            entry.turn().deliver(0, () -> entries.add((WalkedEntry) entry));
            return true;
        }

        @Override
        public boolean problem(FileProblem problem, Turn turn) throws IOException {
            turn.deliver(0, () -> problems.add(problem));
            return true;
        }
    }

    private static List<WalkedEntry> roots(WalkSpec spec) {
        List<WalkedEntry> roots = new ArrayList<>();
        for (WalkRequest.Root root : spec.request.roots()) {
            roots.add(new WalkedEntry(null, root.name(), root.path(), root.isStandardInput()));
        }
        return roots;
    }

    private void run(List<WalkedEntry> entries) throws IOException {
        group.run(() -> {
            var worker = new Worker(queue.open());
            if (worker.reportAll(earlyProblems)) {
                worker.schedule(entries);
            }
            queue.finish(worker.task);
            worker.work(queue.take());
        });
    }

    private void help() throws IOException {
        Task task = queue.take();
        if (task != null) {
            new Worker(task).work(task);
        }
    }

    private final class Worker {
        private final WalkVisitor visitor = visitors.get();
        private Task task;
        private @Nullable DirectoryReader reader;

        Worker(Task task) {
            this.task = task;
        }

        private @Nullable DirectoryReader reader() {
            if (reader == null) {
                reader = DirectoryReader.acquire();
                if (reader != null) {
                    reader.keepWithin(spec.boundary);
                }
            }
            return reader;
        }

        void work(@Nullable Task firstTask) throws IOException {
            try {
                runTasks(firstTask);
            } finally {
                if (reader != null) {
                    reader.close();
                }
                visitor.close();
            }
        }

        private void runTasks(@Nullable Task firstTask) throws IOException {
            for (Task next = firstTask; next != null; next = queue.take()) {
                task = next;
                try {
                    if (!runTask()) {
                        queue.stopAfter(task);
                    }
                } catch (TaskQueue.Dropped e) {
                    continue;
                }
                queue.finish(task);
            }
        }

        /** Returns whether the walk goes on. */
        private boolean runTask() throws IOException {
            List<WalkedEntry> entries = task.entries;
            for (int i = 0; i < entries.size() && !task.dropped; i++) {
                Interrupts.check();
                if (i + 1 < entries.size() && queue.isShortOfTasks()) {
                    // Files may take long, as when each is parsed, so an idle worker gets the later half of the rest.
                    int middle = (i + entries.size() + 1) / 2;
                    schedule(entries.subList(middle, entries.size()));
                    entries = entries.subList(0, middle);
                }
                WalkedEntry entry = entries.get(i);
                if (isOmittedFile(entry)) {
                    continue;
                }
                FileProblem problem = isKnown(entry) ? null : examine(entry);
                if (problem != null || !isWanted(entry)) {
                    if (problem != null && isWorthReporting(entry) && !report(problem)) {
                        return false;
                    }
                    continue;
                }
                boolean descends = entry.isDirectory() && spec.scope.recursive();
                if (descends && isOmittedDirectory(entry)) {
                    continue;
                }
                if (descends || (entry.attributes != null && entry.attributes.size() >= SLOW_FILE)) {
                    schedule(entries.subList(i + 1, entries.size()));
                    return descends ? descend(entry) : visit(entry);
                } else if (!visit(entry)) {
                    return false;
                }
            }
            return true;
        }

        private boolean isOmittedFile(WalkedEntry entry) {
            WalkGuide.Directory around = entry.directory == null ? null : entry.directory.guided();
            if (around == null || spec.guide == null) {
                return false;
            }
            entry.known = around.file(entry.givenName, reader());
            return entry.known != null && entry.known.isRuledOut() && spec.guide.omitsRuledOut();
        }

        private boolean isOmittedDirectory(WalkedEntry entry) {
            if (entry.directory == null) {
                entry.guided = spec.guide == null ? null : spec.guide.root(entry.path());
                return false;
            }
            WalkGuide.Directory around = entry.directory.guided();
            WalkGuide.Filtering filtering = entry.directory.filtering();
            entry.guided = around == null || filtering == null ? null : around.subdirectory(entry.givenName, filtering);
            return entry.guided != null && entry.guided.omitsAll(reader());
        }

        void schedule(List<WalkedEntry> entries) {
            List<List<WalkedEntry>> batches = new ArrayList<>();
            for (int from = 0; from < entries.size(); from += BATCH) {
                batches.add(entries.subList(from, Math.min(entries.size(), from + BATCH)));
            }
            if (queue.insertAfter(task, batches) || (batches.size() == 1 && !task.entries.isEmpty())) {
                group.start(Walker.this::help);
            }
        }

        private boolean visit(WalkedEntry entry) throws IOException {
            if (spec.guide != null) {
                if (entry.directory == null && entry.isRegularFile()) {
                    entry.known = spec.guide.rootFile(entry.path());
                }
                spec.guide.visiting(entry.known);
            }
            entry.turn = task;
            entry.boundary = spec.boundary;
            entry.reader = reader();
            boolean goesOn = visitor.visit(entry);
            entry.reader = null;
            task.endVisit();
            return goesOn;
        }

        private boolean descend(WalkedEntry directory) throws IOException {
            List<FileProblem> problems = new ArrayList<>(0);
            List<WalkedEntry> entries = List.of();
            try {
                entries = directory.depth() < spec.scope.maxDepth()
                        ? lister.list(directory, reader(), problems::add)
                        : entries;
            } catch (IOException e) {
                problems.add(FileProblem.of(Kind.LISTING, directory.displayPath(), e));
            }
            schedule(entries);
            return reportAll(problems);
        }

        boolean reportAll(List<FileProblem> problems) throws IOException {
            boolean goesOn = true;
            for (int i = 0; goesOn && i < problems.size(); i++) {
                goesOn = report(problems.get(i));
            }
            return goesOn;
        }

        private boolean report(FileProblem problem) throws IOException {
            boolean goesOn = visitor.problem(problem, task);
            task.endVisit();
            return goesOn;
        }
    }

    private boolean isKnown(WalkedEntry entry) {
        boolean typeSuffices = !spec.scope.followsLinks() && spec.scope.maxFileSize() == Long.MAX_VALUE;
        return entry.attributes != null || entry.isStandardInput() || (typeSuffices && entry.hasListedType());
    }

    /** Reads an entry's attributes, and returns the problem if that fails or if it is a link to a directory above it. */
    private @Nullable FileProblem examine(WalkedEntry entry) {
        try {
            if (entry.directory == null) {
                requireInside(entry);
                entry.attributes = rootAttributes(entry);
                return null;
            }
            entry.attributes = Files.readAttributes(entry.path(), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            if (spec.scope.followsLinks() && entry.attributes.isSymbolicLink()) {
                entry.redirectLink();
                requireInside(entry);
                entry.attributes = Files.readAttributes(entry.path(), BasicFileAttributes.class);
                return entry.isDirectory() ? loop(entry, entry.attributes.fileKey()) : null;
            }
            return null;
        } catch (IOException e) {
            return FileProblem.of(Kind.LOOKUP, entry.displayPath(), e);
        }
    }

    private void requireInside(WalkedEntry entry) throws IOException {
        if (spec.boundary != null) {
            spec.boundary.resolve(entry.path());
        }
    }

    /** An empty name must fail, and one that ends in a slash must be a directory. A {@code Path} keeps neither detail. */
    private BasicFileAttributes rootAttributes(WalkedEntry root) throws IOException {
        if (root.givenName.isEmpty() && spec.hasEmptyOperand()) {
            throw new NoSuchFileException("");
        }
        Path path = root.givenName.endsWith("/") ? root.path().resolve(".") : root.path();
        return Files.readAttributes(path, BasicFileAttributes.class);
    }

    private static @Nullable FileProblem loop(WalkedEntry link, @Nullable Object key) {
        for (ListedDirectory above = link.directory; above != null && key != null; above = above.parent()) {
            if (key.equals(above.key())) {
                String shown = above.shown();
                String ancestor = shown.length() > 1 ? shown.substring(0, shown.length() - 1) : shown;
                return new FileProblem(Kind.LOOP, link.shown(), ancestor.isEmpty() ? "./" : ancestor, 0, 0);
            }
        }
        return null;
    }

    /** Whether to report an entry that could not be examined. One that would have been skipped anyway is no loss. */
    private boolean isWorthReporting(WalkedEntry entry) {
        // ripgrep reports a broken link or a loop even if its name is ignored.
        // An entry of unknown type may be a directory.
        return entry.directory == null
                || entry.attributes != null
                || filter.skipReason(entry.givenName, !entry.isRegularFile(), entry.directory) == null;
    }

    private boolean isWanted(WalkedEntry entry) {
        String skipReason = entry.directory == null ? null : skipReason(entry, entry.directory);
        if (skipReason != null && spec.request.skipListener() != null) {
            spec.request.skipListener().accept(entry, skipReason);
        }
        return skipReason == null && (spec.filter == null || spec.filter.test(entry));
    }

    private @Nullable String skipReason(WalkedEntry entry, ListedDirectory directory) {
        BasicFileAttributes attributes = entry.attributes;
        if (attributes == null) {
            return filter.skipReason(entry.givenName, entry.isDirectory(), directory);
        } else if (attributes.isSymbolicLink()) {
            return "it is a symbolic link";
        } else if (attributes.isOther() && !spec.scope.specialFiles()) {
            return "it is not a regular file";
        } else if (!attributes.isDirectory() && attributes.size() > spec.scope.maxFileSize()) {
            return "it is too large";
        }
        return filter.skipReason(entry.givenName, attributes.isDirectory(), directory);
    }
}
