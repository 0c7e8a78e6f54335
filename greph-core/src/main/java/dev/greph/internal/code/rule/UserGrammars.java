package dev.greph.internal.code.rule;

import dev.greph.code.CustomLanguage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The grammars that one user may load besides the bundled ones: those that were fetched, and those of a trusted
 * project. A project's grammar is native code from whoever wrote the project, so none is loaded without the user's
 * consent.
 *
 * @param environment the user's variables, which say where the fetched grammars and the list of trusted projects are
 * @param allows whether a project's grammars are loaded, or null to go by that list
 */
public record UserGrammars(
        Map<String, String> environment, @Nullable Boolean allows) {
    public static final String LEFT_OUT =
            "the project's custom languages are left out, since they are native code. If you trust it, use --custom-languages allow.";

    public static UserGrammars ofThisProcess() {
        return new UserGrammars(System.getenv(), null);
    }

    public boolean mayLoadThoseOf(Path config) throws IOException {
        return allows != null ? allows : new TrustedProjects(environment).contains(config.toRealPath());
    }

    /** Returns some custom languages, and after them the fetched ones, which they may replace. */
    public List<CustomLanguage> plusFetched(Collection<CustomLanguage> custom) {
        List<CustomLanguage> languages = new ArrayList<>(custom);
        languages.addAll(FetchedGrammar.present(environment));
        return languages;
    }

    /** Returns the languages that a search knows in the project of a configuration file, or with null outside any. */
    public List<CustomLanguage> languagesFor(@Nullable Path config) throws IOException {
        return plusFetched(
                config != null && mayLoadThoseOf(config)
                        ? ProjectConfig.customLanguagesIn(config).keySet()
                        : List.of());
    }

    /** Returns the configuration outside any project. */
    public ProjectConfig withoutProject() {
        return ProjectConfig.of(plusFetched(List.of()));
    }
}
