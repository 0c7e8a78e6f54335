package dev.greph.internal.code.tree;

import dev.greph.code.CustomLanguage;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.internal.files.io.AtomicFiles;
import dev.greph.internal.library.OptionalLibrary;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.treesitter.TSLanguage;
import org.treesitter.TSParser;

/**
 * Loads the native libraries of tree-sitter and its grammars. The binding unpacks them into the temporary directory on every
 * start. If the system property {@code greph.libraries} names a directory, they are unpacked there once instead.
 */
final class NativeLibraries {
    /** The libraries may be in another module than this class, and only a class loader searches all of those. */
    private static final ClassLoader LOADER = NativeLibraries.class.getClassLoader();

    private static final String VERSION = declaredVersion();

    private NativeLibraries() {}

    /**
     * Loads a grammar.
     *
     * @throws UnsupportedOperationException if the user's build has left it out
     */
    static TSLanguage load(Language language) {
        String name = language.name().toLowerCase(Locale.ROOT);
        String ownName = LanguageFacts.of(language).get(TextFact.GRAMMAR_NAME);
        String library = "tree-sitter-" + (ownName.isEmpty() ? name : ownName);
        var camelCase = new StringBuilder("org.treesitter.");
        for (String word : library.split("-", -1)) {
            camelCase.append(Character.toUpperCase(word.charAt(0))).append(word, 1, word.length());
        }
        String className = camelCase.toString();
        var grammar = new OptionalLibrary(
                "parsing " + language, "dev.greph:greph-grammars with the classifier " + name, className);
        grammar.require();
        unpack("tree-sitter");
        if (!unpack(library) && LOADER.getResource(resourceOf(library)) == null) {
            throw grammar.missing();
        }
        try {
            return Class.forName(className)
                    .asSubclass(TSLanguage.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException | LinkageError e) {
            throw new QueryException("the grammar for " + language + " cannot be loaded: " + e);
        }
    }

    /**
     * Whether the runtime is a given version of tree-sitter. The build writes the version of that dependency beside its
     * libraries. The answer is false if the user has supplied a library as well, since that may be the one that was loaded.
     */
    static boolean isRuntimeVersion(String version) {
        try {
            return VERSION.equals(version)
                    && Collections.list(LOADER.getResources(resourceOf("tree-sitter")))
                                    .size()
                            == 1
                    && Objects.equals(System.getProperty("tree-sitter-lib"), directory());
        } catch (IOException e) {
            return false;
        }
    }

    private static String declaredVersion() {
        try (InputStream declared = LOADER.getResourceAsStream("lib/tree-sitter.version")) {
            return declared == null ? "" : new String(declared.readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            return "";
        }
    }

    /** Returns the directory that the libraries are unpacked into once. Each version has its own, so none meets a stale one. */
    private static @Nullable String directory() {
        String root = System.getProperty("greph.libraries");
        return root == null ? null : Path.of(root, VERSION).toString();
    }

    /** Loads a grammar from a library that the user supplies, or throws {@link QueryException}. */
    static TSLanguage load(CustomLanguage language) {
        String failure = "the grammar for " + language + " cannot be loaded: ";
        if (language.library().isEmpty()) {
            throw new QueryException(failure + "it has no library for this platform");
        } else if (!Path.of(language.library()).isAbsolute() || !Files.isRegularFile(Path.of(language.library()))) {
            // Fail here, because the system would look for a missing library on its own search path.
            throw new QueryException(failure + "there is no file " + language.library());
        }
        unpack("tree-sitter");
        TSLanguage grammar;
        try {
            grammar = TSLanguage.load(language.library(), language.symbol());
        } catch (RuntimeException e) {
            throw new QueryException(failure + language.library()
                    + " is no library for this platform, or lacks the function " + language.symbol());
        }
        int version = grammar.abiVersion();
        if (version < TSParser.TREE_SITTER_MIN_COMPATIBLE_LANGUAGE_VERSION
                || version > TSParser.TREE_SITTER_LANGUAGE_VERSION) {
            throw new QueryException(failure + "it is for version " + version
                    + " of tree-sitter's interface, and not for " + TSParser.TREE_SITTER_MIN_COMPATIBLE_LANGUAGE_VERSION
                    + " to " + TSParser.TREE_SITTER_LANGUAGE_VERSION);
        }
        return grammar;
    }

    /** Returns the name under which the binding looks for a library on this platform. */
    private static String resourceOf(String library) {
        String system = System.getProperty("os.name");
        return "lib/" + (System.getProperty("os.arch").equals("aarch64") ? "aarch64-" : "x86_64-")
                + (system.equals("Linux")
                        ? "linux-gnu-" + library + ".so"
                        : system.startsWith("Mac") ? "macos-" + library + ".dylib" : "windows-" + library + ".dll");
    }

    /** Returns whether the library is now in the directory for them. */
    private static boolean unpack(String library) {
        String directory = directory();
        if (directory == null) {
            return false;
        }
        System.setProperty("tree-sitter-lib", directory);
        String resource = resourceOf(library);
        Path file = Path.of(directory, resource);
        if (Files.exists(file)) {
            return true;
        }
        try (InputStream packed = LOADER.getResourceAsStream(resource)) {
            if (packed != null) {
                // Write the library atomically, since another process that loaded it half-written would crash.
                Files.createDirectories(Path.of(directory, "lib"));
                AtomicFiles.write(file, packed.readAllBytes());
            }
            return packed != null;
        } catch (IOException e) {
            System.clearProperty("tree-sitter-lib");
            return false;
        }
    }
}
