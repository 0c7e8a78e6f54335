/** What Greph knows about C# beyond the grammar. */
@NullMarked
package dev.greph.internal.lang.csharp;

import org.jspecify.annotations.NullMarked;
