/** The projects whose native grammars the user trusts. {@code sg} keeps the list, and the server keeps away from them. */
@NullMarked
package dev.greph.cli.trust;

import org.jspecify.annotations.NullMarked;
