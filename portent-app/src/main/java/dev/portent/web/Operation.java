package dev.portent.web;

import java.lang.reflect.Type;
import java.util.List;
import java.util.function.Consumer;

/**
 * One endpoint of the API, from which its route, its OpenAPI entry and its documentation are all made.
 *
 * @param answer the type of its JSON
 */
record Operation(
        String method,
        String path,
        String summary,
        List<Parameter> parameters,
        Body body,
        Type answer,
        Consumer<Call> handler) {
    static final String ROOT = "/api/v1";

    /** A mistyped parameter is refused, since the answer would be to another question than was meant. */
    void serve(Call call) {
        List<String> known = parameters.stream().map(Parameter::name).toList();
        if (!known.isEmpty()) {
            Call.refuseOthers("parameter", call.http.queryParamMap().keySet(), known);
        }
        handler.accept(call);
    }

    /** @param type {@code String}, {@code int} or an enum */
    record Parameter(String name, Class<?> type, String description) {}

    enum Body {
        NONE,
        DRAFT,
        FILE,
        REPORTS
    }
}
