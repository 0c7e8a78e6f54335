package dev.greph;

import dev.greph.code.Language;
import dev.greph.code.Region;
import dev.greph.code.SourceLanguage;
import dev.greph.code.SourceText;
import dev.greph.internal.code.rule.UserGrammars;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.source.Source;
import java.io.IOException;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One source: its name, its text in UTF-8 and, once something needs it, its syntax tree. It is parsed at most once,
 * however many patterns, regions and edits look at it. It is immutable and thread-safe, and holds no native memory.
 */
public final class Document implements Serializable {
    private static final long serialVersionUID = 1;

    final Source inner;

    Document(Source inner) {
        this.inner = inner;
    }

    /** A language that is not bundled is parsed with its fetched grammar, if there is one. */
    private static Document withGrammar(Source source) {
        SourceLanguage language = source.language();
        return new Document(
                language == null || language.isSupported()
                        ? source
                        : source.withLanguage(
                                UserGrammars.ofThisProcess().withoutProject().resolve(language)));
    }

    /** Returns code in a language, with no name. */
    public static Document of(SourceLanguage language, String code) {
        return of("", code).withLanguage(language);
    }

    /**
     * Returns a document with some text and a name, such as {@code A.java}. The language is inferred from the name if
     * possible.
     */
    public static Document of(String name, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return withGrammar(Source.of(new SourceText(name, bytes), bytes, null));
    }

    /** Returns a file's content under a name. A byte order mark is dropped, and obeyed if it says UTF-16. */
    public static Document of(String name, byte[] content) {
        byte[] copy = content.clone();
        return withGrammar(Source.of(SourceText.decode(name, copy), copy, null));
    }

    /** Returns a source in a language, exactly as it is. */
    public static Document of(SourceText source, SourceLanguage language) {
        return withGrammar(Source.of(source, language));
    }

    /** Reads a file of any file system. */
    public static Document read(Path file) throws IOException {
        return withGrammar(Source.read(file));
    }

    /** Returns the same text in another language. */
    public Document withLanguage(SourceLanguage language) {
        return withGrammar(inner.withLanguage(language));
    }

    /** Returns the name that results show, such as {@code src/A.java} or {@code lib.jar!/A.java}. */
    public String name() {
        return source().name();
    }

    /** Returns the name as a path. For a file of another file system, it is a path of that system. */
    public Path path() {
        return inner.path();
    }

    /** Returns the file to open, unless the text came from memory, a stream or an archive. */
    public Optional<Path> file() {
        return Optional.ofNullable(inner.file);
    }

    /** Returns the bytes, which all offsets refer to, with their lines and columns. */
    public SourceText source() {
        return inner.text();
    }

    /** Returns the text, with U+FFFD for what is not UTF-8. */
    public String text() {
        return source().text(0, source().bytes().length);
    }

    /** Returns the language, if it is known and is a built-in one. */
    public Optional<Language> language() {
        return sourceLanguage().flatMap(LanguageFacts::knownAs);
    }

    /** Returns the language, built-in or custom, if it is known. */
    public Optional<SourceLanguage> sourceLanguage() {
        return Optional.ofNullable(inner.language());
    }

    /** Whether the language is known and has a grammar, so that there are nodes. */
    public boolean hasTree() {
        return inner.parsed.hasTree();
    }

    /**
     * Returns the root of the syntax tree.
     *
     * @throws dev.greph.code.QueryException if there is {@linkplain #hasTree no tree}
     * @throws dev.greph.code.ParseLimitException if the parser exceeds its limits
     */
    public Node root() {
        return new Node(inner, inner.root());
    }

    /** Returns the smallest node that covers the byte at an offset. Within embedded code, it is a node of that code. */
    public Optional<Node> nodeAt(int offset) {
        return inner.nodeAt(offset).map(node -> new Node(inner, node));
    }

    /** Returns the kind of text at an offset. If that cannot be told, it is code. */
    public Region regionAt(int offset) {
        return inner.regionAt(offset);
    }

    /** Whether comments and strings can be told from code: by the tree, or for some kinds of file by their delimiters. */
    public boolean hasRegions() {
        return inner.hasRegions();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Document that && inner.equals(that.inner);
    }

    @Override
    public int hashCode() {
        return inner.hashCode();
    }

    @Override
    public String toString() {
        return inner.toString();
    }
}
