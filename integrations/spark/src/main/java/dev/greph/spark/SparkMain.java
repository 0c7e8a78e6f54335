package dev.greph.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count_if;

import dev.greph.Search;
import dev.greph.code.QueryException;
import dev.greph.files.FileProblem;
import dev.greph.text.PatternException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Observation;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.parser.ParseException;
import org.apache.spark.sql.catalyst.parser.ParserInterface;
import org.apache.spark.sql.execution.datasources.DataSource;
import picocli.CommandLine;

/** The job that {@code spark-submit} and {@code bin/greph-spark} run. */
public final class SparkMain {
    private static final String TABLE = "results";

    private SparkMain() {}

    /** Exits with 2 if the job failed. Findings and problem rows are results, so a scheduler does not run it again for them. */
    public static void main(String[] arguments) {
        int status = run(arguments, new PrintStream(System.out, false, StandardCharsets.UTF_8), System.err);
        if (status != 0) {
            System.exit(status);
        }
    }

    static int run(String[] arguments, PrintStream out, PrintStream err) {
        try {
            var options = new JobOptions();
            CommandLine line = new CommandLine(options).setExpandAtFiles(false);
            line.parseArgs(arguments);
            if (options.help) {
                line.usage(out);
                return 0;
            }
            Search search = options.search();
            List<String> listed = options.listedSources();
            JobOptions.refuse(options.output == null && options.sql == null, "give --output, --sql or both");
            var settings = new SparkConf().setIfMissing("spark.app.name", "greph");
            try (SparkSession spark = SparkSession.builder().config(settings).getOrCreate()) {
                Configuration hadoop = spark.sparkContext().hadoopConfiguration();
                Set<String> sources = new LinkedHashSet<>();
                for (String operand : options.operands) {
                    sources.addAll(HadoopPaths.expand(operand, hadoop));
                }
                sources.addAll(listed);
                deliver(SparkSearch.run(spark, search, new ArrayList<>(sources)), options, out, err);
            }
            return 0;
        } catch (Exception e) {
            // Spark's own exceptions are checked, but its methods do not declare them.
            err.println("greph-spark: " + describe(e));
            return 2;
        } finally {
            out.flush();
        }
    }

    private static String describe(Exception failure) {
        if (failure instanceof FileSystemException named && named.getFile() != null) {
            return FileProblem.of(named.getFile(), named).message();
        } else if (failure instanceof SparkThrowable) {
            // After the first line, Spark's messages go on with a query plan or a stack trace.
            return String.valueOf(failure.getMessage())
                    .strip()
                    .lines()
                    .findFirst()
                    .orElse("");
        }
        boolean explainsItself = failure instanceof CommandLine.ParameterException
                || failure instanceof IllegalArgumentException
                || failure instanceof PatternException
                || failure instanceof QueryException;
        return explainsItself ? String.valueOf(failure.getMessage()) : failure.toString();
    }

    /** Searches once, whether the rows are written, queried or both. */
    static void deliver(Dataset<Row> rows, JobOptions options, PrintStream out, PrintStream err)
            throws InterruptedException, IOException, ParseException {
        SparkSession spark = rows.sparkSession();
        if (options.sql != null) {
            rows.limit(0).createOrReplaceTempView(TABLE);
            checkWithoutRunning(spark, options.sql);
        }
        var counts = new Observation();
        Dataset<Row> counted =
                rows.observe(counts, countOf(Rows.FINDING), countOf(Rows.PROBLEM), countOf(Rows.WARNING));
        Dataset<Row> stored;
        if (options.output == null) {
            stored = counted.localCheckpoint();
        } else {
            Path named = HadoopPaths.of(options.output);
            String output = named.getFileSystem(spark.sparkContext().hadoopConfiguration())
                    .makeQualified(named)
                    .toString();
            counted.write().parquet(output);
            stored = options.sql == null
                    ? rows
                    : spark.read()
                            .schema(Rows.SCHEMA)
                            .option(DataSource.GLOB_PATHS_KEY(), false)
                            .parquet(output);
        }
        Map<String, Object> totals = counts.getAsJava();
        if (options.sql != null) {
            stored.createOrReplaceTempView(TABLE);
            spark.sql(options.sql).toJSON().toLocalIterator().forEachRemaining(out::println);
        }
        err.printf(
                "greph-spark: findings: %s, problems: %s, warnings: %s%n",
                totals.get(Rows.FINDING), totals.get(Rows.PROBLEM), totals.get(Rows.WARNING));
    }

    /**
     * Throws for a mistake in the SQL, so that it shows before the search. {@link SparkSession#sql} only analyses a query, but
     * runs any other statement at once, so such a statement is only parsed here.
     */
    private static void checkWithoutRunning(SparkSession spark, String sql) throws ParseException {
        ParserInterface parser = spark.sessionState().sqlParser();
        try {
            parser.parseQuery(sql);
        } catch (ParseException notAQuery) {
            parser.parsePlan(sql);
            return;
        }
        spark.sql(sql);
    }

    private static Column countOf(String kind) {
        return count_if(col("kind").equalTo(kind)).as(kind);
    }
}
