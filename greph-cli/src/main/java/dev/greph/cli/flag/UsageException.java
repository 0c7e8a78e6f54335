package dev.greph.cli.flag;

/** A command line that cannot be followed. The message is for the user, without the command's prefix. */
public class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UsageException(String message) {
        super(message);
    }
}
