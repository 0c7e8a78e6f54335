package dev.greph.internal.lang.java.imports;

import dev.greph.internal.code.tree.Surroundings;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The project around a Java source.
 *
 * @param file null for text that lies in no file
 */
public record JavaSurroundings(
        ProjectClasses classes, @Nullable Path file) implements Surroundings {}
