/**
 * Reads what a Maven build would give the compiler: source roots, jars, the release and the encoding. Maven's own model builder
 * and resolver do the work, from the poms and the local repository. They are given no transport and no plugin, so nothing is
 * downloaded, nothing is run, and the repository is never written.
 *
 * <p>{@code MavenBuild} is the entry point, and belongs to one thread. It keeps its answers in the user's cache directory, and
 * loads Maven's classes only if they are out of date. Depends on {@code files.io}.
 */
@NullMarked
package dev.greph.internal.lang.java.maven;

import org.jspecify.annotations.NullMarked;
