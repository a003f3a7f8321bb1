package dev.portent.web;

import dev.portent.json.Json;
import dev.portent.output.RankFormat;
import dev.portent.rank.Ranking;
import dev.portent.vuln.CveId;
import java.util.Locale;
import java.util.stream.Stream;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The OpenAPI document. The resource holds what no record describes: request bodies, and the ranking's JSON. */
final class OpenApi {
    private OpenApi() {}

    static ObjectNode document() {
        ObjectNode document = (ObjectNode) Json.MAPPER.readTree(Assets.text("openapi.json"));
        Schemas schemas = new Schemas(document.withObject("/components/schemas"));
        for (Operation operation : Api.OPERATIONS) {
            String method = operation.method().toLowerCase(Locale.ROOT);
            ObjectNode entry = document.withObjectProperty("paths")
                    .withObjectProperty(Operation.ROOT + operation.path())
                    .putObject(method)
                    .put(
                            "operationId",
                            method + operation.path().replaceAll("\\W+", "_").replaceFirst("_$", ""))
                    .put("summary", operation.summary());
            addParameters(operation, entry.putArray("parameters"), schemas);
            if (operation.body() != Operation.Body.NONE) {
                entry.putObject("requestBody")
                        .put(
                                "$ref",
                                "#/components/requestBodies/"
                                        + operation.body().name().toLowerCase(Locale.ROOT));
            }
            ObjectNode responses = entry.putObject("responses");
            ObjectNode content =
                    responses.putObject("200").put("description", "The answer").putObject("content");
            if (operation.answer().equals(Ranking.class)) {
                Stream.of(RankFormat.values()).forEach(format -> content.putObject(Answers.mediaType(format)));
            }
            content.putObject("application/json").set("schema", schemas.of(operation.answer()));
            responses
                    .putObject("default")
                    .put("description", "A problem, as RFC 9457 defines it")
                    .putObject("content")
                    .putObject(Problem.MEDIA_TYPE)
                    .set("schema", schemas.of(Problem.class));
        }
        return document;
    }

    private static void addParameters(Operation operation, ArrayNode list, Schemas schemas) {
        if (operation.path().contains("{id}")) {
            list.addObject()
                    .put("name", "id")
                    .put("in", "path")
                    .put("required", true)
                    .set("schema", schemas.of(CveId.class));
        }
        operation
                .parameters()
                .forEach(parameter -> list.addObject()
                        .put("name", parameter.name())
                        .put("in", "query")
                        .put("description", parameter.description())
                        .set("schema", schemas.of(parameter.type())));
    }
}
