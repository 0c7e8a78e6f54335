package dev.greph.cli.command.sg;

import dev.greph.cli.invocation.Host;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.StreamKind;
import dev.greph.cli.print.ControlEscapes;
import dev.greph.code.CustomLanguage;
import dev.greph.code.QueryException;
import dev.greph.code.SourceText;
import dev.greph.files.FileProblem;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.rule.ProjectConfig;
import dev.greph.internal.code.rule.TrustedProjects;
import dev.greph.internal.code.rule.UserGrammars;
import dev.greph.internal.source.Source;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Decides whether a project's own grammars are loaded, as {@code --custom-languages} and the user's trust say. */
final class CustomLanguages {
    private static final int REFUSED = 1;
    private static final int NEEDS_TERMINAL = 7;
    private static final int CANNOT_LOAD = 79;

    private CustomLanguages() {}

    /** Applies {@code trust} or {@code revoke}, before the command itself runs. */
    static void changeTrust(SgArgs args, Invocation invocation) throws IOException {
        boolean trusts = args.customLanguages.equals("trust");
        if (trusts && invocation.in().kind() != StreamKind.TERMINAL) {
            throw new SgException(
                    NEEDS_TERMINAL, "trusting a project needs a terminal; a script can use --custom-languages allow");
        }
        Path config = SgProjects.configFile(args, invocation)
                .filter(Files::exists)
                .orElseThrow(() -> new SgException(REFUSED, "there is no sgconfig.yml to " + args.customLanguages))
                .toRealPath();
        if (trusts) {
            invocation
                    .err()
                    .print(
                            "A custom language is native code, and runs with all your rights. The answer holds for this path,\n"
                                    + "whatever the project later contains. Trust "
                                    + ControlEscapes.shown(OsStrings.of(config)) + "? [y/N] ");
            String answer = new BufferedReader(new InputStreamReader(invocation.in().stream(), StandardCharsets.UTF_8))
                    .readLine();
            if (answer == null || !answer.strip().matches("(?i)y|yes")) {
                throw new SgException(REFUSED, "the project was not trusted");
            }
        }
        var trusted = new TrustedProjects(invocation.environment());
        try {
            trusted.set(config, trusts);
        } catch (IOException e) {
            throw new SgException(
                    REFUSED,
                    "cannot change " + FileProblem.of(trusted.toString(), e).message());
        }
    }

    /**
     * Loads the languages that a configuration declares, if the user allows that, and returns them with their outline
     * rules.
     */
    static Map<CustomLanguage, List<Path>> load(Path config, SgArgs args, Invocation invocation) throws IOException {
        Map<CustomLanguage, List<Path>> declared = ProjectConfig.customLanguagesIn(config);
        if (declared.isEmpty()) {
            return declared;
        }
        if (!SgProjects.grammars(args, invocation).mayLoadThoseOf(config)) {
            if (!args.hasWarnedOfLanguages) {
                invocation.err().print("Warning: " + UserGrammars.LEFT_OUT + "\n");
            }
            args.hasWarnedOfLanguages = true;
            return Map.of();
        }
        // The resident server could never unload a project's native code, which would then see every later search.
        invocation.require(Host.ONE_SHOT);
        try {
            declared.keySet()
                    .forEach(language ->
                            Source.exactly(SourceText.of(""), language).root());
        } catch (QueryException e) {
            SgProjects.checkLanguage(ProjectConfig.of(List.of()), args, e);
            throw new SgException(CANNOT_LOAD, String.valueOf(e.getMessage()));
        }
        return declared;
    }
}
