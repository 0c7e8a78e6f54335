/**
 * Times whole commands, and the library, beside the real tools. The JMH benchmarks sit in the packages that they measure.
 */
@NullMarked
package dev.greph.benchmarks;

import org.jspecify.annotations.NullMarked;
