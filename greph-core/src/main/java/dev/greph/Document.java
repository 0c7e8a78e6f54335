package dev.greph;

import dev.greph.code.Language;
import dev.greph.code.Region;
import dev.greph.code.SourceLanguage;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.tree.ParsedSource;
import dev.greph.internal.text.regions.RegionMap;
import java.io.IOException;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One source: its name, its text in UTF-8 and, once something needs it, its syntax tree. It is parsed at most once,
 * however many patterns, regions and edits look at it. It is immutable and thread-safe, and holds no native memory.
 */
public final class Document implements Serializable {
    private static final long serialVersionUID = 1;

    final transient ParsedSource parsed;

    /** The bytes as they were read, which a rewrite needs in order to keep their encoding and byte order mark. */
    final transient byte[] content;

    private final transient @Nullable Path file;
    private transient volatile @Nullable RegionMap delimited;

    Document(ParsedSource parsed, byte[] content, @Nullable Path file) {
        this.parsed = parsed;
        this.content = content;
        this.file = file;
    }

    /** Returns code in a language, with no name. */
    public static Document of(SourceLanguage language, String code) {
        return of("", code).withLanguage(language);
    }

    /** Returns text under a name, such as {@code A.java}, which tells its language if it can. */
    public static Document of(String name, String text) {
        var source = new SourceText(name, text.getBytes(StandardCharsets.UTF_8));
        return new Document(new ParsedSource(source, Language.ofFile(name).orElse(null), true), source.bytes(), null);
    }

    /** Returns a file's content under a name. A byte order mark is dropped, and obeyed if it says UTF-16. */
    public static Document of(String name, byte[] content) {
        return decoded(name, content.clone(), null);
    }

    /** Returns a source exactly as it is, in the language that its name tells, if any. */
    public static Document of(SourceText source) {
        return new Document(
                new ParsedSource(source, Language.ofFile(source.name()).orElse(null)), source.bytes(), null);
    }

    /** Returns a source in a language, exactly as it is. */
    public static Document of(SourceText source, SourceLanguage language) {
        return new Document(new ParsedSource(source, language), source.bytes(), null);
    }

    /** Reads a file of any file system. */
    public static Document read(Path file) throws IOException {
        return decoded(OsStrings.of(file), Files.readAllBytes(file), file);
    }

    private static Document decoded(String name, byte[] content, @Nullable Path file) {
        Language language = Language.ofFile(name).orElse(null);
        return new Document(new ParsedSource(SourceText.decode(name, content), language, true), content, file);
    }

    /** Returns the same text in another language. */
    public Document withLanguage(SourceLanguage language) {
        return new Document(new ParsedSource(source(), language, parsed.obeysReturns), content, file);
    }

    /** Returns the name that results show, such as {@code src/A.java} or {@code lib.jar!/A.java}. */
    public String name() {
        return source().name();
    }

    /** Returns the name as a path. For a file of another file system, it is a path of that system. */
    public Path path() {
        return file != null && !file.getFileSystem().equals(FileSystems.getDefault())
                ? file
                : OsStrings.toPath(name().replace('\0', '?'));
    }

    /** Returns the file to open, unless the text came from memory, a stream or an archive. */
    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** Returns the bytes, which all offsets refer to, with their lines and columns. */
    public SourceText source() {
        return parsed.source;
    }

    /** Returns the text, with U+FFFD for what is not UTF-8. */
    public String text() {
        return source().text(0, source().bytes().length);
    }

    /** Returns the language, if it is known and is a built-in one. */
    public Optional<Language> language() {
        return parsed.language instanceof Language builtIn ? Optional.of(builtIn) : Optional.empty();
    }

    /** Returns the language, built-in or custom, if it is known. */
    public Optional<SourceLanguage> sourceLanguage() {
        return Optional.ofNullable(parsed.language);
    }

    /** Whether the language is known and has a grammar, so that there are nodes. */
    public boolean hasTree() {
        return parsed.hasTree();
    }

    /**
     * Returns the root of the syntax tree.
     *
     * @throws dev.greph.code.QueryException if there is {@linkplain #hasTree no tree}
     * @throws dev.greph.code.ParseLimitException if the parser runs away
     */
    public Node root() {
        return new Node(this, parsed.tree(), 0);
    }

    /** Returns the smallest node that covers the byte at an offset. Within embedded code, it is a node of that code. */
    public Optional<Node> nodeAt(int offset) {
        if (!hasTree()) {
            return Optional.empty();
        }
        Node host = root().innermostAt(offset);
        return host.embedded().map(guest -> guest.innermostAt(offset)).or(() -> Optional.of(host));
    }

    /** Returns the kind of text at an offset. If that cannot be told, it is code. */
    public Region regionAt(int offset) {
        if (hasTree()) {
            return nodeAt(offset).orElseThrow().region();
        }
        RegionMap known = delimited;
        if (known == null) {
            known = RegionMap.of(source());
            delimited = known;
        }
        return known.regionAt(offset);
    }

    /** Whether comments and strings can be told from code: by the tree, or in XML, properties, Groovy, SQL and TOML. */
    public boolean hasRegions() {
        return hasTree() || RegionMap.covers(name());
    }

    private Object writeReplace() {
        return new Stored(name(), source().bytes(), content, parsed.language, parsed.obeysReturns);
    }

    /** What is serialised. The tree is made again, and the file is not of the machine that reads this. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Stored(
            String name,
            byte[] text,
            byte[] content,
            @Nullable SourceLanguage language,
            boolean obeysReturns) implements Serializable {
        private Object readResolve() {
            return new Document(new ParsedSource(new SourceText(name, text), language, obeysReturns), content, null);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Document that
                && source().equals(that.source())
                && sourceLanguage().equals(that.sourceLanguage());
    }

    @Override
    public int hashCode() {
        return source().hashCode();
    }

    @Override
    public String toString() {
        return source().toString();
    }
}
