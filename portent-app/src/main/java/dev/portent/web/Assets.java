package dev.portent.web;

import dev.portent.html.Page;
import io.javalin.config.RoutesConfig;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;

/** The stylesheet, scripts and icon. Their addresses carry a checksum, so browsers may keep them. */
final class Assets {
    private record Asset(String type, String content) {}

    private static final Map<String, Asset> BY_PATH = Map.of(
            "/assets/app.css", new Asset("text/css", Page.stylesheet() + text("shell.css") + text("pages.css")),
            "/assets/app.js", new Asset("text/javascript", text("app.js") + text("triage.js")),
            "/assets/icon.svg", new Asset("image/svg+xml", text("icon.svg")));

    private Assets() {}

    static void route(RoutesConfig routes) {
        BY_PATH.forEach((path, asset) -> routes.get(
                path,
                request -> request.contentType(asset.type + "; charset=utf-8")
                        .header("Cache-Control", "max-age=31536000, immutable")
                        .result(asset.content)));
    }

    static boolean has(String path) {
        return BY_PATH.containsKey(path);
    }

    static String address(String name) {
        String path = "/assets/" + name;
        return path + "?v="
                + Integer.toHexString(
                        Objects.requireNonNull(BY_PATH.get(path)).content.hashCode());
    }

    static String text(String name) {
        try (InputStream in = Objects.requireNonNull(Assets.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
