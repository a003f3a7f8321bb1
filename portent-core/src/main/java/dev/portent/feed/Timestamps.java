package dev.portent.feed;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Feeds' times: a day, then perhaps a time with up to nine decimals, then perhaps a zone. No zone means UTC. */
final class Timestamps {
    private static final Pattern FORM = Pattern.compile("(\\d{4})[-/](\\d\\d)[-/](\\d\\d)"
            + "(?:[T ](\\d\\d):(\\d\\d)(?::(\\d\\d)(?:\\.(\\d{1,9}))?)? ?(Z|[-+]\\d\\d(?::?\\d\\d)?)?)?");

    private Timestamps() {}

    static Instant instant(String text) {
        Matcher parts = FORM.matcher(text.strip());
        if (!parts.matches()) {
            throw new DateTimeException(text.isBlank() ? "a date is missing" : "'" + text + "' is not a date");
        }
        int[] fields = new int[7];
        for (int i = 0; i < fields.length; i++) {
            String digits = parts.group(i + 1);
            fields[i] =
                    digits == null ? 0 : Integer.parseInt(i < 6 ? digits : digits + "0".repeat(9 - digits.length()));
        }
        return LocalDateTime.of(fields[0], fields[1], fields[2], fields[3], fields[4], fields[5], fields[6])
                .toInstant(parts.group(8) == null ? ZoneOffset.UTC : ZoneOffset.of(parts.group(8)));
    }

    static LocalDate day(String text) {
        return LocalDate.ofInstant(instant(text), ZoneOffset.UTC);
    }
}
