/**
 * Works out how a Java project is put together, without building it: its modules, their source roots, class paths and Java
 * releases. {@code JavaProject} is the entry point. No plugin, build script or other code of the project is run.
 *
 * <p>Depends on {@code files}, {@code code.tree} and {@code maven}, and knows nothing of the compiler.
 */
@NullMarked
package dev.greph.internal.lang.java.project;

import org.jspecify.annotations.NullMarked;
