package dev.greph.internal.files.walk;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What the entries of a directory share.
 *
 * @param shown the prefix of their names in results, which is empty or ends in a slash
 * @param shownBytes that prefix as the bytes to print
 * @param forGlobs the prefix that globs are matched against, which is relative to the working directory where possible
 * @param depth of the directory itself
 * @param key the directory's identity in its file system
 * @param device of the root, if the walk stays on it
 * @param guided what the walk's guide knows about the directory
 * @param filtering what the walk skips in the directory, if the guide knows it
 * @param isFiltered whether the guide has listed it under the same ignore rules, so that only a hidden entry may be ignored
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record ListedDirectory(
        @Nullable ListedDirectory parent,
        Path path,
        String shown,
        byte[] shownBytes,
        String forGlobs,
        int depth,
        IgnoreScope scope,
        @Nullable Object key,
        @Nullable Object device,
        WalkGuide.@Nullable Directory guided,
        WalkGuide.@Nullable Filtering filtering,
        boolean isFiltered) {}
