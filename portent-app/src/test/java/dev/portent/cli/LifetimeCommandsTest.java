package dev.portent.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.portent.stats.law.LogNormal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class LifetimeCommandsTest {
    private static final String DAYS = IntStream.range(0, 200)
            .mapToObj(i ->
                    Math.round(new LogNormal(2, 1).quantile((i + 0.5) / 200)) + "," + (i % 2 == 0 ? "<b>web" : "db"))
            .collect(Collectors.joining("\n", "days,team\n", "\n"));

    @TempDir
    Path home;

    @Test
    void fitRanksLawsInJson() {
        JsonNode laws = Run.withInput(
                        DAYS, home, "fit", "-", "--laws", "cauchy,lognormal", "--replicas", "0", "--format", "json")
                .json()
                .get("laws");
        assertThat(laws.findValuesAsString("law")).containsExactly("lognormal", "cauchy");
        assertThat(laws.at("/0/parameters/mu").asDouble()).isCloseTo(2, within(0.02));
        assertThat(laws.at("/0/aic").asDouble())
                .isEqualTo(4 - 2 * laws.at("/0/loglik").asDouble());
    }

    @Test
    void fitPrintsAVerdictAndWritesFivePlots() throws IOException {
        Path page = home.resolve("fit.html");
        Run run = Run.withInput(DAYS, home, "fit", "-", "--replicas", "39", "--by", "team", "--html", page.toString());
        assertThat(run.out()).contains("The log-normal law fits");
        assertThat(Files.readString(page))
                .contains("&lt;b&gt;web", "Histogram", "Distribution", "Log-log signature", "Survival", "Quantiles");
    }

    @Test
    void fitSaysWhyALawIsNotRanked() {
        Run run = Run.withInput(
                DAYS, home, "fit", "-", "--likelihood", "continuous", "--laws", "pareto,gev", "--replicas", "0");
        assertThat(run.out()).contains("not applicable: it cannot take zeros");
    }

    @Test
    void fitSamplesRows() {
        Run run = Run.withInput(DAYS, home, "fit", "-", "--sample", "50", "--systematic", "--replicas", "0");
        assertThat(run.out()).contains("50 cases", "systematic sample of 50 of the 200 rows");
    }

    @Test
    void mistakesHaveTheirExitCodes() {
        assertThat(Run.withInput(DAYS, home, "fit", "-", "--laws", "normal").exit())
                .isEqualTo(2);
        assertThat(Run.withInput("days\n1\n2\n", home, "fit", "-").exit()).isEqualTo(4);
        assertThat(Run.withInput("", home, "fit", "-").exit()).isEqualTo(4);
        assertThat(Run.of(home, "cvss", "AV:N").exit()).isEqualTo(4);
        assertThat(Run.of(home, "lifecycle", "--cwe", "xss").exit()).isEqualTo(2);
        assertThat(Run.of(home, "lifecycle", "--year", "2024").err()).contains("portent sync");
    }

    @Test
    void cvssShowsScoresAndBandChanges() {
        String vector = "CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:H/A:N/E:U";
        assertThat(Run.of(home, "cvss", vector).out()).contains("7.4 high", "6.8 medium", "critical from day 3");
        JsonNode json =
                Run.of(home, "cvss", vector, "--days", "30", "--format", "json").json();
        assertThat(json.get("base").asDouble()).isEqualTo(7.4);
        assertThat(json.at("/days/0/fast").asDouble()).isEqualTo(5.6);
        assertThat(json.at("/days/0/exploit_available").asDouble())
                .isCloseTo(1 - Math.pow(0.00161 / 30, 0.26), within(1e-12));
    }

    @Test
    void theModelsAttacksCountForACveWhoseRecordAloneIsSynced() throws IOException {
        sync("nvd/a.json", """
                [{"cve": {"id": "CVE-2024-3400", "published": "2024-04-12",
                  "metrics": {"cvssMetricV31": [{"cvssData": {"baseScore": 9.0}}]}}}]""");
        JsonNode json =
                Run.of(home, "cvss", "CVE-2024-3400", "--format", "json").json();
        assertThat(json.get("base").asDouble()).isEqualTo(9);
        assertThat(json.at("/now/fast").asDouble()).isEqualTo(10);
        assertThat(Run.of(home, "lifecycle", "update", "--laws", "weibull").exit())
                .as("the reference fit does not answer for other laws")
                .isEqualTo(1);
    }

    @Test
    void aStoreWithoutRecordsLeavesTheLifetimesToTheModel() throws IOException {
        sync("kev/kev.json", "[{\"cveID\": \"CVE-2024-3400\", \"dateAdded\": \"2024-04-12\"}]");
        JsonNode json = Run.of(home, "lifecycle", "attack", "--format", "json").json();
        assertThat(json.at("/intervals/0/source").asString()).isEqualTo("model");
    }

    private void sync(String file, String content) throws IOException {
        Path mirror = home.resolve("carried");
        Files.createDirectories(mirror.resolve(file).getParent());
        Files.writeString(mirror.resolve(file), content);
        assertThat(Run.of(home, "sync", "--from", mirror.toString()).exit()).isZero();
    }
}
