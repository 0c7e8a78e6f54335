package dev.greph.internal.files.walk;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What the entries of a folder share.
 *
 * @param shown what stands before their names in results: nothing, or a path that ends in a slash
 * @param shownBytes the same as it is printed
 * @param forGlobs the same as globs see it, which is from the working directory where possible
 * @param depth of the folder itself
 * @param key the folder's identity in its file system
 * @param device of the root, if the walk stays on it
 * @param guided what the walk's guide knows about the folder
 * @param filtering what the walk skips in the folder, if the guide knows it
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Folder(
        @Nullable Folder parent,
        Path path,
        String shown,
        byte[] shownBytes,
        String forGlobs,
        int depth,
        IgnoreScope scope,
        @Nullable Object key,
        @Nullable Object device,
        Guide.@Nullable Directory guided,
        Guide.@Nullable Filtering filtering) {}
