package dev.greph.internal.lang.java.types;

import dev.greph.internal.lang.java.imports.JdkClasses;
import dev.greph.internal.lang.java.project.SourceRoot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Tells whether a type may exist, from the names of files and without compiling. It serves for a condition about which no
 * match has made the compiler look, and errs towards yes.
 */
public final class TypeInventory {
    private static final Set<String> PRIMITIVES =
            Set.of("boolean", "byte", "char", "short", "int", "long", "float", "double");

    private final String elementType;

    /** It is empty for a short name, which may be in any package. */
    private final String packageName;

    private final String outermostClass;
    private final Pattern mention;

    public TypeInventory(String type) {
        elementType = type.replace("[]", "");
        List<String> segments = List.of(elementType.split("\\."));
        int index = 0;
        while (index < segments.size() - 1
                && !Character.isUpperCase(segments.get(index).charAt(0))) {
            index++;
        }
        packageName = String.join(".", segments.subList(0, index));
        outermostClass = segments.get(index);
        String declares = packageName.isEmpty() ? "\\b" : "\\b(class|interface|enum|record)\\s+";
        mention = Pattern.compile(declares + Pattern.quote(outermostClass) + "\\b");
    }

    /** A quick test that settles most conditions. */
    public boolean isBuiltIn() {
        return PRIMITIVES.contains(elementType)
                || (packageName.isEmpty()
                        ? JdkClasses.has("java.lang." + outermostClass) || JdkClasses.has("java.util." + outermostClass)
                        : JdkClasses.has(packageName + "." + outermostClass));
    }

    /** Whether the type is in a package that only the JDK may have, so that no module of a project can differ on it. */
    public boolean belongsToJdk() {
        return packageName.startsWith("java.");
    }

    /** Whether a source declares the type or, for a short name, uses it. */
    public boolean isIn(String source) {
        return source.contains(packageName) && mention.matcher(source).find();
    }

    boolean isAmong(List<Path> classPath, List<SourceRoot> roots) throws IOException {
        for (SourceRoot root : roots) {
            if (hasSourceUnder(root)) {
                return true;
            }
        }
        try (StandardJavaFileManager files = ToolProvider.getSystemJavaCompiler()
                .getStandardFileManager(diagnostic -> {}, Locale.ROOT, StandardCharsets.UTF_8)) {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            Pattern name = Pattern.compile("(.*[.$])?" + Pattern.quote(outermostClass));
            for (StandardLocation place : List.of(StandardLocation.CLASS_PATH, StandardLocation.PLATFORM_CLASS_PATH)) {
                for (JavaFileObject file :
                        files.list(place, packageName, Set.of(JavaFileObject.Kind.CLASS), packageName.isEmpty())) {
                    if (name.matcher(files.inferBinaryName(place, file)).matches()) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private boolean hasSourceUnder(SourceRoot root) throws IOException {
        Path folder = packageName.isEmpty() ? root.directory() : root.directoryOf(packageName);
        if (folder == null || !Files.isDirectory(folder)) {
            return false;
        }
        try (Stream<Path> files = Files.walk(folder, packageName.isEmpty() ? Integer.MAX_VALUE : 1)) {
            return files.anyMatch(file -> file.endsWith(outermostClass + ".java"));
        } catch (UncheckedIOException unlistable) {
            return true;
        }
    }
}
