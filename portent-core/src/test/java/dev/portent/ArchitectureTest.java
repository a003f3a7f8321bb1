package dev.portent;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.portent");

    @Test
    void packageArrowsPointOneWay() {
        slices().matching("dev.portent.(*)..").should().beFreeOfCycles().check(CLASSES);
    }

    @ParameterizedTest
    @CsvSource({
        "store, java.sql..",
        "store, org.sqlite..",
        "boost, ml.dmlc..",
        "embedding, ai.onnxruntime..",
        "transfer, java.net.http..",
        "cvss, org.metaeffekt.."
    })
    void aLibraryStaysInItsPackage(String owner, String library) {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.portent." + owner)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(CLASSES);
    }

    @Test
    void onlyFeedsReachTheNetwork() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.portent.feed", "dev.portent.transfer")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.portent.transfer")
                .check(CLASSES);
    }

    @Test
    void featuresNeverReadTheStore() {
        noClasses()
                .that()
                .resideInAPackage("dev.portent.feature")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.portent.store")
                .check(CLASSES);
    }
}
