package dev.portent.update;

import dev.portent.task.PortentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;

/**
 * What the last finished update left. Losing it only costs the next one some work.
 *
 * @param revision of the store that {@code model} was made from
 * @param refitTried the data date of the last refit, whether or not its weights were kept
 */
record LastUpdate(String model, String revision, LocalDate refitTried) {
    private static final LastUpdate NEVER = new LastUpdate("", "", LocalDate.EPOCH);
    private static final String FILE = "last-update";

    static LastUpdate read(Path home) {
        try {
            List<String> lines = Files.readAllLines(home.resolve(FILE));
            return lines.size() == 3
                    ? new LastUpdate(lines.get(0), lines.get(1), LocalDate.parse(lines.get(2)))
                    : NEVER;
        } catch (IOException | DateTimeParseException missingOrCut) {
            return NEVER;
        }
    }

    void write(Path home) {
        try {
            Files.write(home.resolve(FILE), List.of(model, revision, refitTried.toString()));
        } catch (IOException e) {
            throw new PortentException("Cannot write in " + home + ": " + e.getMessage(), e);
        }
    }
}
