package dev.greph.internal.lang.java.types;

import dev.greph.internal.lang.java.types.SourceRoots.Root;
import java.io.IOException;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * What the compiler sees of the file system: classes as they are, and sources pruned. It hides module declarations, so
 * that no module path is needed, and it has no class loader from which a processor or a plug-in could come.
 */
final class PrunedFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final List<Root> roots;
    private final @Nullable String patchedModule;
    private final Dependencies dependencies;

    /** A source whose text does not come straight from a file. */
    private abstract static class Source extends SimpleJavaFileObject {
        final String binaryName;

        Source(String binaryName) {
            super(URI.create("greph:/Source.java"), Kind.SOURCE);
            this.binaryName = binaryName;
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind wanted) {
            return wanted == Kind.SOURCE && !simpleName.endsWith("-info");
        }
    }

    /**
     * Shows the sources under some roots.
     *
     * @param patchedModule the module of the JDK that the first root holds the sources of, if it does
     *
     */
    PrunedFiles(
            StandardJavaFileManager classes,
            List<Root> roots,
            @Nullable String patchedModule,
            Dependencies dependencies) {
        super(classes);
        this.roots = roots;
        this.patchedModule = patchedModule;
        this.dependencies = dependencies;
    }

    static JavaFileObject of(Unit unit) {
        return new Source(unit.name) {
            @Override
            public CharSequence getCharContent(boolean ignoresEncodingErrors) {
                return unit.text;
            }
        };
    }

    private JavaFileObject dependency(Path file, String name) {
        return new Source(name) {
            @Override
            public CharSequence getCharContent(boolean ignoresEncodingErrors) throws IOException {
                if (Thread.currentThread().isInterrupted()) {
                    throw new CancellationException();
                }
                return dependencies.textOf(file);
            }
        };
    }

    @Override
    public boolean hasLocation(Location location) {
        return location == StandardLocation.SOURCE_PATH ? patchedModule == null : super.hasLocation(location);
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        boolean isPatch = patchedModule != null
                && location.equals(super.getLocationForModule(StandardLocation.PATCH_MODULE_PATH, patchedModule));
        if (location != StandardLocation.SOURCE_PATH && !isPatch) {
            return super.list(location, packageName, Set.of(JavaFileObject.Kind.CLASS), recurse);
        }
        List<JavaFileObject> sources = new ArrayList<>();
        // Classes of the unnamed package in other folders are other programs'.
        int count = isPatch || packageName.isEmpty() ? Math.min(1, roots.size()) : roots.size();
        for (Root root : kinds.contains(JavaFileObject.Kind.SOURCE) ? roots.subList(0, count) : List.<Root>of()) {
            Path folder = root.folderOf(packageName);
            if (folder != null && Files.isDirectory(folder) && dependencies.mayRead(folder)) {
                addSources(folder, packageName.isEmpty() ? "" : packageName + ".", sources);
            }
        }
        return sources;
    }

    private void addSources(Path folder, String prefix, List<JavaFileObject> sources) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                String name = String.valueOf(file.getFileName());
                if (name.endsWith(".java")
                        && !name.contains("-")
                        && Files.isRegularFile(file)
                        && dependencies.mayRead(file)) {
                    sources.add(dependency(file, prefix + name.substring(0, name.length() - ".java".length())));
                }
            }
        }
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof Source source ? source.binaryName : super.inferBinaryName(location, file);
    }

    @Override
    public @Nullable JavaFileObject getJavaFileForInput(Location location, String className, JavaFileObject.Kind kind)
            throws IOException {
        return kind == JavaFileObject.Kind.SOURCE ? null : super.getJavaFileForInput(location, className, kind);
    }

    @Override
    public Location getLocationForModule(Location location, JavaFileObject file) throws IOException {
        return file instanceof Source && patchedModule != null
                ? super.getLocationForModule(location, patchedModule)
                : super.getLocationForModule(location, file);
    }

    @Override
    public boolean contains(Location location, FileObject file) throws IOException {
        return file instanceof Source || super.contains(location, file);
    }

    @Override
    public ClassLoader getClassLoader(Location location) {
        return ClassLoader.getPlatformClassLoader();
    }
}
