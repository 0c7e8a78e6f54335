package dev.greph.internal.lang.java.project;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Sources that are compiled together. The main sources and the tests of one Maven project are two modules. This has nothing
 * to do with {@code module-info.java}.
 *
 * @param sourceRoots the module's own roots, without the generated ones. It is empty only for text that lies in no file.
 * @param generatedRoots the module's own roots that a build has written
 * @param visibleRoots the roots of the other modules whose classes it may use, in the order in which they are searched
 * @param classPath jars and directories of classes, all of which exist
 * @param release the Java release that the module is written for, or {@link #UNKNOWN_RELEASE}
 * @param problems sentences that say what is missing from the class path, such as a jar, and how to get it
 */
public record JavaModule(
        List<SourceRoot> sourceRoots,
        List<SourceRoot> generatedRoots,
        List<SourceRoot> visibleRoots,
        List<Path> classPath,
        int release,
        Charset encoding,
        List<String> problems) {
    /** The release of a module whose build names none. The running JDK's is then used. */
    public static final int UNKNOWN_RELEASE = 0;

    /** Returns the module's own roots, generated ones included. */
    public List<SourceRoot> ownRoots() {
        return Stream.concat(sourceRoots.stream(), generatedRoots.stream()).toList();
    }

    /** Returns all the roots that the compiler searches, in order. */
    public List<SourceRoot> sourcePath() {
        return Stream.concat(ownRoots().stream(), visibleRoots.stream())
                .distinct()
                .toList();
    }
}
