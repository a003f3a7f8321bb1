package dev.portent.vex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.portent.input.Source;
import dev.portent.output.Narrative;
import dev.portent.rank.RankOptions;
import dev.portent.rank.Ranking;
import dev.portent.rank.Rankings;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VexTest {
    private static final String SCAN = """
            {"matches": [{"vulnerability": {"id": "GHSA-aaaa-bbbb-cccc"}, "relatedVulnerabilities": [{"id": "CVE-2021-1001"}],
                          "artifact": {"name": "foo", "version": "1.2", "purl": "pkg:maven/org.example/foo@1.2?type=jar"}}],
             "source": {"target": {"userInput": "example.com/team/shop:1", "repoDigests": ["example.com/team/shop@sha256:abc"]}}}""";

    @ParameterizedTest
    @CsvSource(textBlock = """
            CVE-2021-1001,       pkg:maven/org.example/foo,                          ,                              true
            ghsa-aaaa-bbbb-cccc, pkg:maven/org.example/foo@1.2,                      ,                              true
            CVE-2021-1002,       pkg:maven/org.example/foo,                          ,                              false
            CVE-2021-1001,       pkg:maven/org.example/foo@1.3,                      ,                              false
            CVE-2021-1001,       pkg:maven/org.other/foo,                            ,                              false
            CVE-2021-1001,       pkg:npm/foo,                                        ,                              false
            CVE-2021-1001,       pkg:maven/org.example/foo?type=war,                 ,                              false
            CVE-2021-1001,       pkg:oci/shop,                                       ,                              true
            CVE-2021-1001,       example.com/team/shop:1,                            ,                              true
            CVE-2021-1001,       pkg:oci/shop@sha256%3Aabc,                          pkg:maven/org.example/foo@1.2, true
            CVE-2021-1001,       pkg:oci/shop?repository_url=example.com/team/shop,  pkg:maven/org.example/foo,     true
            CVE-2021-1001,       pkg:oci/shop?repository_url=example.com/rival/shop, ,                              false
            CVE-2021-1001,       pkg:oci/shop?tag=2,                                 ,                              false
            CVE-2021-1001,       pkg:oci/shop@sha256%3Adef,                          pkg:maven/org.example/foo@1.2, false
            CVE-2021-1001,       pkg:oci/shop,                                       pkg:maven/org.example/bar,     false
            """)
    void matchesByAliasAndProduct(String id, String product, String part, boolean applies) {
        Ranking ranking = rank(SCAN, openVex(id, product, part, "not_affected", "2025-01-01T00:00:00Z"));
        assertThat(ranking.suppressed()).hasSize(applies ? 1 : 0);
        assertThat(ranking.findings()).hasSize(applies ? 0 : 1);
        assertThat(ranking.unmatchedVex()).hasSize(applies ? 0 : 1);
        assertThat(Narrative.warnings(ranking))
                .singleElement()
                .asString()
                .startsWith(applies ? "Suppressed, but attacked" : "VEX statements that matched nothing");
    }

    @Test
    void theLatestStatementWinsWhateverTheOrderOfFiles() {
        String cleared = openVex("CVE-2021-1001", "pkg:oci/shop", null, "not_affected", "2025-01-01T12:00:00+02:00");
        String reopened =
                openVex("GHSA-aaaa-bbbb-cccc", "pkg:maven/org.example/foo", null, "affected", "2025-01-01T11:00:00Z");
        assertThat(rank(SCAN, cleared, reopened).findings()).hasSize(1);
        assertThat(rank(SCAN, reopened, cleared).findings()).hasSize(1);
    }

    @Test
    void aCycloneDxStatementStaysWithinItsSubject() {
        String vex = """
                {"bomFormat": "CycloneDX", "metadata": {"component": {"name": "shop"}},
                 "vulnerabilities": [{"id": "CVE-2024-0001", "analysis": {"state": "not_affected"},
                                      "affects": [{"ref": "urn:cdx:1/1#pkg:npm/foo@1.2"}]}]}""";
        Ranking ranking =
                rank("image,cve,package,version\nshop:1,CVE-2024-0001,foo,1.2\nbank:1,CVE-2024-0001,foo,1.2", vex);
        assertThat(ranking.suppressed().get(0).assets()).containsExactly("shop:1");
        assertThat(ranking.findings().get(0).assets()).containsExactly("bank:1");
        assertThat(rank("image,cve,package,version\nbank:1,CVE-2024-0001,foo,1.2", vex)
                        .suppressed())
                .isEmpty();
        assertThat(rank("cve,package,version\nCVE-2024-0001,foo,1.2", vex).suppressed())
                .hasSize(1);
    }

    @Test
    void aLibrarysOwnStatementHoldsWhereverItIsUsed() {
        String vex = """
                {"bomFormat": "CycloneDX", "metadata": {"component": {"bom-ref": "self", "name": "foo", "version": "1.2"}},
                 "vulnerabilities": [{"id": "CVE-2024-0001", "analysis": {"state": "not_affected"},
                                      "affects": [{"ref": "self"}]}]}""";
        assertThat(rank("image,cve,package,version\nbank:1,CVE-2024-0001,foo,1.2", vex)
                        .suppressed())
                .hasSize(1);
    }

    @Test
    void refusesAScanInPlaceOfStatements() {
        assertThatThrownBy(() -> rank(SCAN, SCAN)).hasMessageContaining("not a VEX document");
    }

    private static String openVex(String id, String product, String part, String status, String time) {
        return """
                {"@context": "https://openvex.dev/ns/v0.2.0", "timestamp": "%s", "statements": [
                  {"vulnerability": {"name": "%s"}, "status": "%s", "products": [{"@id": "%s", "subcomponents": [%s]}]}]}""".formatted(time, id, status, product, part == null ? "" : "{\"@id\": \"" + part + "\"}");
    }

    private static Ranking rank(String scan, String... documents) {
        Vex vex = Vex.read(Stream.of(documents)
                .<Supplier<Source>>map(text -> () -> Source.ofText("vex", text))
                .toList());
        return Rankings.of(RankOptions.DEFAULT.with(vex), scan);
    }
}
