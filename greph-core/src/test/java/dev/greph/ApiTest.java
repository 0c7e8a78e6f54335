package dev.greph;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the public API to {@code api.txt}. A line may be added there; none that was released may go or change. */
class ApiTest {
    private static final Path LISTING = Path.of("api.txt");

    private static boolean isPublished(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && !type.getName().contains(".internal.")
                && (type.getEnclosingClass() == null || isPublished(type.getEnclosingClass()));
    }

    private static Stream<String> signaturesOf(Class<?> type) {
        String kind = type.isInterface()
                ? "interface"
                : type.isEnum() ? "enum" : Modifier.isFinal(type.getModifiers()) ? "final class" : "class";
        List<String> lines = new ArrayList<>(List.of(kind));
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(parent -> parent != Object.class)
                .forEach(parent -> lines.add("is " + parent.getTypeName()));
        Stream.<Member[]>of(type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member ->
                        !member.isSynthetic() && (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .map(member -> member instanceof Field field
                        ? field.toGenericString()
                        : ((Executable) member).toGenericString())
                .forEach(
                        line -> lines.add(line.replace(type.getName() + ".", "").replace("public ", "")));
        return lines.stream().map(line -> (type.getName() + ": " + line).replace("java.lang.", ""));
    }

    private static List<String> signatures() {
        return new ClassFileImporter()
                        .withImportOption(location -> !location.contains("/dev/greph/internal/"))
                        .importPath("target/classes")
                        .stream()
                        .map(JavaClass::reflect)
                        .filter(ApiTest::isPublished)
                        .flatMap(ApiTest::signaturesOf)
                        .sorted()
                        .toList();
    }

    @Test
    void matchesTheListing() throws IOException {
        List<String> now = signatures();
        List<String> listed = Files.readAllLines(LISTING);
        Files.write(Path.of("target").resolve(LISTING), now);
        assertEquals(
                List.of(), listed.stream().filter(line -> !now.contains(line)).toList(), "these were promised");
        assertEquals(
                List.of(),
                now.stream().filter(line -> !listed.contains(line)).toList(),
                "to promise these, copy target/api.txt over api.txt");
    }

    @Test
    void namesNothingInternalOrForeign() {
        assertEquals(
                List.of(),
                signatures().stream()
                        .filter(line -> line.matches(".*(\\.internal\\.|\\b(org|com|io)\\.[a-z]+\\.).*"))
                        .toList());
    }
}
