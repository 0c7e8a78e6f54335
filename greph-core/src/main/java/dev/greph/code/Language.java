package dev.greph.code;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The languages that ast-grep knows, with its names and file extensions. Not all have a usable grammar here. */
public enum Language implements SourceLanguage {
    BASH("Bash", "", "bash bats cgi command env fcgi ksh sh tmux tool zsh"),
    C("C", "", "c h"),
    CPP("Cpp", "cc c++ cxx", "cc hpp cpp c++ hh cxx cu ino"),
    CSHARP("CSharp", "cs", "cs"),
    CSS("Css", "", "css scss"),
    DART("Dart", "", "dart"),
    ELIXIR("Elixir", "ex", "ex exs"),
    GO("Go", "golang", "go"),
    HASKELL("Haskell", "hs", "hs"),
    HCL("Hcl", "", "hcl nomad tf tfvars"),
    HTML("Html", "", "html htm xhtml"),
    JAVA("Java", "", "java"),
    JAVASCRIPT("JavaScript", "js jsx", "cjs js mjs jsx"),
    JSON("Json", "", "json"),
    KOTLIN("Kotlin", "kt", "kt ktm kts"),
    LUA("Lua", "", "lua"),
    MARKDOWN("Markdown", "md", "md markdown"),
    NIX("Nix", "", "nix"),
    PHP("Php", "", "php"),
    PYTHON("Python", "py", "py py3 pyi bzl bazel"),
    RUBY("Ruby", "rb", "rb rbw gemspec"),
    RUST("Rust", "rs", "rs"),
    SCALA("Scala", "", "scala sc sbt"),
    SOLIDITY("Solidity", "sol", "sol"),
    SWIFT("Swift", "", "swift"),
    TSX("Tsx", "", "tsx"),
    TYPESCRIPT("TypeScript", "ts", "ts cts mts"),
    YAML("Yaml", "yml", "yaml yml"),
    ZIG("Zig", "", "zig");

    private static final Map<String, Language> BY_EXTENSION = new HashMap<>();

    static {
        for (Language language : values()) {
            for (String extension : language.extensions()) {
                BY_EXTENSION.put(extension, language);
            }
        }
    }

    private final String title;
    private final String aliases;
    private final String extensions;

    Language(String title, String aliases, String extensions) {
        this.title = title;
        this.aliases = aliases;
        this.extensions = extensions;
    }

    /** Returns the language with a name or an alias, such as {@code js}, in any case. */
    public static Optional<Language> named(String name) {
        for (Language language : values()) {
            if (language.title.equalsIgnoreCase(name)
                    || (!name.isEmpty()
                            && List.of(language.aliases.split(" ")).contains(name.toLowerCase(Locale.ROOT)))) {
                return Optional.of(language);
            }
        }
        return Optional.empty();
    }

    /** Returns the language that a file's extension stands for. */
    public static Optional<Language> ofFile(String path) {
        int dot = path.lastIndexOf('.');
        return dot > path.lastIndexOf('/') + 1
                ? Optional.ofNullable(BY_EXTENSION.get(path.substring(dot + 1)))
                : Optional.empty();
    }

    /** Returns the extensions, without dots. */
    @Override
    public List<String> extensions() {
        return List.of(extensions.split(" "));
    }

    /** Whether code in this language can be parsed. */
    @Override
    public boolean isSupported() {
        return switch (this) {
            case DART, HCL, LUA, MARKDOWN, NIX, SOLIDITY, ZIG -> false;
            default -> true;
        };
    }

    /** Returns ast-grep's name for the language, such as {@code JavaScript}. */
    @Override
    public String toString() {
        return title;
    }
}
