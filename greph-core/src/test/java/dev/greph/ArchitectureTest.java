package dev.greph;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

    private static String internal(String name) {
        return "dev.greph.internal." + name + "..";
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    /** Reads the layers from the manual's drawing, in which each line has a name, a colon and packages. */
    @Test
    void eachLayerUsesOnlyThoseBelowIt() throws IOException {
        String drawing = Files.readString(Path.of("../docs/architecture.md")).split("```(text)?\n", -1)[1];
        List<String[]> layers = drawing.lines()
                .map(line -> Stream.of(line.split(": +", -1)[1].split(" ", -1))
                        .map(name -> name.replace("*", ".").replaceFirst("^(?=\\.)", "dev.greph"))
                        .toArray(String[]::new))
                .toList();

        classes().should().resideInAnyPackage(packagesOf(layers)).check(CLASSES);
        for (int layer = 1; layer < layers.size(); layer++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(layers.get(layer))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packagesOf(layers.subList(0, layer)))
                    .check(CLASSES);
        }
    }

    private static String[] packagesOf(List<String[]> layers) {
        return layers.stream().flatMap(Stream::of).toArray(String[]::new);
    }

    @ParameterizedTest
    @CsvSource({
        "org.treesitter.., code.tree",
        "org.apache.maven.., lang.java.maven",
        "org.eclipse.aether.., lang.java.maven",
        "org.eclipse.jgit.ignore.., files.glob",
        "org.eclipse.jgit.., files.glob files.git",
        "com.fasterxml.., code.rule check run.test"
    })
    void eachLibraryStaysInItsPackages(String library, String users) {
        noClasses()
                .that()
                .resideOutsideOfPackages(Stream.of(users.split(" "))
                        .map(ArchitectureTest::internal)
                        .toArray(String[]::new))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(CLASSES);
    }

    @Test
    void theLibraryPrintsNothing() {
        noClasses()
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .check(CLASSES);
    }
}
