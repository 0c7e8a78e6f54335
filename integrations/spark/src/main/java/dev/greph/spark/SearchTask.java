package dev.greph.spark;

import dev.greph.Search;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Row;
import org.apache.spark.util.SerializableConfiguration;
import org.apache.spark.util.TaskCompletionListener;

/** What an executor does with one partition of the sources. It changes nothing, so Spark may run it again. */
final class SearchTask implements FlatMapFunction<Iterator<String>, Row> {
    private static final long serialVersionUID = 1;

    private final SharedSearch shared;
    private final Broadcast<SerializableConfiguration> hadoop;

    /** The driver's working directory, which relative sources start from. */
    private final Path workingDirectory;

    SearchTask(SharedSearch shared, Broadcast<SerializableConfiguration> hadoop, Path workingDirectory) {
        this.shared = shared;
        this.hadoop = hadoop;
        this.workingDirectory = workingDirectory;
    }

    @Override
    @SuppressWarnings("deprecation") // What replaces cpus() is missing from the earlier releases of Spark 4.
    public Iterator<Row> call(Iterator<String> partition) throws IOException, ClassNotFoundException {
        // Spark's iterators may be read only on the task's own thread.
        List<String> sources = new ArrayList<>();
        partition.forEachRemaining(sources::add);
        TaskContext task = TaskContext.get();
        Search compiled = shared.get();
        Search search = compiled.under(compiled.scope().withThreads(task.cpus()));
        var locator = new SourceLocator(hadoop.value().value(), workingDirectory);
        var rows = new RowQueue(out -> {
            for (String source : sources) {
                new SourceSearch(String.valueOf(source), out).run(search, locator);
            }
        });
        task.addTaskCompletionListener((TaskCompletionListener) ended -> rows.close());
        rows.start();
        return rows;
    }
}
