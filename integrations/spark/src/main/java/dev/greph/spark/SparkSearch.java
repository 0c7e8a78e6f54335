package dev.greph.spark;

import dev.greph.Search;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.SerializableConfiguration;

/**
 * Runs a search over many sources, each a directory, an archive or a file.
 *
 * <pre>{@code
 * Dataset<Row> rows = SparkSearch.run(spark, Search.rules(Rules.read(directory)), repositories);
 * rows.where("kind = 'finding'").groupBy("rule").count().show();
 * }</pre>
 *
 * <p>Each source is searched as if it were the only root: the settings of the search's scope apply, and its limit and
 * timeout count for each source anew. A source is named as any path is in Spark. One on the local file system must be at
 * the same place on every executor, and any other is copied there for as long as it is searched.
 *
 * <p>A row's {@code kind} is {@code finding}, {@code problem} or {@code warning}. Its other columns are {@code source},
 * {@code path}, {@code line}, {@code column}, {@code end_line}, {@code end_column}, {@code text}, {@code language}, {@code
 * rule}, {@code severity}, {@code message} and {@code captures}.
 */
public final class SparkSearch {
    /** Sources differ much in size, so each core needs several tasks for all to end at about the same time. */
    private static final int TASKS_PER_CORE = 4;

    /** The limit bounds the work that is lost with an executor, and lets a cluster grow beyond its size at the start. */
    private static final int MAX_SOURCES_PER_TASK = 100;

    private SparkSearch() {}

    /**
     * Returns the findings and problems of some sources, in their order. Nothing is searched until Spark needs the rows.
     *
     * @throws IllegalArgumentException if the search holds a function that is not serialisable
     * @throws IllegalStateException if it is inverted, and so has no matches
     */
    public static Dataset<Row> run(SparkSession spark, Search search, List<String> sources) {
        JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
        int tasks = Math.max(TASKS_PER_CORE * context.defaultParallelism(), 1 + sources.size() / MAX_SOURCES_PER_TASK);
        return run(
                spark,
                search,
                context.parallelize(new ArrayList<>(sources), Math.max(1, Math.min(tasks, sources.size()))));
    }

    /** Does the same with one task for each partition of the sources, which a query may have selected. */
    public static Dataset<Row> run(Search search, Dataset<String> sources) {
        return run(sources.sparkSession(), search, sources.javaRDD());
    }

    private static Dataset<Row> run(SparkSession spark, Search search, JavaRDD<String> sources) {
        // A stream searches nothing until it is read, but refuses at once a search that can have no matches.
        search.stream().close();
        JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
        Configuration hadoop = context.hadoopConfiguration();
        try {
            var task = new SearchTask(
                    new SharedSearch(context, search),
                    context.broadcast(new SerializableConfiguration(hadoop)),
                    FileSystem.get(hadoop).getWorkingDirectory());
            return spark.createDataFrame(sources.mapPartitions(task), Rows.SCHEMA);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
