package dev.greph.cli.command.sg;

import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.Invocation;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.rule.FetchedGrammar;
import dev.greph.internal.files.archive.Archives;
import dev.greph.internal.source.Source;
import dev.greph.rewrite.FileChange;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@code sg grammars}, which ast-grep does not have. It goes through the user's own npm, and so through the registry, proxy
 * and credentials that are set up there. {@code npm pack} runs none of a package's scripts.
 */
final class GrammarsCommand {
    private static final int FAILED = 1;

    private final SgArgs args;
    private final Invocation invocation;
    private final Path directory;

    GrammarsCommand(SgArgs args, Invocation invocation) {
        this.args = args;
        this.invocation = invocation;
        directory = FetchedGrammar.directory(invocation.environment());
    }

    int run() throws IOException {
        List<FetchedGrammar> wanted = args.operands.isEmpty()
                ? List.of(FetchedGrammar.values())
                : args.operands.stream().map(GrammarsCommand::named).toList();
        int status = 0;
        for (FetchedGrammar grammar : wanted) {
            String failure = Files.isRegularFile(grammar.libraryIn(directory)) ? null : tryToFetch(grammar);
            if (failure == null) {
                invocation.out().print(grammar.language + ": " + grammar.libraryIn(directory) + "\n");
            } else {
                invocation.err().print("Error: " + grammar.language + ": " + failure + "\n");
                status = FAILED;
            }
        }
        return status;
    }

    private static FetchedGrammar named(String name) {
        Language language =
                Language.named(name).orElseThrow(() -> new UsageException("there is no language '" + name + "'"));
        return Stream.of(FetchedGrammar.values())
                .filter(grammar -> grammar.language == language)
                .findFirst()
                .orElseThrow(() -> new SgException(
                        FAILED, language.isSupported() ? language + " is built in" : SgFiles.missingGrammar(language)));
    }

    /** Returns what went wrong, or null. */
    private @Nullable String tryToFetch(FetchedGrammar grammar) {
        Path npm = findNpm();
        try {
            Path scratch = Files.createTempDirectory(Files.createDirectories(directory), "fetching");
            try {
                install(grammar, download(npm, grammar, scratch));
                return null;
            } finally {
                deleteTree(scratch);
            }
        } catch (IOException | QueryException e) {
            return String.valueOf(e.getMessage());
        }
    }

    private Path findNpm() {
        String program = System.getProperty("os.name").startsWith("Windows") ? "npm.cmd" : "npm";
        return Stream.of(invocation.environment().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .map(each -> OsStrings.toPath(each).resolve(program))
                .filter(each -> each.isAbsolute() && Files.isExecutable(each))
                .findFirst()
                .orElseThrow(() -> new SgException(FAILED, "fetching grammars needs npm, which is not on PATH"));
    }

    /**
     * npm runs in the scratch directory, so the settings of whatever project the user is in play no part. The flags override
     * the user's own settings that would put the archive elsewhere, or nowhere. A cache with a relative path ends up in the
     * scratch directory too.
     */
    private Path download(Path npm, FetchedGrammar grammar, Path scratch) throws IOException {
        String release = grammar.npmPackage + "@" + grammar.version;
        var builder = new ProcessBuilder(
                        npm.toString(),
                        "pack",
                        "--ignore-scripts",
                        "--loglevel=error",
                        "--pack-destination=.",
                        "--dry-run=false",
                        release)
                .directory(scratch.toFile())
                .redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(invocation.environment());
        Process process = builder.start();
        process.getOutputStream().close();
        String said = OsStrings.decode(process.getInputStream().readAllBytes()).strip();
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException("npm could not fetch " + release + ":\n" + said);
        }
        try (Stream<Path> files = Files.list(scratch)) {
            return files.filter(file -> file.toString().endsWith(".tgz"))
                    .findFirst()
                    .orElseThrow(
                            () -> new IOException("npm succeeded, but wrote no archive of " + release + ":\n" + said));
        }
    }

    private void install(FetchedGrammar grammar, Path download) throws IOException {
        byte[] archive = Files.readAllBytes(download);
        if (!sha256(archive).equals(grammar.checksum)) {
            throw new IOException(
                    "what npm fetched does not have the SHA-256 " + grammar.checksum + ", and was thrown away");
        }
        Path library = grammar.libraryIn(directory);
        Archives.read("package.tgz", new ByteArrayInputStream(archive), grammar::isOwnLibrary, (name, content) -> {
            FileChange.writeAtomically(library, content);
            return false;
        });
        if (!Files.exists(library)) {
            throw new IOException(grammar.npmPackage + " has no library for this platform");
        }
        try {
            Source.exactly(SourceText.of(""), grammar.loadedFrom(library)).root();
        } catch (QueryException e) {
            // Delete the broken library, which would otherwise make every search in its language fail.
            Files.delete(library);
            throw e;
        }
    }

    private static void deleteTree(Path top) throws IOException {
        try (Stream<Path> files = Files.walk(top)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    private static String sha256(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JVM has SHA-256", e);
        }
    }
}
