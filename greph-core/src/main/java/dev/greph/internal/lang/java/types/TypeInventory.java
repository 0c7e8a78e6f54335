package dev.greph.internal.lang.java.types;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.TreeParser;
import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.lang.java.imports.JavaNames;
import dev.greph.internal.lang.java.lombok.LombokExpander;
import dev.greph.internal.lang.java.project.JavaModule;
import dev.greph.internal.lang.java.project.SourceRoot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Tells whether any of some modules has a type. It checks the types in conditions that no matching file could resolve. */
final class TypeInventory {

    /** All the modules as one, with the newest of their releases. */
    private final JavaModule merged;

    private final @Nullable Boundary boundary;
    private final LombokExpander lombok;

    TypeInventory(List<JavaModule> modules, @Nullable Boundary boundary) {
        this.boundary = boundary;
        lombok = new LombokExpander(boundary);
        int[] releases = modules.stream().mapToInt(JavaModule::release).sorted().toArray();
        merged = new JavaModule(
                List.of(),
                List.of(),
                all(modules, JavaModule::sourcePath),
                all(modules, JavaModule::classPath),
                releases[0] == JavaModule.UNKNOWN_RELEASE ? releases[0] : releases[releases.length - 1],
                StandardCharsets.UTF_8,
                all(modules, JavaModule::problems));
    }

    private static <T> List<T> all(List<JavaModule> modules, Function<JavaModule, List<T>> part) {
        return modules.stream().map(part).flatMap(List::stream).distinct().toList();
    }

    boolean has(TypeName name) throws IOException {
        return name.isShort() ? isInSources(name) || isInClassFiles(name) : compilerFinds(name) || isInSources(name);
    }

    /** Returns the error message for a type that is not there. */
    String describeAbsence(TypeName name) throws IOException {
        try (var compiler = new ModuleCompiler(merged, boundary, SourceReader.WHOLE)) {
            List<String> causes = compiler.explainMissing(List.of(name.text()));
            return "the type `" + name.text() + "` is unknown; "
                    + (name.isShort() ? "write it with its package" : "check its spelling and the class path")
                    + (causes.isEmpty() ? "" : "; " + String.join("; ", causes));
        }
    }

    private boolean compilerFinds(TypeName name) throws IOException {
        try (var compiler = new ModuleCompiler(merged, boundary, new PrunedDependencies(List.of()))) {
            TypeElement found = compiler.newTask(List.of(compiler.source(null, "", "")), diagnostic -> {})
                    .getElements()
                    .getTypeElement(name.text());
            return found != null && found.asType().getKind() == TypeKind.DECLARED;
        }
    }

    private boolean isInClassFiles(TypeName name) throws IOException {
        try (StandardJavaFileManager files = ToolProvider.getSystemJavaCompiler()
                .getStandardFileManager(diagnostic -> {}, Locale.ROOT, StandardCharsets.UTF_8)) {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, ClassFiles.readableEntries(merged.classPath()));
            for (StandardLocation place : List.of(StandardLocation.CLASS_PATH, StandardLocation.PLATFORM_CLASS_PATH)) {
                for (JavaFileObject file : files.list(place, "", Set.of(JavaFileObject.Kind.CLASS), true)) {
                    String binaryName = files.inferBinaryName(place, file);
                    if (name.fits(binaryName.replace('$', '.'))
                            && (place == StandardLocation.CLASS_PATH
                                    || JdkModules.exports(binaryName.replaceFirst("\\.[^.]*$", "")))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Whether a source declares the class. This reads the files, since the compiler finds a class only in the file of its name. */
    private boolean isInSources(TypeName name) throws IOException {
        for (SourceRoot root : merged.sourcePath()) {
            for (Path file : candidateFiles(root, name)) {
                SourceText source;
                try {
                    source = SourceText.decode(file.toString(), Boundary.readAllBytes(file, boundary));
                } catch (IOException unreadable) {
                    continue;
                }
                if (declares(source.text(0, source.bytes().length), file, name)) {
                    return true;
                }
            }
        }
        return false;
    }

    private List<Path> candidateFiles(SourceRoot root, TypeName name) throws IOException {
        Path directory = name.isShort()
                ? root.directory()
                : root.directoryOf(name.text().replaceFirst("\\.(\\p{Lu}.*|[^.]*)$", ""));
        if (directory == null || !Files.isDirectory(directory) || (boundary != null && !boundary.admits(directory))) {
            return List.of();
        }
        List<Path> found = new ArrayList<>();
        try (Stream<Path> files = Files.walk(directory, name.isShort() ? Integer.MAX_VALUE : 1)) {
            // The file that is named after the class is by far the likeliest, so it goes first.
            files.filter(file -> file.toString().endsWith(".java") && Files.isRegularFile(file))
                    .forEach(file -> found.add(file.endsWith(name.simpleName() + ".java") ? 0 : found.size(), file));
        } catch (UncheckedIOException unlistable) {
            // The files that were listed until then are still worth reading.
        }
        return found;
    }

    /** Whether a source declares a class, at its top level or nested. */
    boolean declares(String text, @Nullable Path file, TypeName name) {
        SourceText source = SourceText.of(lombok.expand(text, file).text());
        if (!source.text(0, source.bytes().length).contains(name.simpleName())) {
            return false;
        }
        FlatTree tree = TreeParser.parseOnce(Grammar.of(Language.JAVA), source);
        String packageName = new JavaNames(tree).packageName();
        for (int node = 0; node < tree.size(); node++) {
            if (JavaNames.isTypeDeclaration(tree, node)
                    && name.fits(JavaNames.qualify(packageName, nestedName(tree, node)))) {
                return true;
            }
        }
        return false;
    }

    private static String nestedName(FlatTree tree, int declaration) {
        List<String> names = new ArrayList<>();
        for (int node = declaration; node > 0; node = tree.parent(node)) {
            int name = tree.child(node, "name");
            if (JavaNames.isTypeDeclaration(tree, node) && name != FlatTree.NONE) {
                names.add(0, tree.text(name));
            }
        }
        return String.join(".", names);
    }
}
