package dev.greph;

import dev.greph.files.Turn;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.walk.WalkEntry;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;

/** A document in memory, in the shape of a root that a walk found. One thread searches them, so it is always their turn. */
final class DocumentEntry implements WalkEntry, Turn {
    private final Document document;

    DocumentEntry(Document document) {
        this.document = document;
    }

    @Override
    public Path path() {
        return document.file().orElseGet(document::path);
    }

    @Override
    public byte[] displayPath() {
        return OsStrings.encode(document.name());
    }

    @Override
    public String name() {
        return document.name().substring(document.name().lastIndexOf('/') + 1);
    }

    @Override
    public int depth() {
        return 0;
    }

    @Override
    public boolean isStandardInput() {
        return false;
    }

    @Override
    public boolean isRegularFile() {
        return false;
    }

    @Override
    public boolean isDirectory() {
        return false;
    }

    @Override
    public long size() {
        return document.source().bytes().length;
    }

    @Override
    public Optional<BasicFileAttributes> attributes() {
        return Optional.empty();
    }

    @Override
    public byte[] readAllBytes() {
        return document.source().bytes().clone();
    }

    @Override
    public Turn turn() {
        return this;
    }

    @Override
    public void deliver(int bytes, Action action) throws IOException {
        action.run();
    }

    @Override
    public void await() {}
}
