package dev.greph.internal.syntax;

import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.internal.io.AtomicFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.treesitter.TSLanguage;

/**
 * Loads the binding's libraries. By itself, it unpacks them into the temporary folder on every start. If the system
 * property {@code greph.libraries} names a folder, they are unpacked there once.
 */
final class NativeLibraries {
    private NativeLibraries() {}

    static TSLanguage load(Language language) {
        String name = language == Language.CSHARP ? "c-sharp" : language.name().toLowerCase(Locale.ROOT);
        String className =
                language == Language.CSHARP ? "CSharp" : Character.toUpperCase(name.charAt(0)) + name.substring(1);
        unpack("tree-sitter");
        unpack("tree-sitter-" + name);
        try {
            return Class.forName("org.treesitter.TreeSitter" + className)
                    .asSubclass(TSLanguage.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException | LinkageError e) {
            throw new QueryException("the grammar for " + language + " cannot be loaded: " + e);
        }
    }

    private static void unpack(String library) {
        String folder = System.getProperty("greph.libraries");
        if (folder == null) {
            return;
        }
        System.setProperty("tree-sitter-lib", folder);
        String system = System.getProperty("os.name");
        String resource = "lib/" + (System.getProperty("os.arch").equals("aarch64") ? "aarch64-" : "x86_64-")
                + (system.equals("Linux")
                        ? "linux-gnu-" + library + ".so"
                        : system.startsWith("Mac") ? "macos-" + library + ".dylib" : "windows-" + library + ".dll");
        Path file = Path.of(folder, resource);
        if (Files.exists(file)) {
            return;
        }
        try (InputStream packed = NativeLibraries.class.getResourceAsStream("/" + resource)) {
            if (packed != null) {
                // Loading a half-written library is a SIGBUS.
                Files.createDirectories(Path.of(folder, "lib"));
                AtomicFiles.write(file, packed.readAllBytes());
            }
        } catch (IOException e) {
            System.clearProperty("tree-sitter-lib");
        }
    }
}
