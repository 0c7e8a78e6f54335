package dev.greph.text;

/** Whether upper and lower case differ. */
public enum CaseMode {
    SENSITIVE,
    INSENSITIVE,
    /** Insensitive unless a pattern spells out a capital letter. */
    SMART
}
