/**
 * Development tools that compare greph with the real grep, ripgrep and ast-grep. None of this ships.
 *
 * <p>A {@code Scenario} yields {@code ScenarioCheck}s: one run of a real tool, and the runs of ours that must agree with it.
 * The corpus compares them with recordings, and the feature matrix with live runs. See {@code docs/testing.md}.
 */
@NullMarked
package dev.greph.harness;

import org.jspecify.annotations.NullMarked;
