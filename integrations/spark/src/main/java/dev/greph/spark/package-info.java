/**
 * Runs a {@link dev.greph.Search} over many repositories or source archives on Apache Spark.
 *
 * <p>{@link dev.greph.spark.SparkSearch} is the API, and {@link dev.greph.spark.SparkMain} the job for {@code spark-submit}. The
 * package uses only the library's public API.
 */
@NullMarked
package dev.greph.spark;

import org.jspecify.annotations.NullMarked;
