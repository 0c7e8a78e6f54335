package dev.greph.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.Rules;
import dev.greph.Search;
import dev.greph.code.Language;
import dev.greph.files.Globs;
import dev.greph.files.Scope;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs on two executors that are processes of their own, on the loopback address. They have Spark's jars and the job's, and
 * nothing of this class path.
 */
@Timeout(300)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SparkSearchIT {
    private static final String JAR = System.getProperty("greph.spark.jar");
    private static final int JARS = 12;
    private static final int FILES_PER_JAR = 40;
    private static final String RULES = """
            id: size-zero
            language: java
            severity: warning
            message: Ask $L whether it is empty
            rule: {pattern: $L.size() == 0}
            ---
            id: no-print
            language: python
            severity: error
            message: Use the log
            files: ['src/**']
            rule: {pattern: print($$$ARGS)}
            """;

    @TempDir
    static Path directory;

    private static SparkSession spark;
    private static final List<String> jars = new ArrayList<>();
    private static String repository;
    private static String damaged;

    @BeforeAll
    static void start() throws IOException {
        writeSources();
        String probes = directory.resolve("probes.jar").toString();
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "cf", probes, "-C", "target/test-classes", "dev");
        spark = SparkSession.builder()
                .master("local-cluster[2,1,512]")
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.driver.bindAddress", "127.0.0.1")
                .config("spark.ui.enabled", false)
                .config("spark.master.rest.enabled", false)
                .config("spark.jars", JAR + "," + probes)
                .config("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
                .config("spark.executor.memory", "512m")
                .config("spark.executor.extraJavaOptions", System.getProperty("greph.spark.jvm"))
                .config("spark.cores.max", 2)
                .config("spark.scheduler.minRegisteredResourcesRatio", 1)
                .config(
                        "spark.sql.warehouse.dir",
                        directory.resolve("warehouse").toString())
                .config(
                        "spark.hadoop.fs.viewfs.mounttable.store.link./data",
                        directory.toUri().toString())
                .getOrCreate();
    }

    @AfterAll
    static void stop() {
        if (spark != null) {
            spark.stop();
        }
    }

    private static void writeSources() throws IOException {
        Files.createDirectory(directory.resolve("jars"));
        for (int jar = 0; jar < JARS; jar++) {
            Path file = directory.resolve("jars/lib " + jar + ".jar");
            try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
                for (int i = 0; i < FILES_PER_JAR; i++) {
                    zip.putNextEntry(new ZipEntry("p/C" + jar + "_" + i + ".java"));
                    zip.write(("\n".repeat(i) + "class C { boolean é = l" + jar + ".size() == 0; }\n").getBytes(UTF_8));
                }
            }
            jars.add(file.toString());
        }
        damaged = Files.writeString(directory.resolve("damaged:1.jar"), "PK, and no more")
                .toString();
        repository = directory.resolve("repository").toString();
        Files.createDirectories(directory.resolve("repository/.git"));
        Files.createDirectories(directory.resolve("repository/src"));
        Files.writeString(directory.resolve("repository/.gitignore"), "generated.py\n");
        Files.writeString(directory.resolve("repository/src/app.py"), "x = 1\nprint(x,\n  'é')\n");
        Files.writeString(directory.resolve("repository/src/generated.py"), "print(2)\n");
        Files.writeString(directory.resolve("repository/tool.py"), "print(3)\n");
        Files.writeString(directory.resolve("rules.yml"), RULES);
    }

    private static Search rules() {
        return Search.rules(Rules.parse(RULES, "rules.yml"));
    }

    /** Returns what the library finds in the jars without Spark. */
    private static List<String> expectedInJars() {
        Scope scope = Scope.of().withRoots(jars.stream().map(Path::of).toList()).withArchives(true);
        List<String> all = rules().under(scope).list().stream()
                .map(match -> "%s:%d:%d:%s"
                        .formatted(match.document().name(), match.lineNumber(), match.columnNumber(), match.text()))
                .toList();
        assertEquals(JARS * FILES_PER_JAR, all.size());
        return all;
    }

    private static List<String> places(Dataset<Row> rows) {
        return rows.collectAsList().stream()
                .map(row -> "%s!/%s:%d:%d:%s".formatted(row.get(1), row.get(2), row.get(3), row.get(4), row.get(7)))
                .toList();
    }

    private static List<String> columns(Dataset<Row> rows, String... names) {
        return rows.collectAsList().stream()
                .map(row -> String.join(
                        "|",
                        Stream.of(names)
                                .map(name -> "" + row.<Object>getAs(name))
                                .toList()))
                .toList();
    }

    private static List<String> sorted(List<String> lines) {
        return lines.stream().sorted().toList();
    }

    @Test
    void findsWhatTheLibraryFindsAndCompilesOnceInEachExecutor(@TempDir Path log) {
        Dataset<Row> rows = SparkSearch.run(spark, rules().filter(new Probes.CountCompilations(log.toString())), jars);

        assertEquals(expectedInJars(), places(rows));
        assertEquals(expectedInJars(), places(rows));

        List<String> processes =
                Stream.of(log.toFile().list()).map(name -> name.split("-")[0]).toList();
        assertTrue(rows.javaRDD().getNumPartitions() > 2);
        assertEquals(2, processes.size(), processes.toString());
        assertEquals(2, processes.stream().distinct().count());
        assertFalse(processes.contains(Long.toString(ProcessHandle.current().pid())));
    }

    @Test
    void searchesARepositoryFromItsTopWithANativeGrammar() {
        List<Row> rows = SparkSearch.run(spark, rules(), List.of(repository)).collectAsList();

        assertEquals(1, rows.size());
        Row row = rows.get(0);
        assertEquals(
                List.of(
                        "finding",
                        repository,
                        "src/app.py",
                        2,
                        1,
                        3,
                        7,
                        "print(x,\n  'é')",
                        "python",
                        "no-print",
                        "error",
                        "Use the log"),
                Stream.of(row.schema().fieldNames())
                        .limit(12)
                        .map(row::<Object>getAs)
                        .toList());
        assertEquals(Map.of("ARGS", "x,\n  'é'"), row.getJavaMap(row.fieldIndex("captures")));
    }

    @Test
    void goesOnPastSourcesThatCannotBeRead() {
        List<String> sources =
                List.of(damaged, "absent.jar", "nowhere://a/b.jar", "viewfs://store/data/absent.jar", repository);

        assertEquals(
                List.of(
                        "problem||it is cut off, or is no zip file",
                        "problem||No such file or directory",
                        "problem||No FileSystem for scheme \"nowhere\"",
                        "problem||No such file or directory",
                        "finding|src/app.py|Use the log"),
                columns(SparkSearch.run(spark, rules(), sources), "kind", "path", "message"));
    }

    @Test
    void readsOtherFileSystemsAndKeepsTheSettingsOfTheScope() {
        Search search = Search.text("print|l3").under(Scope.of().withGlobs(Globs.of("tool.py", "C3_7.java")));
        Dataset<String> sources = spark.createDataset(
                List.of("viewfs://store/data/jars/lib 3.jar", "viewfs://store/data/repository"), Encoders.STRING());

        assertEquals(
                List.of("p/C3_7.java|8|l3|null", "tool.py|1|print|null"),
                columns(SparkSearch.run(search, sources), "path", "line", "text", "rule"));
    }

    @Test
    void takesNoOffenceAtASourceInWhoseLanguageAPatternMakesNoSense(@TempDir Path data) throws IOException {
        Files.writeString(data.resolve("a.json"), "{}");

        Dataset<Row> rows = SparkSearch.run(spark, Search.code("$L.size() == 0"), List.of(data.toString()));

        assertEquals(List.of(), columns(rows, "kind", "message"));
    }

    @Test
    void reportsEachSourceThatRunsOutOfTime() {
        Dataset<Row> rows = SparkSearch.run(spark, rules().timeout(Duration.ZERO), jars.subList(0, 2));

        assertEquals(List.of("problem", "problem"), columns(rows, "kind"));
    }

    @Test
    void endsASearchWhoseRowsAreNoLongerWanted() {
        Dataset<String> sources = spark.createDataset(jars, Encoders.STRING()).coalesce(1);

        assertEquals(
                expectedInJars().subList(0, 1),
                places(SparkSearch.run(rules(), sources).limit(1)));
    }

    @Test
    void refusesASearchThatCannotTravel() {
        Search search = rules().under(Scope.of().withMemberFilter(name -> true));

        assertThrows(IllegalArgumentException.class, () -> SparkSearch.run(spark, search, jars));
    }

    @Test
    void readsATarAndWarnsOfTypesThatItCannotResolve() throws IOException {
        Path tar = directory.resolve("sources.tar.gz");
        byte[] code = "class A { int f(String s, Unknown u) { return s.length() + u.length(); } }".getBytes(UTF_8);
        try (var out = new TarArchiveOutputStream(new GZIPOutputStream(Files.newOutputStream(tar)))) {
            var entry = new TarArchiveEntry("A.java");
            entry.setSize(code.length);
            out.putArchiveEntry(entry);
            out.write(code);
            out.closeArchiveEntry();
        }
        Search search = Search.code("$S.length()").language(Language.JAVA).where("$S is String");

        Dataset<Row> rows = SparkSearch.run(spark, search, List.of(tar.toString()));

        List<String> found = columns(rows, "kind", "path", "text", "message");
        assertEquals(3, found.size(), found.toString());
        assertTrue(found.get(0).startsWith("finding|A.java|s.length()|"), found.get(0));
        assertTrue(found.get(1).startsWith("warning|A.java|null|line 1: "), found.get(1));
        assertTrue(found.get(2).startsWith("warning||null|"), found.get(2));
    }

    @Test
    void runsAStatementOnceAndChecksAQueryBeforeTheSearch() throws Exception {
        Dataset<Row> rows = SparkSearch.run(spark, rules(), List.of(repository));
        var silent = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        var options = new JobOptions();

        options.sql = "create table kept using parquet as select path from results";
        SparkMain.deliver(rows, options, silent, silent);
        assertEquals(List.of("src/app.py"), columns(spark.table("kept"), "path"));

        options.output = directory.resolve("never").toString();
        for (String mistake : List.of("select absent from results", "create tabel t")) {
            options.sql = mistake;
            assertThrows(AnalysisException.class, () -> SparkMain.deliver(rows, options, silent, silent));
        }
        assertFalse(Files.exists(directory.resolve("never")));
    }

    @Test
    void runsAsOneCommandThroughSparkSubmit() throws Exception {
        List<String> command = new ArrayList<>(List.of(new File("../../bin/greph-spark").getCanonicalPath()));
        command.addAll(
                List.of("--rules", "rules.yml", "-o", "_at 05:00 [1]", directory + "/jars/*.jar", "damaged:1.jar"));
        command.addAll(List.of("--sql", "select source, message from results where kind = 'problem'"));
        var builder = new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true);
        builder.environment().put("GREPH_JAVA_HOME", System.getProperty("java.home"));
        builder.environment()
                .put("GREPH_JAVA_OPTIONS", System.getProperty("greph.spark.jvm") + " -XX:+BytecodeVerificationRemote");
        Process job = builder.start();

        String printed = new String(job.getInputStream().readAllBytes(), UTF_8);

        assertEquals(0, job.waitFor(), printed);
        assertTrue(printed.contains("{\"source\":\"damaged:1.jar\",\"message\":\"it is cut off"), printed);
        assertTrue(printed.contains("findings: 480, problems: 1, warnings: 0"), printed);
        Dataset<Row> written = spark.read()
                .parquet(Files.move(directory.resolve("_at 05:00 [1]"), directory.resolve("submitted"))
                        .toString());
        assertEquals(sorted(expectedInJars()), sorted(places(written.where("kind = 'finding'"))));
    }

    /** It runs last, so that no other test waits for the new executor. */
    @Test
    @Order(Integer.MAX_VALUE)
    void givesTheSameResultsWhenAnExecutorIsKilled() throws Exception {
        File stalled = directory.resolve("stalled").toFile();
        String output = directory.resolve("survived").toString();
        // By the last file of a jar the queue has overflowed, so the task has begun to write its rows.
        Search search = rules().filter(new Probes.StallOnce("C5_39.java", stalled.getPath()));
        var job = CompletableFuture.runAsync(
                () -> SparkSearch.run(spark, search, jars).write().parquet(output));
        while (!job.isDone() && (stalled.list() == null || stalled.list().length == 0)) {
            Thread.sleep(20);
        }
        assertFalse(job.isDone(), () -> "the job ended early with " + job.join());

        long victim = Long.parseLong(stalled.list()[0]);
        assertTrue(ProcessHandle.current()
                .descendants()
                .filter(process -> process.pid() == victim)
                .findAny()
                .orElseThrow()
                .destroyForcibly());
        job.get();

        assertEquals(sorted(expectedInJars()), sorted(places(spark.read().parquet(output))));
    }
}
