package dev.portent.cli;

import java.util.Locale;

/** The output formats of a command that prints one result. */
enum Format {
    TABLE,
    JSON;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
