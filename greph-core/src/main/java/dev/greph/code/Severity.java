package dev.greph.code;

/** How serious a rule's matches are, from least to most. */
public enum Severity {
    /** The rule does not run. */
    OFF,
    HINT,
    INFO,
    WARNING,
    ERROR
}
