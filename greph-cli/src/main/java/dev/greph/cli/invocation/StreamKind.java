package dev.greph.cli.invocation;

/** What a standard stream is connected to. */
public enum StreamKind {
    TERMINAL,
    /** A pipe, a FIFO or a socket. */
    PIPE,
    /** A regular file. */
    FILE,
    /** {@code /dev/null}. */
    NULL_DEVICE,
    /** Any other device, a directory, or nothing at all. */
    OTHER;

    /** Reads the letter that a launcher uses for a kind: the first of its name, in lower case. */
    public static StreamKind of(char letter) {
        return values()["tpfno".indexOf(letter)];
    }
}
