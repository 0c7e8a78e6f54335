package dev.greph.internal.run;

import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.Span;
import dev.greph.files.FileProblem;
import dev.greph.internal.files.walk.WalkEntry;
import dev.greph.internal.lang.java.symbols.Attribution;
import dev.greph.internal.lang.java.symbols.JavaFile;
import dev.greph.internal.lang.java.symbols.SymbolSearch;
import dev.greph.internal.lang.java.symbols.SymbolSearch.Occurrence;
import dev.greph.internal.lang.java.types.TypeChecker;
import dev.greph.internal.source.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The stage that asks the compiler for the uses or subtypes of a symbol. The run's threads then share its answers. */
final class SymbolStage {
    private final Map<Path, List<Occurrence>> found;

    /** Warnings that say why some possible uses were unresolved, as far as that is known. */
    final List<String> advice;

    SymbolStage(Request request, SymbolSearch symbol) throws IOException {
        if (request.sources() != null
                || request.scope().archives()
                || request.decompresses()
                || request.files().operands().contains("-")) {
            throw new QueryException(
                    "symbols are found in a project's files, and not in archives, standard input or memory");
        }
        var attribution = new Attribution(request.javaProject());
        found = symbol.findIn(readSources(request), attribution);
        boolean isComplete =
                found.values().stream().flatMap(List::stream).allMatch(place -> place.unresolved() == null);
        advice = isComplete ? List.of() : attribution.causes();
    }

    /** Reads the sources among a request's files, changed or not. The run's last scan reports those that cannot be read. */
    private static List<JavaFile> readSources(Request request) throws IOException {
        List<JavaFile> files = new ArrayList<>();
        Request.Builder sources = request.withQuery(Query.NOTHING).toBuilder();
        sources.files = request.files().filtered(SymbolStage::isSource);
        Scan.prepare(sources.build(), new RunContext(), file -> {
            var read = new JavaFile(
                    file.entry().path().toAbsolutePath(), file.source().text());
            file.turn().deliver(0, () -> files.add(read));
        });
        return files;
    }

    static boolean isSource(WalkEntry entry) {
        return entry.isDirectory() || Language.ofFile(entry.name()).orElse(null) == TypeChecker.LANGUAGE;
    }

    private Stream<Occurrence> in(Source source) {
        List<Occurrence> places = source.file == null
                ? null
                : found.get(source.file.toAbsolutePath().normalize());
        // The file may have shrunk since the compiler read it.
        return places == null
                ? Stream.of()
                : places.stream().filter(place -> place.end() <= source.text().bytes().length);
    }

    List<Hit> hitsIn(Source source) {
        return in(source)
                .filter(place -> place.unresolved() == null)
                .map(place -> new Hit(source, new Span(source.text(), place.start(), place.end()), null, null))
                .toList();
    }

    /** Returns a problem for each line with a name that may be a use, and could not be resolved. */
    List<FileProblem> undecidedIn(Source source) {
        return in(source)
                .filter(place -> place.unresolved() != null)
                .map(place -> new FileProblem(
                        FileProblem.Kind.UNRESOLVED_TYPE,
                        source.name(),
                        "cannot resolve " + place.unresolved(),
                        0,
                        source.text().lineOf(place.start()) + 1))
                .distinct()
                .toList();
    }
}
