package dev.portent.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class ApiTest {
    private static Served server;
    private static ObjectNode document;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        server = new Served(Served.synced(folder));
        document = (ObjectNode) Served.json(server.get("/api/v1/openapi.json"));
        // Closing each object makes a field that the document lacks a failure too.
        closeObjects(document);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void everyOperationAnswersAsTheDocumentSays() throws IOException {
        String trivy = Files.readString(Served.example("trivy.json"));
        List<String> cves =
                List.of(Served.SYNCED, "CVE-2021-44228", "CVE-2024-3400", "CVE-2019-16149", "CVE-2025-99999999");
        Map<String, List<HttpResponse<byte[]>>> answers = Map.ofEntries(
                Map.entry(
                        "get /cves/{id}",
                        cves.stream()
                                .map(cve -> server.get("/api/v1/cves/" + cve))
                                .toList()),
                Map.entry(
                        "get /cves/{id}/summary",
                        cves.stream()
                                .map(cve -> server.get("/api/v1/cves/" + cve + "/summary"))
                                .toList()),
                get("/cves", "?q=widget"),
                get("/newly-attacked", ""),
                get("/riskiest-new", ""),
                post(
                        "/drafts",
                        "{\"text\":\"Remote code execution\",\"product\":\"FortiOS\",\"version\":\"7.0\",\"cwe\":78,\"cvss\":9.8}",
                        ""),
                post("/rank", trivy, "", "?by=fix", "?by=asset&technique=T1190"),
                get("/techniques", ""),
                get("/techniques/heat-map", ""),
                get("/weaknesses", "?technique=T1190,T1059"),
                post("/weaknesses", Served.LAYER, ""),
                get("/lifecycle", "", "?interval=attack&year=2025"),
                post(
                        "/fit",
                        Files.readString(Served.example("fix-times.csv")),
                        "?from=found&to=fixed&by=severity&replicas=19"),
                get("/cvss", "?subject=CVE-2024-3400", "?subject=CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H"),
                get("/model", ""),
                get("/status", ""));

        assertThat(answers).hasSameSizeAs(document.get("paths").findValues("operationId"));
        answers.forEach((operation, responses) -> responses.forEach(response -> {
            assertThat(response.statusCode())
                    .as("%s: %s", operation, Served.text(response))
                    .isEqualTo(200);
            String[] name = operation.split(" ", 2);
            assertFits(
                    response,
                    document.get("paths")
                            .get(Operation.ROOT + name[1])
                            .get(name[0])
                            .at("/responses/200/content/application~1json/schema/$ref")
                            .asString());
        }));
    }

    @ParameterizedTest
    @CsvSource({
        "/cves/log4shell, 400, is not a CVE id",
        "/cves?q=a&limit=201, 400, from 1 to 200",
        "/newly-attacked?offset=-1, 400, whole number",
        "/weaknesses?technique=T9999, 400, T9999",
        "/lifecycle?severity=dire, 400, must be one of",
        "/lifecycle?replicas=1000, 413, at most 999",
        "/lifecycle?years=2024, 400, no parameter 'years'",
        "/weaknesses?technique=T1190&technique=T1059, 400, more than once",
        "/nothing, 404, not found",
        "/rank, 405, Method Not Allowed"
    })
    void aMistakeIsAProblemThatNamesItsCause(String path, int status, String cause) {
        HttpResponse<byte[]> response = server.get(Operation.ROOT + path);

        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(response.headers().firstValue("Content-Type")).hasValue(Problem.MEDIA_TYPE);
        assertThat(Served.json(response).get("detail").asString()).contains(cause);
        assertFits(response, "#/components/schemas/Problem");
    }

    @ParameterizedTest
    @CsvSource({
        "/rank,''",
        "/rank,'{\"Results\": ['",
        "/drafts,''",
        "/drafts,[1",
        "/drafts,'{\"text\":{}}'",
        "/fit,hello"
    })
    void anUnreadableBodyIsNoSuccess(String path, String body) {
        assertThat(server.post(Operation.ROOT + path, body).statusCode()).isEqualTo(400);
    }

    @Test
    void pagesCoverAListOnce() {
        List<String> ids = new ArrayList<>();
        for (String offset = "0"; !offset.equals("null"); ) {
            JsonNode page = Served.json(server.get("/api/v1/cves?q=widget+parser&limit=7&offset=" + offset));
            page.get("items").forEach(item -> ids.add(item.get("id").asString()));
            offset = page.get("next_offset").toString();
        }

        assertThat(ids).hasSize(30).doesNotHaveDuplicates();
    }

    @Test
    void theListsAreInTheirOrder() {
        JsonNode attacked = Served.json(server.get("/api/v1/newly-attacked")).get("items");
        JsonNode riskiest = Served.json(server.get("/api/v1/riskiest-new")).get("items");

        assertThat(attacked.valueStream()
                        .map(item -> item.at("/first_attack/date").asString()))
                .hasSize(25)
                .isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(riskiest.valueStream().map(item -> item.get("p_attack").asDouble()))
                .hasSize(25)
                .doesNotContain(1.0)
                .isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void aSummaryAnExplanationAndARankingAgree() {
        String cve = "CVE-2019-16149";
        JsonNode chance = Served.json(server.get("/api/v1/cves/" + cve)).get("p_attack");

        assertThat(Served.json(server.get("/api/v1/cves/" + cve + "/summary")).get("p_attack"))
                .isEqualTo(chance);
        assertThat(Served.json(server.post("/api/v1/rank", cve)).at("/findings/0/p_attack"))
                .isEqualTo(chance);
    }

    @Test
    void servesTheEpssLayoutAndMetrics() throws IOException {
        byte[] start = new GZIPInputStream(new ByteArrayInputStream(
                        server.get("/epss_scores-current.csv.gz").body()))
                .readNBytes(200);

        assertThat(new String(start, StandardCharsets.UTF_8))
                .startsWith("#model_version:portent-")
                .contains("\ncve,epss,percentile\nCVE-");
        assertThat(Served.text(server.get("/healthz"))).contains("ok");
        assertThat(Served.text(server.get("/metrics")))
                .containsPattern("portent_requests_total\\{status=\"200\"} [1-9]");
    }

    private static void assertFits(HttpResponse<byte[]> response, String reference) {
        String schema = document.objectNode()
                .put("$ref", reference)
                .set("components", document.get("components"))
                .toString();
        assertThat(JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                        .getSchema(schema)
                        .validate(Served.text(response), InputFormat.JSON))
                .as(response.uri().toString())
                .isEmpty();
    }

    private static void closeObjects(JsonNode node) {
        node.forEach(ApiTest::closeObjects);
        if (node instanceof ObjectNode schema && schema.has("properties")) {
            schema.put("additionalProperties", false);
        }
    }

    private static Map.Entry<String, List<HttpResponse<byte[]>>> get(String path, String... queries) {
        return Map.entry(
                "get " + path,
                Stream.of(queries)
                        .map(query -> server.get(Operation.ROOT + path + query))
                        .toList());
    }

    private static Map.Entry<String, List<HttpResponse<byte[]>>> post(String path, String body, String... queries) {
        return Map.entry(
                "post " + path,
                Stream.of(queries)
                        .map(query -> server.post(Operation.ROOT + path + query, body))
                        .toList());
    }
}
