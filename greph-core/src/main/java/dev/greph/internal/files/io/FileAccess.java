package dev.greph.internal.files.io;

import dev.greph.internal.bytes.OsStrings;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserDefinedFileAttributeView;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Ensures that a copy has its original's owner, permissions, ACL and extended attributes. {@link Files#copy} copies
 * them, but silently skips those that it cannot set, and lets the copy inherit its directory's default ACL.
 */
public final class FileAccess {
    private static final String LOST = "its ACL or extended attributes cannot be kept, so it was left alone";

    private static final boolean IS_LINUX = System.getProperty("os.name").equals("Linux");

    /** File systems that have no POSIX ACLs as a rule, and often no hard links either. */
    private static final Set<String> WITHOUT_ACLS = Set.of("vfat", "exfat", "msdos", "vboxsf", "9p", "fuse", "cifs");

    private FileAccess() {}

    /** Whether a file has other hard links, which would keep the old content if it were replaced. */
    public static boolean hasOtherLinks(Path file) throws IOException {
        return isUnix(file) && (Integer) Files.getAttribute(file, "unix:nlink") > 1;
    }

    /**
     * Whether a copy beside a file might be open to more users than the file, through its directory's default ACL. An ACL
     * grants no more than the mode's group bits, so the danger is in a file that gives its group more than everyone.
     * Without the C library, Java can neither see nor remove an ACL, so even a harmless one that is noticed counts.
     */
    static boolean copyMayGainAcl(Path file) throws IOException {
        if (!IS_LINUX) {
            return false;
        }
        int mode = (Integer) Files.getAttribute(file, "unix:mode");
        boolean favoursGroup = (mode >> 3 & ~mode & 7) != 0;
        if (Foreign.isAvailable()) {
            return favoursGroup && Linux.hasDefaultAcl(Objects.requireNonNull(file.getParent()));
        }
        return (favoursGroup || ignoresUmask(file))
                && !WITHOUT_ACLS.contains(Files.getFileStore(file).type().replaceFirst("^fuse.*", "fuse"));
    }

    /** In a directory with a default ACL, that ACL decides a new file's mode in place of the umask. */
    private static boolean ignoresUmask(Path sibling) throws IOException {
        String text = ProcFiles.read("self/status");
        int at = text.indexOf("Umask:\t");
        if (at < 0) {
            return false;
        }
        int umask = Integer.parseInt(text, at + "Umask:\t".length(), text.indexOf('\n', at), 8);
        Path probe = TemporaryFile.newName(sibling);
        Files.createFile(probe, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwxrwxrwx")));
        try {
            return ((Integer) Files.getAttribute(probe, "unix:mode") & 0x1FF) != (~umask & 0x1FF);
        } catch (NoSuchFileException takenForLeftover) {
            return true;
        } finally {
            Files.deleteIfExists(probe);
        }
    }

    /**
     * Copies the attributes that must be set before writing, and those that require opening the copy, since closing it
     * later would release its lock.
     */
    static void prepare(Path original, Path copy) throws IOException {
        if (!userAttributes(copy).containsAll(userAttributes(original))) {
            throw new IOException(LOST);
        }
        AclFileAttributeView acl = Files.getFileAttributeView(original, AclFileAttributeView.class);
        if (acl != null) {
            Files.getFileAttributeView(copy, AclFileAttributeView.class).setAcl(acl.getAcl());
        }
        if (isUnix(copy) && !Files.isWritable(copy)) {
            Files.setPosixFilePermissions(copy, Set.of(PosixFilePermission.OWNER_WRITE));
        }
    }

    /**
     * Copies the attributes that must be set after writing, because a write clears the setuid bit and a file's
     * capabilities.
     */
    static void complete(Path original, Path copy) throws IOException {
        if (!isUnix(original)) {
            return;
        }
        if (IS_LINUX && Foreign.isAvailable()) {
            Linux.requireSameAttributes(original, copy);
        }
        // The owner first, since changing it clears the set-user bit.
        for (String attribute : List.of("unix:uid", "unix:gid", "unix:mode")) {
            Object value = Files.getAttribute(original, attribute);
            if (!value.equals(Files.getAttribute(copy, attribute))) {
                Files.setAttribute(copy, attribute, value);
            }
        }
    }

    static boolean isUnix(Path file) {
        return file.getFileSystem().supportedFileAttributeViews().contains("unix");
    }

    private static List<String> userAttributes(Path file) throws IOException {
        UserDefinedFileAttributeView view = Files.getFileAttributeView(file, UserDefinedFileAttributeView.class);
        try {
            return view == null ? List.of() : view.list();
        } catch (FileSystemException fileSystemHasNone) {
            return List.of();
        }
    }

    /** Java's own API sees only the attributes whose names start with {@code user.}; the C library sees all. */
    private static final class Linux {
        private static final String ACL = "system.posix_acl_access";
        private static final MethodHandle LIST = Foreign.libraryFunction("listxattr");
        private static final MethodHandle GET = Foreign.libraryFunction("getxattr");
        private static final MethodHandle REMOVE = Foreign.libraryFunction("removexattr");

        static boolean hasDefaultAcl(Path directory) throws IOException {
            return call(GET, directory, "system.posix_acl_default") > 0;
        }

        static void requireSameAttributes(Path original, Path copy) throws IOException {
            // With no buffer, listxattr returns the total length of the names.
            long names = call(LIST, original, "");
            if (call(LIST, copy, "") != names && call(GET, original, ACL) < 0) {
                call(REMOVE, copy, ACL);
            }
            if (call(LIST, copy, "") != names) {
                throw new IOException(LOST);
            }
        }

        private static long call(MethodHandle function, Path file, String attribute) throws IOException {
            byte[] path = OsStrings.encode(OsStrings.of(file) + "\0");
            byte[] name = OsStrings.encode(attribute + "\0");
            ByteBuffer strings = ByteBuffer.allocateDirect(path.length + name.length)
                    .put(path)
                    .put(name);
            try {
                long address = Foreign.addressOf(strings.clear());
                return (long) function.invokeExact(address, attribute.isEmpty() ? 0 : address + path.length, 0L, 0L);
            } catch (Throwable e) {
                throw new IOException(LOST, e);
            } finally {
                Reference.reachabilityFence(strings);
            }
        }
    }
}
