package dev.greph.internal.run;

import dev.greph.files.Turn;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.walk.WalkEntry;
import dev.greph.internal.source.Source;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;

/** Presents a source in memory as if a walk had found it. */
record MemoryEntry(Source source) implements WalkEntry {

    @Override
    public Path path() {
        return source.file == null ? source.path() : source.file;
    }

    @Override
    public byte[] displayPath() {
        return OsStrings.encode(source.name());
    }

    @Override
    public String name() {
        return source.name().substring(source.name().lastIndexOf('/') + 1);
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
        return source.text().bytes().length;
    }

    @Override
    public Optional<BasicFileAttributes> attributes() {
        return Optional.empty();
    }

    @Override
    public byte[] readAllBytes() {
        return source.text().bytes().clone();
    }

    @Override
    public Turn turn() {
        return ImmediateTurn.INSTANCE;
    }
}
