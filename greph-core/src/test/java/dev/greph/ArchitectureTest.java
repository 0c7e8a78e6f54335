package dev.greph;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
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

    @Test
    void nothingBelowTheEntryPointsCallsThem() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.greph")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.greph")
                .check(CLASSES);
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
