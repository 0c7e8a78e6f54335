package dev.greph.internal.code.rule;

import dev.greph.code.CustomLanguage;
import dev.greph.code.Language;
import dev.greph.internal.files.io.UserDirectories;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The grammars of ast-grep's languages that are not built in, each in an npm package of ast-grep's makers or the grammar's.
 * Nix has no package with a built library.
 */
public enum FetchedGrammar {
    DART(
            Language.DART,
            "@ast-grep/lang-dart",
            "0.0.7",
            '$',
            "6b2e7eb83d4aef755beff5d68af11c5b82cec0e0f659b798b0c160f98c607ebd"),
    HCL(
            Language.HCL,
            "@tree-sitter-grammars/tree-sitter-hcl",
            "1.2.0",
            'µ',
            "6aa2c0b5e17788fdd238c00c7d18c755771c474c05b6073b17a3cac18881d417"),
    LUA(
            Language.LUA,
            "@ast-grep/lang-lua",
            "0.0.7",
            '$',
            "043f40824bc69209c8291142b69dd79b6fe888ceb35bfad149804f212326f3d7"),
    MARKDOWN(
            Language.MARKDOWN,
            "@ast-grep/lang-markdown",
            "0.0.3",
            '$',
            "dc334f48fce773c2ab3391718acb351a5c2a5144ea82bf93aa4de6ae25f09a0d"),
    SOLIDITY(
            Language.SOLIDITY,
            "tree-sitter-solidity",
            "1.2.13",
            '$',
            "d5aaf021f1c2a26b7c5bad09eee267bb1df94603a3d476f68b0f936d7d973bd7"),
    ZIG(
            Language.ZIG,
            "@tree-sitter-grammars/tree-sitter-zig",
            "1.1.2",
            '_',
            "2512a88611e400dbafb9cb79b247c7f2671ed034e1714b33df29712ee93e534c");

    public final Language language;
    public final String npmPackage;
    public final String version;

    /** The SHA-256 of the package's archive, which holds the libraries for all platforms. */
    public final String checksum;

    private final char expandoChar;

    FetchedGrammar(Language language, String npmPackage, String version, char expandoChar, String checksum) {
        this.language = language;
        this.npmPackage = npmPackage;
        this.version = version;
        this.expandoChar = expandoChar;
        this.checksum = checksum;
    }

    public static Path directory(Map<String, String> environment) {
        return UserDirectories.of(environment, "XDG_CACHE_HOME", ".cache").resolve("greph/grammars");
    }

    /** Returns the languages whose grammars have been fetched. None is loaded before a file needs it. */
    public static List<CustomLanguage> present(Map<String, String> environment) {
        Path directory = directory(environment);
        List<CustomLanguage> languages = new ArrayList<>();
        if (directory.toFile().isDirectory()) {
            for (FetchedGrammar grammar : values()) {
                if (grammar.libraryIn(directory).toFile().isFile()) {
                    languages.add(grammar.loadedFrom(grammar.libraryIn(directory)));
                }
            }
        }
        return languages;
    }

    /** The version is in the name, so a library that a running process has loaded is never replaced. */
    public Path libraryIn(Path directory) {
        return directory.resolve(
                System.mapLibraryName(String.join("-", shortName(), version, System.getProperty("os.arch"))));
    }

    public CustomLanguage loadedFrom(Path library) {
        return new CustomLanguage(
                language.toString(),
                language.extensions(),
                library.toString(),
                "tree_sitter_".concat(shortName()),
                '$',
                expandoChar);
    }

    private String shortName() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether a path in the package is that of the library for this platform. A {@code .node} file is an ordinary library. */
    public boolean isOwnLibrary(String path) {
        String system = System.getProperty("os.name");
        String names = system.startsWith("Mac")
                ? "(macos|darwin)"
                : system.startsWith("Windows") ? "(windows|win32)" : "linux";
        String processor = System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x64";
        return path.matches("(?i)package/prebuilds/(prebuild-)?" + names + "-" + processor + "/[^/]+\\.(so|node)");
    }
}
