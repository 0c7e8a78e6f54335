/**
 * Turns matches into edits that can be trusted.
 *
 * <p>{@code MatchReplacements} fills a template in, and {@code CodeEdits} plans all the replacements of a file. For each,
 * {@code KeptLayout} takes over the source's spacing and comments. {@code EditPlanner} then has {@code EditedText} write the
 * result, parses it, and has {@code EditCheck} compare the trees. {@code RepairSearch} adds brackets or spaces to an edit that
 * fails, and one that still fails is skipped.
 *
 * <p>Nothing here names a language. A language states its rules as roles, and in a subclass of {@code EditRules}.
 */
@NullMarked
package dev.greph.internal.code.edit;

import org.jspecify.annotations.NullMarked;
