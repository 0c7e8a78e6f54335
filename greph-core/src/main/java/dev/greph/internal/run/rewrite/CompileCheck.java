package dev.greph.internal.run.rewrite;

import dev.greph.code.QueryException;
import dev.greph.code.SourceText;
import dev.greph.files.FileProblem;
import dev.greph.internal.lang.java.symbols.Attribution;
import dev.greph.internal.lang.java.symbols.CompileError;
import dev.greph.internal.lang.java.symbols.JavaFile;
import dev.greph.internal.lang.java.types.TypeChecker;
import dev.greph.internal.run.Request;
import dev.greph.rewrite.Edit;
import dev.greph.rewrite.FileChange;
import dev.greph.rewrite.RewritePlan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Asks the compiler whether a rewrite's changed files would gain an error. */
final class CompileCheck {
    private CompileCheck() {}

    /** Returns the plan as one that is applied whole, or else one with no changes, and a problem for each new error. */
    static RewritePlan verify(RewritePlan plan, Request search) throws IOException {
        List<JavaFile> before = new ArrayList<>();
        List<JavaFile> after = new ArrayList<>();
        for (FileChange change : plan.changes()) {
            if (change.edits().isEmpty()) {
                continue;
            }
            if (search.query().languageOf(change.source().name(), true) != TypeChecker.LANGUAGE) {
                throw new QueryException("only a rewrite of " + TypeChecker.LANGUAGE
                        + " can be verified, and this one changes " + change.source());
            }
            var file = new JavaFile(change.path().toAbsolutePath(), change.source());
            before.add(file);
            after.add(file.changedTo(file.path(), Edit.applyAll(change.source().bytes(), change.edits())));
        }
        var attribution = new Attribution(search.javaProject());
        List<CompileError> gained = new ArrayList<>(attribution.seeing(after).errorsIn(after));
        // Edits move the old errors about,
        // so an error is known by its file and its words, and each old one excuses one.
        for (CompileError old : gained.isEmpty() ? List.<CompileError>of() : attribution.errorsIn(before)) {
            gained.stream()
                    .filter(error -> error.file().path().equals(old.file().path())
                            && error.message().equals(old.message()))
                    .findFirst()
                    .ifPresent(gained::remove);
        }
        List<FileProblem> problems = new ArrayList<>(plan.problems());
        for (CompileError error : gained) {
            SourceText text = error.file().text();
            problems.add(new FileProblem(
                    FileProblem.Kind.CONFLICT,
                    text.name(),
                    "it would not compile: " + error.message(),
                    0,
                    text.lineOf(error.offset()) + 1));
        }
        return new RewritePlan(gained.isEmpty() ? plan.changes() : List.of(), problems, plan.warnings(), true);
    }
}
