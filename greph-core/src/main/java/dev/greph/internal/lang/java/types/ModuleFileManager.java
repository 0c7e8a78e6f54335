package dev.greph.internal.lang.java.types;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * What javac sees of the file system: class files as they are, and the sources that a {@link ModuleCompiler} lists. It hides
 * module declarations, so that no module path is needed, and has no class loader from which a processor or plugin could come.
 */
final class ModuleFileManager extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private static final Set<JavaFileObject.Kind> CLASSES = Set.of(JavaFileObject.Kind.CLASS);

    private final @Nullable String jdkModule;
    private final SourceLister sources;

    interface SourceLister {
        /** Lists the sources of a package, either in the module's own roots or on its whole source path. */
        List<JavaFileObject> list(String packageName, boolean isOwnOnly) throws IOException;
    }

    /** Takes the name of the JDK's module that the sources patch, if they are the JDK's own. */
    ModuleFileManager(StandardJavaFileManager classFiles, @Nullable String jdkModule, SourceLister sources) {
        super(classFiles);
        this.jdkModule = jdkModule;
        this.sources = sources;
    }

    @Override
    public boolean hasLocation(Location location) {
        return location == StandardLocation.SOURCE_PATH ? jdkModule == null : super.hasLocation(location);
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        boolean isPatch = jdkModule != null
                && location.equals(super.getLocationForModule(StandardLocation.PATCH_MODULE_PATH, jdkModule));
        if (location == StandardLocation.CLASS_PATH && jdkModule == null) {
            List<JavaFileObject> classes = new ArrayList<>();
            super.list(location, packageName, CLASSES, recurse).forEach(classes::add);
            internalClassesOfJdk(packageName).forEach(classes::add);
            return classes;
        } else if (location != StandardLocation.SOURCE_PATH && !isPatch) {
            return super.list(location, packageName, CLASSES, recurse);
        }
        return kinds.contains(JavaFileObject.Kind.SOURCE) ? sources.list(packageName, isPatch) : List.of();
    }

    /**
     * Returns the classes of a package such as {@code sun.misc}. The compiler hides them under {@code --release}, or unless they
     * are exported, but a build can reach them by other options. So they are shown as if they were on the class path.
     */
    private Iterable<JavaFileObject> internalClassesOfJdk(String packageName) throws IOException {
        String owner = packageName.startsWith("java") ? null : JdkModules.ownerOf(packageName);
        return owner == null
                ? List.of()
                : super.list(
                        super.getLocationForModule(StandardLocation.SYSTEM_MODULES, owner),
                        packageName,
                        CLASSES,
                        false);
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof JavaSource source ? source.binaryName() : super.inferBinaryName(location, file);
    }

    @Override
    public @Nullable JavaFileObject getJavaFileForInput(Location location, String className, JavaFileObject.Kind kind)
            throws IOException {
        return kind == JavaFileObject.Kind.SOURCE ? null : super.getJavaFileForInput(location, className, kind);
    }

    @Override
    public Location getLocationForModule(Location location, JavaFileObject file) throws IOException {
        return file instanceof JavaSource && jdkModule != null
                ? super.getLocationForModule(location, jdkModule)
                : super.getLocationForModule(location, file);
    }

    @Override
    public boolean contains(Location location, FileObject file) throws IOException {
        return file instanceof JavaSource || super.contains(location, file);
    }

    @Override
    public ClassLoader getClassLoader(Location location) {
        return ClassLoader.getPlatformClassLoader();
    }
}
