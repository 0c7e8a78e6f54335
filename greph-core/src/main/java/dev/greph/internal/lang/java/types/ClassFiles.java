package dev.greph.internal.lang.java.types;

import dev.greph.internal.lang.java.imports.JavaNames;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipFile;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** Finds out why javac cannot read something on a class path. The compiler itself only reports the class as missing. */
final class ClassFiles {
    /** The major version of a class file is its Java release plus this number. */
    private static final int VERSION_OF_RELEASE_ZERO = 44;

    private ClassFiles() {}

    /** Returns a class path without its damaged jars. One of those would make javac fail to list any package at all. */
    static List<Path> readableEntries(List<Path> classPath) {
        return classPath.stream().filter(ClassFiles::isReadable).toList();
    }

    static boolean isReadable(Path entry) {
        if (!Files.isRegularFile(entry) || !entry.getFileSystem().equals(FileSystems.getDefault())) {
            return true;
        }
        try {
            new ZipFile(entry.toFile()).close();
            return true;
        } catch (IOException damaged) {
            return false;
        }
    }

    /** Returns the Java release that a class on the class path was compiled for, or 0 if there is no such class. */
    static int releaseOf(String qualifiedName, JavaFileManager files) throws IOException {
        if (!qualifiedName.matches("[\\p{javaJavaIdentifierPart}.]+")) {
            return 0;
        }
        // A nested class has the version of the class around it.
        for (String name = qualifiedName; !name.isEmpty(); name = JavaNames.qualifierOf(name)) {
            JavaFileObject file =
                    files.getJavaFileForInput(StandardLocation.CLASS_PATH, name, JavaFileObject.Kind.CLASS);
            if (file != null) {
                try (var header = new DataInputStream(file.openInputStream())) {
                    // The magic number and the minor version come first.
                    header.skipNBytes(Integer.BYTES + Short.BYTES);
                    return header.readUnsignedShort() - VERSION_OF_RELEASE_ZERO;
                } catch (IOException truncated) {
                    return 0;
                }
            }
        }
        return 0;
    }
}
