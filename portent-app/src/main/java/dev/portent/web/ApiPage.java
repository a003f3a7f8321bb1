package dev.portent.web;

import dev.portent.html.Html;
import java.util.List;

/** The API's operations, for a person. */
final class ApiPage {
    private ApiPage() {}

    static Html page(Call call) {
        return Layout.page(
                call,
                null,
                "API",
                Layout.heading(
                        "API",
                        "Everything on these pages, as JSON. Errors follow RFC 9457, and lists take an offset and a limit."),
                Html.of("""
                        <p class="actions"><a class="button" href="/api/v1/openapi.json">OpenAPI document</a>
                        <a class="button" href="/epss_scores-current.csv.gz">Every forecast, in EPSS's layout</a><a class="button" href="/metrics">Metrics</a></p>"""),
                Html.table(
                        List.of("Method", "Path", "What it does", "Parameters"),
                        Api.OPERATIONS.stream().map(ApiPage::row).toList()));
    }

    private static List<Object> row(Operation operation) {
        return List.of(
                Parts.badge(operation.method().equals("GET") ? "good" : "warning", operation.method()),
                Html.of("<code class=\"nowrap\">{}{}</code>", Operation.ROOT, operation.path()),
                Html.of("<div class=\"name\">{}</div>", operation.summary()),
                operation.parameters().stream()
                        .map(parameter ->
                                Html.of("<code title=\"{}\">{}</code> ", parameter.description(), parameter.name()))
                        .toList());
    }
}
