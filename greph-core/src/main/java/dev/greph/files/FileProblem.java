package dev.greph.files;

import dev.greph.internal.bytes.OsStrings;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;

/**
 * Something that went wrong with one file, and need not stop a search.
 *
 * @param kind what was being attempted
 * @param path the file, spelled as in results and escaped as by {@link OsStrings}
 * @param reason the operating system's words, such as {@code Permission denied}; for a {@link Kind#LOOP}, the directory
 *     that the link leads back to
 * @param errno Linux's number for the reason, or 0 if it has none
 * @param line the line that is at fault, from 1, or 0
 */
public record FileProblem(Kind kind, String path, String reason, int errno, int line) {
    /** Pairs of a number and the C library's words for it. */
    private static final String ERRORS = "|1 Operation not permitted|2 No such file or directory|5 Input/output error"
            + "|6 No such device or address|9 Bad file descriptor|11 Resource temporarily unavailable"
            + "|12 Cannot allocate memory|13 Permission denied|16 Device or resource busy|17 File exists"
            + "|19 No such device|20 Not a directory|21 Is a directory|22 Invalid argument|24 Too many open files"
            + "|28 No space left on device|30 Read-only file system|32 Broken pipe|36 File name too long"
            + "|39 Directory not empty|40 Too many levels of symbolic links|95 Operation not supported|116 Stale file handle|";

    /** What was being attempted. */
    public enum Kind {
        /** Finding out what a path is, or following a link. */
        LOOKUP,
        /** Listing a directory. */
        LISTING,
        /** Reading or writing a file. */
        ACCESS,
        /** Following a link that leads to a directory above it. */
        LOOP,
        /** Reading an ignore file or one of its rules. The rest of the rules still apply. */
        IGNORE_RULE,
        /** The same, for an ignore file above the path that the walk started from. */
        PARENT_IGNORE_RULE,
        /** Telling the language of a root that is to be searched for code. */
        UNKNOWN_LANGUAGE,
        /** Parsing such a root, whose language has no grammar. */
        UNSUPPORTED_LANGUAGE,
        /** Resolving the type that a condition asks about. The match on that line is left out. */
        UNRESOLVED_TYPE,
        /**
         * Checking a source file that cannot be read as code, because of a NUL or an unknown encoding on the reported
         * line.
         */
        UNDECODED_SOURCE,
        /** Making a rename or a verified rewrite, which is blocked by the code on the reported line. */
        CONFLICT
    }

    /** Describes a failure to read or write a file. */
    public static FileProblem of(byte[] path, IOException failure) {
        return of(Kind.ACCESS, path, failure);
    }

    /** Describes a failure to open, list or read a file that is known by its name. */
    public static FileProblem of(String path, IOException failure) {
        return of(OsStrings.encode(path), failure);
    }

    /** Describes a failed system call. */
    public static FileProblem of(Kind kind, byte[] path, IOException failure) {
        int errno = errnoOfType(failure);
        String reason = errno > 0 ? messageOf(errno) : reasonOf(failure);
        return new FileProblem(kind, OsStrings.decode(path), reason, errno > 0 ? errno : errnoOfMessage(reason), 0);
    }

    /** Returns the errno of the few failures that the JDK has an exception type for, or 0. */
    private static int errnoOfType(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return 2;
        } else if (failure instanceof AccessDeniedException) {
            return 13;
        } else if (failure instanceof FileAlreadyExistsException) {
            return 17;
        } else if (failure instanceof NotDirectoryException) {
            return 20;
        } else if (failure instanceof DirectoryNotEmptyException) {
            return 39;
        }
        return failure instanceof FileSystemLoopException ? 40 : 0;
    }

    private static String messageOf(int errno) {
        int start = ERRORS.indexOf(' ', ERRORS.indexOf("|" + errno + " ")) + 1;
        return ERRORS.substring(start, ERRORS.indexOf('|', start));
    }

    /**
     * For other failures the JDK gives only the C library's message, so the errno is looked up by that text. A
     * localized message is not recognized.
     */
    private static int errnoOfMessage(String message) {
        int at = ERRORS.indexOf(" " + message + "|");
        int start = ERRORS.lastIndexOf('|', at) + 1;
        return at >= 0 && ERRORS.indexOf(' ', start) == at ? Integer.parseInt(ERRORS, start, at, 10) : 0;
    }

    private static String reasonOf(IOException failure) {
        if (failure instanceof FileSystemException named && named.getReason() != null) {
            return named.getReason().replace(" or unable to access attributes of symbolic link", "");
        }
        String message = failure.getMessage() == null ? failure.toString() : failure.getMessage();
        if (failure instanceof FileNotFoundException && message.endsWith(")")) {
            return message.substring(message.lastIndexOf('(') + 1, message.length() - 1);
        }
        return message;
    }

    /** Whether this concerns ignore rules, so that no file was missed because of it. */
    public boolean isAboutIgnoreRules() {
        return kind == Kind.IGNORE_RULE || kind == Kind.PARENT_IGNORE_RULE;
    }

    /** Whether a root was passed over because it cannot be parsed. */
    public boolean isAboutLanguage() {
        return kind == Kind.UNKNOWN_LANGUAGE || kind == Kind.UNSUPPORTED_LANGUAGE;
    }

    /** Returns one line for a person to read, such as {@code src/a.txt: Permission denied}. */
    public String message() {
        if (kind == Kind.LOOP) {
            return path + ": the link leads back to " + reason;
        } else if (line > 0 && !isAboutIgnoreRules()) {
            return path + ":" + line + ": " + reason;
        }
        return path + ": " + (line > 0 ? "line " + line + ": " : "") + reason;
    }
}
