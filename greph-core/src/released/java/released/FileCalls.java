package released;

import dev.greph.Greph;
import dev.greph.code.CodeQuery;
import dev.greph.code.Language;
import dev.greph.files.Archives;
import dev.greph.files.Compression;
import dev.greph.files.FileProblem;
import dev.greph.files.FileTypes;
import dev.greph.files.FileWalk;
import dev.greph.files.Globs;
import dev.greph.files.OsStrings;
import dev.greph.files.Turn;
import dev.greph.files.WalkEntry;
import dev.greph.files.WalkVisitor;
import dev.greph.text.SearchOptions;
import dev.greph.text.TextQuery;
import dev.greph.text.TextSearcher;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Uses the package {@code files}. */
final class FileCalls {
    private final Program out;

    FileCalls(Program out) {
        this.out = out;
    }

    void run() throws IOException {
        walks();
        entries();
        names();
        archives();
    }

    private static List<Object> visit(FileWalk walk) throws IOException {
        List<Object> seen = new ArrayList<>();
        walk.run(() -> new WalkVisitor() {
            @Override
            public boolean visit(WalkEntry entry) throws IOException {
                entry.turn().deliver(0, () -> seen.add(OsStrings.decode(entry.displayPath())));
                return true;
            }

            @Override
            public boolean problem(FileProblem problem, Turn turn) throws IOException {
                turn.await();
                return seen.add(Program.all(
                        problem.kind(), problem.path(), problem.errno(), problem.line(), problem.isAboutIgnoreRules()));
            }
        });
        return seen;
    }

    private void walk(String label, UnaryOperator<FileWalk.Builder> settings) {
        out.show("walk " + label, () -> visit(settings.apply(out.walk("walk")).build()));
    }

    private void walks() throws IOException {
        for (String name : List.of(
                "a.java",
                "b.py",
                ".hidden",
                "git.log",
                "dot.tmp",
                "own.x",
                "GIT.LOG",
                "sub/c.java",
                "sub/deep/d.txt",
                "excluded",
                "global")) {
            out.write("walk/" + name, name);
        }
        out.write("walk/.git/info/exclude", "excluded\n");
        out.write("home/.config/git/ignore", "global\n");
        out.write("walk/.gitignore", "g*t.l*g\n");
        out.write("walk/.ignore", "*.tmp\n");
        out.write("walk/.own", "own.x\n");
        out.write("bad/.ignore", "{a\n");
        Files.createSymbolicLink(out.root.resolve("walk/sub/loop"), Path.of(".."));
        walk("plain", builder -> builder);
        walk("no ignore", builder -> builder.noIgnore().obey(FileWalk.IgnoreSource.DOT_FILES, true));
        for (FileWalk.IgnoreSource source : FileWalk.IgnoreSource.values()) {
            walk(
                    "without " + source,
                    builder -> builder.obey(source, false)
                            .operand("sub")
                            .operand(".")
                            .maxDepth(1));
        }
        walk(
                "hidden",
                builder -> builder.hidden(true)
                        .requireGit(false)
                        .specialFiles(true)
                        .oneFileSystem(true));
        walk("own names", builder -> builder.ignoreFileNames(List.of(".own")).ignoreRulesIgnoreCase(true));
        walk(
                "extra",
                builder -> builder.extraIgnoreFiles(List.of(".own", "gone")).maxFileSize(6));
        walk(
                "links",
                builder -> builder.followLinks(true).operand("sub").maxDepth(2).threads(1));
        walk("globs", builder -> builder.globs(Globs.of(List.of("*.java", "!sub/"), List.of("*.log"))));
        walk(
                "types",
                builder -> builder.types(FileTypes.builtIn()
                        .add("mine:*.x")
                        .select("mine")
                        .select("py")
                        .exclude("java")));
        walk(
                "filter",
                builder -> builder.filter(entry -> !entry.name().equals("sub")).order(FileWalk.Order.PATH));
        walk(
                "sorted",
                builder ->
                        builder.sortedBy(Comparator.comparing(WalkEntry::name).reversed()));
        walk(
                "roots",
                builder -> builder.root(Path.of("sub/deep"))
                        .operand("-")
                        .operand("gone")
                        .root(out.root.resolve("bad")));
        walk("no threads", builder -> builder.threads(0));
        walk("unknown type", builder -> builder.types(FileTypes.builtIn().select("none")));
    }

    private void entries() {
        out.show(
                "any order",
                () -> visit(out.walk("walk").order(FileWalk.Order.ANY).build()).size());
        out.show("builder used again", () -> {
            FileWalk.Builder builder = out.walk("walk").operand("a.java");
            FileWalk first = builder.build();
            return Program.all(visit(builder.operand("b.py").build()), visit(first));
        });
        out.show("skips", () -> {
            var skipped = Collections.synchronizedSet(new TreeSet<String>());
            visit(out.walk("walk")
                    .onSkip((entry, why) -> skipped.add(entry.name() + " " + why))
                    .build());
            return skipped;
        });
        out.show("entry", () -> {
            List<Object> facts = new ArrayList<>();
            var searcher = new TextSearcher(TextQuery.literal("txt"), SearchOptions.defaults());
            FileWalk.of(out.root.resolve("walk/sub/deep"))
                    .run(() -> entry -> facts.addAll(Program.all(
                            entry.path(),
                            entry.depth(),
                            entry.size(),
                            entry.isExplicit(),
                            entry.isDirectory(),
                            entry.isRegularFile(),
                            entry.isStandardInput(),
                            entry.attributes().isPresent(),
                            Program.latin(entry.readAllBytes()),
                            searcher.search(entry, line -> true))));
            return facts;
        });
    }

    private void names() {
        out.show(
                "globs",
                () -> Program.all(
                        Globs.of("*.{a,b}", "!x*").admits("y.b"),
                        Globs.of("*.a", "!x*").admits("x.a"),
                        Globs.of().admits("a")));
        out.showFailure("bad glob", () -> Globs.of("[a"));
        out.show(
                "types",
                () -> Program.all(
                        FileTypes.builtIn().definitions().get("java"),
                        FileTypes.builtIn().clear("java").definitions().containsKey("java"),
                        FileTypes.matching(List.of("*.q")).toGlobs().admits("a.q")));
        String odd = OsStrings.decode(new byte[] {'a', (byte) 0xFF});
        out.show(
                "names",
                () -> Program.all(
                        odd,
                        OsStrings.isUtf8(odd),
                        Arrays.toString(OsStrings.encode(odd)),
                        OsStrings.of(OsStrings.toPath("a/b")),
                        Program.latin(OsStrings.bytes(Path.of("a")))));
        FileProblem problem = FileProblem.of(Program.bytes("a"), new NoSuchFileException("a"));
        out.show(
                "problems",
                () -> Program.all(
                        problem,
                        problem.reason(),
                        problem.message(),
                        FileProblem.of(FileProblem.Kind.LISTING, Program.bytes("b"), new IOException("why")),
                        new FileProblem(FileProblem.Kind.LOOP, "a", "b", 0, 0).message(),
                        FileProblem.Kind.valueOf("PARENT_IGNORE_RULE").ordinal()));
    }

    private void archives() throws IOException {
        var zip = new ByteArrayOutputStream();
        try (var entries = new ZipOutputStream(zip)) {
            for (String name : List.of("a/A.java", "b.txt", "c.txt")) {
                entries.putNextEntry(new ZipEntry(name));
                entries.write(Program.bytes("class A { int a = f(1); }\n"));
            }
            var filler = new byte[100_000];
            new Random(1).nextBytes(filler);
            entries.putNextEntry(new ZipEntry("big.bin"));
            entries.write(filler);
        }
        out.show("archive", () -> {
            List<String> seen = new ArrayList<>();
            Archives.read(
                    "x.jar",
                    new ByteArrayInputStream(zip.toByteArray()),
                    name -> !name.startsWith("b"),
                    (name, content) -> seen.add(name + " " + content.length));
            return Program.all(seen, Archives.isArchive("a.tar.gz"), Archives.isArchive("a.gz"));
        });
        var packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(Program.bytes("plain"));
        }
        out.show(
                "compression",
                () -> Program.all(
                        Arrays.toString(Compression.values()),
                        Compression.ofName("a.txt"),
                        Program.latin(Compression.ofName("a.gz")
                                .orElseThrow()
                                .decompress(new ByteArrayInputStream(packed.toByteArray()))
                                .readAllBytes())));
        try (FileSystem system = FileSystems.newFileSystem(out.write("x.zip", zip.toByteArray()))) {
            Path top = system.getPath("/");
            out.show(
                    "zip text",
                    () -> Program.drain(Greph.search(TextQuery.literal("f("), top)).stream()
                            .map(match -> match.path() + " "
                                    + match.path().getFileSystem().equals(system))
                            .toList());
            out.show("zip code", () -> Program.drain(Greph.search(CodeQuery.pattern(Language.JAVA, "f($A)"), top)));
        }
    }
}
