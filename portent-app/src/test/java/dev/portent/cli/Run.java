package dev.portent.cli;

import dev.portent.json.Json;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.Map;

/** One command run in process, with what it printed. */
record Run(int exit, String out, String err) {
    static final Clock NEW_YEAR = Clock.fixed(java.time.Instant.parse("2026-01-02T12:00:00Z"), ZoneOffset.UTC);

    static Run of(Path home, String... args) {
        return withInput("", home, args);
    }

    static Run withInput(String input, Path home, String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Console console = new Console(
                new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
                new PrintWriter(out),
                new PrintWriter(err),
                Map.of("PORTENT_HOME", home.toString()),
                NEW_YEAR,
                false,
                false);
        int exit = Main.run(console, args);
        return new Run(exit, out.toString(), err.toString());
    }

    tools.jackson.databind.JsonNode json() {
        return Json.MAPPER.readTree(out);
    }
}
