/**
 * The {@code rg} command, a drop-in for ripgrep.
 *
 * <p>Flags fill an {@code RgArgs}; {@code RgPlan} resolves them against the invocation; a {@code RgVisitor} on each
 * thread of the walk does the work.
 */
@NullMarked
package dev.greph.cli.command.rg;

import org.jspecify.annotations.NullMarked;
