package dev.greph.spark;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.GlobExpander;
import org.apache.hadoop.fs.GlobFilter;
import org.apache.hadoop.fs.Path;

/** Reads the names and globs that users give. Hadoop alone would take a colon in a file's name for the end of a scheme. */
final class HadoopPaths {
    /** The colon after a scheme or a Windows drive is followed by a separator. */
    private static final Pattern COLON_IN_FIRST_NAME = Pattern.compile("[^/]*:(?![/\\\\])");

    private HadoopPaths() {}

    /** Returns the path for a name or a URI, in which no character is a wildcard. */
    static Path of(String name) {
        return new Path(COLON_IN_FIRST_NAME.matcher(name).lookingAt() ? "./" + name : name);
    }

    /** Returns the absolute names that a glob matches. One that matches nothing stays as it is, and so becomes a problem row. */
    static List<String> expand(String operand, Configuration hadoop) throws IOException {
        if (operand.chars().noneMatch(character -> "*?[{".indexOf(character) >= 0)) {
            return List.of(operand);
        }
        Path glob = of(operand);
        FileSystem system = glob.getFileSystem(hadoop);
        if (system.exists(glob)) {
            return List.of(operand);
        }
        Path start = system.makeQualified(new Path(glob.isAbsolute() ? "/" : "."));
        SortedSet<String> names = new TreeSet<>();
        for (String alternative : GlobExpander.expand(glob.toUri().getPath())) {
            for (Path path : matches(system, start, alternative)) {
                names.add(glob.toUri().getScheme() == null ? path.toUri().getPath() : path.toString());
            }
        }
        return names.isEmpty() ? List.of(operand) : List.copyOf(names);
    }

    /** This does the work of {@link FileSystem#globStatus}, which fails in a directory where any name has a colon. */
    private static List<Path> matches(FileSystem system, Path start, String glob) throws IOException {
        List<Path> found = List.of(start);
        for (String component : glob.split("/", -1)) {
            if (!component.isEmpty()) {
                List<Path> children = new ArrayList<>();
                for (Path parent : found) {
                    children.addAll(childrenMatching(system, parent, component));
                }
                found = children;
            }
        }
        return found;
    }

    private static List<Path> childrenMatching(FileSystem system, Path parent, String component) throws IOException {
        GlobFilter pattern;
        try {
            pattern = new GlobFilter(component);
        } catch (IOException malformed) {
            return List.of();
        }
        if (!pattern.hasPattern()) {
            Path child = child(parent, component.replaceAll("\\\\(.)", "$1"));
            return system.exists(child) ? List.of(child) : List.of();
        }
        List<Path> children = new ArrayList<>();
        try {
            // The listing of a file holds that file itself.
            if (system.getFileStatus(parent).isDirectory()) {
                for (FileStatus each : system.listStatus(parent)) {
                    if (pattern.accept(each.getPath())) {
                        children.add(child(parent, each.getPath().getName()));
                    }
                }
            }
        } catch (FileNotFoundException removedMeanwhile) {
            return List.of();
        }
        return children;
    }

    private static Path child(Path parent, String name) {
        return new Path(parent, new Path("./" + name));
    }
}
