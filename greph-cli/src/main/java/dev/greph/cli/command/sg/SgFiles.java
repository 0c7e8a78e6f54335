package dev.greph.cli.command.sg;

import dev.greph.cli.invocation.Invocation;
import dev.greph.code.SourceLanguage;
import dev.greph.code.SourceText;
import dev.greph.files.FileProblem;
import dev.greph.files.FileTypes;
import dev.greph.files.Globs;
import dev.greph.files.Scope;
import dev.greph.files.Scope.IgnoreSource;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Trait;
import dev.greph.internal.files.walk.WalkRequest;
import java.io.IOException;
import java.util.Collections;
import java.util.List;

/** Which files ast-grep looks at. */
final class SgFiles {
    /** ast-grep skips a file only if it exceeds both this size and the number of lines below. */
    static final int MAX_BYTES = 3_000_000;

    private static final int MAX_LINES = 200_000;

    private SgFiles() {}

    static WalkRequest files(SgArgs args, Invocation invocation) {
        Scope scope = invocation
                .scope()
                .withIgnoreFileNames(List.of())
                .withHidden(args.disobeyed.contains("hidden"))
                .withIgnoreSource(IgnoreSource.DOT_FILES, !args.disobeyed.contains("dot"))
                .withIgnoreSource(IgnoreSource.PARENTS, !args.disobeyed.contains("parent"))
                .withIgnoreSource(IgnoreSource.GIT_IGNORE, !args.disobeyed.contains("vcs"))
                .withIgnoreSource(
                        IgnoreSource.GIT_EXCLUDE, Collections.disjoint(args.disobeyed, List.of("vcs", "exclude")))
                .withIgnoreSource(
                        IgnoreSource.GIT_GLOBAL, Collections.disjoint(args.disobeyed, List.of("vcs", "global")))
                .withLinksFollowed(args.has("follow"))
                .withGlobs(Globs.of(args.globs, List.of()))
                .withThreads(args.threads == 0 ? Runtime.getRuntime().availableProcessors() : args.threads);
        return WalkRequest.of(
                scope,
                args.operands.stream()
                        .map(path -> path.equals("-") ? "./-" : path)
                        .toList());
    }

    static SourceText standardInput(Invocation invocation) {
        try {
            return new SourceText("STDIN", invocation.in().stream().readAllBytes());
        } catch (IOException e) {
            throw SgException.cannotRead("standard input", e);
        }
    }

    static boolean isPassedOver(SourceText source) {
        int length = source.bytes().length;
        return length == 0 || (length > MAX_BYTES && source.lineOf(length - 1) >= MAX_LINES);
    }

    static String missingGrammar(SourceLanguage language) {
        return language
                + (LanguageFacts.of(language).has(Trait.NO_PUBLISHED_GRAMMAR)
                        ? " has no published grammar; build one, and name it under customLanguages in sgconfig.yml"
                        : " needs a grammar, which 'sg grammars' fetches");
    }

    static String describe(FileProblem problem) {
        return "ERROR: " + problem.message() + (problem.errno() > 0 ? " (os error " + problem.errno() + ")" : "");
    }

    /** Returns the same walk, for the files whose names match some globs. */
    static WalkRequest named(WalkRequest files, List<String> globs) {
        return files.withScope(files.scope().withTypes(FileTypes.matching(globs).toGlobs()));
    }
}
