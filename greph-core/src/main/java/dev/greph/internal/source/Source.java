package dev.greph.internal.source;

import dev.greph.code.Language;
import dev.greph.code.Region;
import dev.greph.code.SourceLanguage;
import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.rule.EmbeddedCode;
import dev.greph.internal.code.tree.ParsedSource;
import dev.greph.internal.text.regions.DelimiterScanner;
import dev.greph.internal.text.regions.RegionMap;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One source: its text and, once something needs it, its syntax tree. It is immutable and thread-safe. */
public final class Source implements Serializable {
    private static final long serialVersionUID = 1;

    public final transient ParsedSource parsed;

    /** The bytes as they were read, which a rewrite needs in order to keep their encoding and byte order mark. */
    public final transient byte[] content;

    /** The file to open, unless the text came from memory, a stream or an archive. */
    public final transient @Nullable Path file;

    private transient volatile @Nullable RegionMap regions;

    public Source(ParsedSource parsed, byte[] content, @Nullable Path file) {
        this.parsed = parsed;
        this.content = content;
        this.file = file;
    }

    /** Returns a source with exactly this text, which is read as ast-grep would, even where the language says otherwise. */
    public static Source exactly(SourceText text, @Nullable SourceLanguage language) {
        return new Source(new ParsedSource(text, language), text.bytes(), null);
    }

    /** Returns a source with exactly this text, which is read as its language says. */
    public static Source of(SourceText text, SourceLanguage language) {
        return new Source(new ParsedSource(text, language, true), text.bytes(), null);
    }

    /** Returns decoded text, in the language that its name tells, if any. */
    public static Source of(SourceText text, byte[] content, @Nullable Path file) {
        return new Source(new ParsedSource(text, Language.ofFile(text.name()).orElse(null), true), content, file);
    }

    /** Reads a file of any file system. */
    public static Source read(Path file) throws IOException {
        byte[] content = Files.readAllBytes(file);
        return of(SourceText.decode(OsStrings.of(file), content), content, file);
    }

    public Source withLanguage(SourceLanguage language) {
        return new Source(new ParsedSource(text(), language, parsed.followsLanguage), content, file);
    }

    public SourceText text() {
        return parsed.source;
    }

    public String name() {
        return text().name();
    }

    public @Nullable SourceLanguage language() {
        return parsed.language;
    }

    /** Returns the name as a path. For a file of another file system, it is a path of that system. */
    public Path path() {
        return file != null && !file.getFileSystem().equals(FileSystems.getDefault())
                ? file
                : OsStrings.toPath(name().replace('\0', '?'));
    }

    public TreeNode root() {
        return new TreeNode(parsed.tree(), 0);
    }

    /** Returns the smallest node that covers the byte at an offset. Within embedded code, it is a node of that code. */
    public Optional<TreeNode> nodeAt(int offset) {
        if (!parsed.hasTree()) {
            return Optional.empty();
        }
        TreeNode host = root().innermostAt(offset);
        return embeddedIn(host).map(guest -> guest.innermostAt(offset)).or(() -> Optional.of(host));
    }

    /** If a node is the text of code in another language, such as a script in HTML, returns the root of that code. */
    public Optional<TreeNode> embeddedIn(TreeNode node) {
        Span span = node.span();
        return EmbeddedCode.languageAt(node.tree(), node.index())
                .filter(Language::isSupported)
                .map(guest -> new TreeNode(parsed.tree(guest, span.start(), span.end()), 0));
    }

    /** Returns the kind of text at an offset. If that cannot be told, it is code. */
    public Region regionAt(int offset) {
        return regions().regionAt(offset);
    }

    public RegionMap regions() {
        RegionMap known = regions;
        if (known == null) {
            known = parsed.hasTree() ? TreeRegions.of(this) : DelimiterScanner.scan(text());
            regions = known;
        }
        return known;
    }

    /** Whether comments and strings can be told from code, by the tree or by their delimiters. */
    public boolean hasRegions() {
        return parsed.hasTree() || DelimiterScanner.covers(name());
    }

    private Object writeReplace() {
        return new Stored(name(), text().bytes(), content, parsed.language, parsed.followsLanguage);
    }

    /** What is serialised. The tree is parsed again, and the file is left out, since the reader may be another machine. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Stored(
            String name,
            byte[] text,
            byte[] content,
            @Nullable SourceLanguage language,
            boolean followsLanguage) implements Serializable {
        private Object readResolve() {
            return new Source(new ParsedSource(new SourceText(name, text), language, followsLanguage), content, null);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Source that
                && text().equals(that.text())
                && Objects.equals(language(), that.language());
    }

    @Override
    public int hashCode() {
        return text().hashCode();
    }

    @Override
    public String toString() {
        return text().toString();
    }
}
