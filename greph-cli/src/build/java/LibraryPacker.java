import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * Gathers the jars that the launchers run, in a form that the JVM's start-up cache can hold: it skips signed jars
 * (Eclipse's) and class files older than Java 6 (picocli's). Also writes their order, to the file {@code classpath}, and
 * a digest of them all, by which the launchers tell one build from another: every archive has the same timestamps.
 */
public final class LibraryPacker {
    private LibraryPacker() {}

    /** Takes the target directory, the module's own jar, and the run-time class path. */
    public static void main(String[] arguments) throws IOException, NoSuchAlgorithmException {
        Path directory = Files.createDirectories(Path.of(arguments[0]));
        try (Stream<Path> old = Files.list(directory)) {
            for (Path file : old.toList()) {
                Files.delete(file);
            }
        }
        List<Path> jars = new ArrayList<>(List.of(Path.of(arguments[1])));
        Stream.of(arguments[2].split(File.pathSeparator))
                .filter(entry -> entry.endsWith(".jar"))
                .forEach(entry -> jars.add(Path.of(entry)));
        if (embedsJgit(jars)) {
            jars.removeIf(jar -> name(jar).matches("(org\\.eclipse\\.jgit|JavaEWAH)-.*"));
        }
        // A class that is not in the cache is looked for in each jar in turn.
        jars.sort(Comparator.comparing(
                jar -> !name(jar).startsWith("greph") && !name(jar).startsWith("picocli")));
        var digest = MessageDigest.getInstance("SHA-256");
        for (Path jar : jars) {
            digest.update(Files.readAllBytes(jar));
            if (name(jar).startsWith("picocli") || name(jar).startsWith("org.eclipse.")) {
                repack(jar, directory.resolve(name(jar)));
            } else {
                Files.copy(jar, directory.resolve(name(jar)), StandardCopyOption.REPLACE_EXISTING);
            }
        }
        Files.writeString(directory.resolve("digest"), HexFormat.of().formatHex(digest.digest(), 0, 8) + "\n");
        Files.writeString(
                directory.resolve("classpath"),
                jars.stream().map(jar -> name(jar) + "\n").collect(Collectors.joining()));
    }

    /** The published core holds its own copy of JGit. The quick build that a launcher makes does not. */
    private static boolean embedsJgit(List<Path> jars) throws IOException {
        for (Path jar : jars) {
            if (name(jar).startsWith("greph-core")) {
                try (var core = new ZipFile(jar.toFile())) {
                    return core.stream()
                            .anyMatch(entry -> entry.getName().startsWith("dev/greph/internal/shaded/jgit/"));
                }
            }
        }
        return false;
    }

    private static String name(Path jar) {
        return jar.getFileName().toString();
    }

    private static void repack(Path source, Path target) throws IOException {
        try (var in = new ZipFile(source.toFile());
                var out = new ZipOutputStream(Files.newOutputStream(target))) {
            for (ZipEntry entry : Collections.list(in.entries())) {
                String name = entry.getName();
                if (!name.matches("META-INF/([^/]*\\.(SF|RSA|DSA)|MANIFEST.MF|versions/.*)")) {
                    byte[] content = in.getInputStream(entry).readAllBytes();
                    var copy = new ZipEntry(name);
                    copy.setTimeLocal(entry.getTimeLocal());
                    out.putNextEntry(copy);
                    out.write(name.endsWith(".class") ? modernized(content) : content);
                }
            }
        }
    }

    private static byte[] modernized(byte[] classFile) {
        var reader = new ClassReader(classFile);
        if (reader.readShort(6) >= Opcodes.V1_6) {
            return classFile;
        }
        var writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public void visit(
                            int version,
                            int access,
                            String name,
                            String signature,
                            String parent,
                            String[] interfaces) {
                        super.visit(Opcodes.V1_8, access, name, signature, parent, interfaces);
                    }
                },
                0);
        return writer.toByteArray();
    }
}
