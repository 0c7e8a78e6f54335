/**
 * What the names in one file stand for, as far as that file alone can tell: its scopes, its imports and its constants. One
 * model serves all languages. A language supplies roles, and an {@code ImportSyntax} if it has imports.
 *
 * <p>Each class here is worked out for a tree when a match first needs it, and kept with the tree.
 */
@NullMarked
package dev.greph.internal.code.names;

import org.jspecify.annotations.NullMarked;
