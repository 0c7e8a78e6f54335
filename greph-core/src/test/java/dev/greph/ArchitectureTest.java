package dev.greph;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

    /** A released entry point that has become a forward must stay in its package, and so has to reach upwards. */
    private static final DescribedPredicate<JavaClass> FORWARD = describe(
            "a deprecated forward",
            type -> Stream.iterate(
                            type,
                            Objects::nonNull,
                            inner -> inner.getEnclosingClass().orElse(null))
                    .anyMatch(each -> each.isAnnotatedWith(Deprecated.class)));

    private static String internal(String name) {
        return "dev.greph.internal." + name + "..";
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(FORWARD, alwaysTrue())
                .check(CLASSES);
    }

    @Test
    void nothingBelowTheEntryPointsCallsThem() {
        noClasses()
                .that(not(FORWARD))
                .and()
                .resideOutsideOfPackage("dev.greph")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.greph")
                .check(CLASSES);
    }

    @Test
    void noEngineUsesAForward() {
        noClasses()
                .that(not(FORWARD))
                .and()
                .resideInAPackage("dev.greph.internal..")
                .should()
                .dependOnClassesThat(FORWARD)
                .check(CLASSES);
    }

    @ParameterizedTest
    @CsvSource({
        "org.treesitter.., syntax",
        "org.eclipse.jgit.ignore.., glob",
        "org.eclipse.jgit.., glob git",
        "com.fasterxml.., rule check"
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
