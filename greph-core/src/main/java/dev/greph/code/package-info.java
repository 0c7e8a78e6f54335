/**
 * Structural search: compile a {@link dev.greph.code.CodeQuery} from a pattern, or load YAML rules into a {@link
 * dev.greph.code.RuleSet}, and run them with a {@link dev.greph.code.CodeSearcher}.
 *
 * <p>Patterns and rules mean what they mean in ast-grep. Results are plain values that hold no native memory.
 */
@NullMarked
package dev.greph.code;

import org.jspecify.annotations.NullMarked;
