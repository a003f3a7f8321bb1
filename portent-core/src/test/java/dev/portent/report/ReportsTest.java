package dev.portent.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.portent.input.Source;
import dev.portent.task.InputException;
import dev.portent.text.Plain;
import dev.portent.vuln.Cvss;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            trivy.json              | Trivy            | 1 shop:1 libfoo 1.2.0 >1.2.5 7.5; 2 shop:1 libbar ignored
            trivy-legacy.json       | Trivy            | 1 shop:1 libfoo 1.2.0
            trivy-k8s.json          | Trivy            | 1 prod/Deployment/shop libfoo
            grype.json              | Grype            | GHSA+1 shop:1 org.example:foo 1.2.0 >1.2.5 7.5; 2 shop:1 libbar ignored
            osv-scanner.json        | OSV-Scanner      | GO-2024-1000+1 go.mod foo 1.2.0 >1.2.5 7.5; MAL-2024-1 go.mod lefpad 9.9.9
            dependency-check.json   | Dependency-Check | 1 shop org.example:foo 1.2.0 >1.2.5 7.5; 2 shop org.example:foo 1.2.0 suppressed
            dependency-check.xml    | Dependency-Check | 1 shop org.example:foo 1.2.0 >1.2.5 7.5; 2 shop org.example:foo 1.2.0 suppressed
            scan.sarif              | SARIF            | 1 shop:1 libfoo 1.2.0 >1.2.5 7.5; 2 shop:1 suppressed; Prototype pollution shop:1
            cyclonedx.json          | CycloneDX        | GHSA+1 shop:1 libfoo 1.2.0 >1.2.5 7.5; 2 shop:1 libfoo 1.2.0 false_positive
            cyclonedx.xml           | CycloneDX        | 1 shop:1 libfoo 1.2.0 7.5; 2 shop:1 libfoo 1.2.0 resolved
            openvex.json            | OpenVEX          | 2 libbar fixed; 1 libfoo 1.2.0
            scan.nessus             | Nessus           | 1001+1+3 web-1 7.5; 1002 web-1
            nessus.csv              | Nessus           | 1001+1 web-1 7.5; 1004+2 web-1 5.0 fixed; 1002 web-1
            qualys.csv              | Qualys           | 2001+1+3 192.0.2.1 7.5; 2002 192.0.2.1
            openvas.csv             | OpenVAS          | 1.3.6.1+1+3 192.0.2.1 7.5; 1.3.6.2 192.0.2.1 2.6
            openvas.xml             | OpenVAS          | 1.3.6.1+1 192.0.2.1 7.5
            npm6.json               | npm audit        | 7+1 npm6.json libfoo 1.2.0 >1.2.5; 8 npm6.json libbar
            npm7.json               | npm audit        | GHSA npm7.json libfoo >1.2.5
            dependabot.json         | Dependabot       | GHSA+1 acme/shop libfoo >1.2.5; GHSA-dddd-eeee-ffff+2 dependabot.json dismissed
            dependabot-graphql.json | Dependabot       | GHSA+1 acme/shop libfoo
            own.csv                 | table            | 1 web-1; CVE-2024-12 web-2; (no id) web-3
            list.txt                | list             | 1; GHSA; 3
            """)
    void readsEachFormatByItsContent(String file, String format, String expected) throws IOException {
        assertThat(read(Samples.open(file))).isEqualTo(expected);
        assertThat(Reports.read(Source.of("unnamed", Samples.gzip(Samples.bytes(file))), found -> {})
                        .format())
                .isEqualTo(format);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"SchemaVersion": 2, "ArtifactName": "scratch"}
            {"matches": []}
            {"results": []}
            {"version": "2.1.0", "runs": [{"results": []}]}
            {"bomFormat": "CycloneDX", "vulnerabilities": []}
            {"auditReportVersion": 2, "vulnerabilities": {}}
            []
            host,cve
            <report><report><scan_run_status>Done</scan_run_status></report></report>
            """)
    void acceptsACleanScan(String content) {
        assertThat(read(Source.ofText("x", content))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ` `                                                                    | is empty
            {}                                                                     | unknown format
            [1, 2]                                                                 | unknown format
            [{"id": "CVE-2024-0001"}]                                              | unknown format
            {"results": [], "errors": [], "paths": {}}                             | unknown format
            <html></html>                                                          | unknown format
            <report name="coverage"/>                                              | unknown format
            <analysis/>                                                            | unknown format
            We should discuss CVE-2024-0001.                                       | unknown format
            # only a comment                                                       | unknown format
            CVE-2024-12                                                            | line 1: 'CVE-2024-12' is not an id
            {"matches": {"a": 1}}                                                  | not laid out
            {"SchemaVersion": 2, "Results": [{"Vulnerabilities": "none"}]}         | not laid out
            {"matches": [                                                          | cut short
            {"matches": []} oops                                                   | not valid JSON
            {"error": {"summary": "No lock file."}}                                | failed scan, not a clean one: No lock file.
            {"message": "Bad credentials"}                                         | failed scan
            {"data": {"repository": null}, "errors": [{"message": "Not found"}]}   | failed scan
            {"version": "2.1.0", "runs": []}                                       | failed scan
            {"version": "2.1.0", "runs": [{"results": [], "invocations": [{"executionSuccessful": false}]}]} | failed scan
            <NessusClientData_v2><Report/></NessusClientData_v2>                   | failed scan
            <report><scan_run_status>Stopped</scan_run_status></report>            | failed scan
            {"bomFormat": "CycloneDX", "components": []}                           | SBOM
            {"bomFormat": "CycloneDX", "vulnerabilities": [], "metadata": {"tools": [{"name": "trivy"}]}} | SBOM
            <bom><components/></bom>                                               | SBOM
            {"spdxVersion": "SPDX-2.3"}                                            | SBOM
            """)
    void refusesWhatIsNoFinishedScan(String content, String message) {
        assertThatThrownBy(() -> read(Source.ofText("x", content)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void readsEverySheetOfAWorkbookThatHasFindings() throws IOException {
        byte[] book = Samples.workbook(
                "About this file", "Title\nHost,CVE\nweb-1,CVE-2024-0001", "cve id,asset\nCVE-2024-0002,db-1");
        assertThat(read(Source.of("x", book))).isEqualTo("1 web-1; 2 db-1");
        assertThat(read(Source.of("x", Samples.workbook("CVE-2024-0001", "CVE-2024-0002"))))
                .isEqualTo("1; 2");
    }

    @Test
    void namesTextBeforeJsonAsTheCause() {
        assertThatThrownBy(() -> read(Source.ofText("x", "INFO Scanning\n{\n\"matches\": []}")))
                .hasMessageContaining("text before its JSON");
    }

    @Test
    void readsAnIdPastedWithItsTerminalColour() {
        assertThat(read(Source.ofText("x", "host,cve\na,\u001b[32mCVE-2024-0001\u001b[0m")))
                .isEqualTo("1 a");
    }

    @Test
    void neverReadsOnlyPartOfAZip() throws IOException {
        assertThat(read(Source.of("x", Samples.zip("a.txt", "CVE-2024-0001", "__MACOSX/._a.txt", ""))))
                .isEqualTo("1");
        assertThatThrownBy(() -> read(Source.of("x", Samples.zip("a.txt", "CVE-2024-0001", "b.txt", "CVE-2024-0002"))))
                .hasMessageContaining("several files");
    }

    @Test
    void findsCvesUnderAnyColumnNameEvenBesideOtherIds() {
        assertThat(read(Source.ofText(
                        "x", "Server,Vulnerability ID,Linked\nubuntu-2204,V-7,\"CVE-2024-0001, CVE-2024-0002\"")))
                .isEqualTo("1+2+V-7 ubuntu-2204");
    }

    @Test
    void aPackagesStatusOfFixedOnlyMeansThatAFixExists() {
        assertThat(read(Source.ofText("x", "cve,package,status\nCVE-2024-0001,foo,fixed\nCVE-2024-0002,foo,Closed")))
                .isEqualTo("1 foo; 2 foo closed");
    }

    private static String read(Source source) {
        List<String> rows = new ArrayList<>();
        Reports.read(source, found -> {
            Component part = found.component();
            Cvss cvss = found.advisory().flaw().cvss();
            rows.add(Plain.clean(String.join(
                    " ",
                    String.join("+", found.advisory().ids()),
                    found.asset().name(),
                    part.name(),
                    part.version(),
                    part.fixedVersion().isEmpty() ? "" : ">" + part.fixedVersion(),
                    cvss == null ? "" : Double.toString(cvss.score()),
                    found.verdict() != null && found.verdict().closed()
                            ? found.verdict().state()
                            : "")));
        });
        return String.join("; ", rows).replace("CVE-2024-000", "").replace("GHSA-aaaa-bbbb-cccc", "GHSA");
    }
}
