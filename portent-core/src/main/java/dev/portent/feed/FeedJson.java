package dev.portent.feed;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.portent.store.Load;
import dev.portent.task.InputException;
import java.io.InputStream;
import java.time.DateTimeException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/** Streams a feed's JSON entry by entry. Unknown fields are ignored, and an entry that does not fit is skipped. */
final class FeedJson {
    /** A missing list or text reads as an empty one, so the records that mirror a feed hold few nulls. */
    static final JsonMapper MAPPER = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
            .withConfigOverride(
                    List.class, list -> list.setNullHandling(JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.SKIP)))
            .withConfigOverride(
                    String.class, text -> text.setNullHandling(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)))
            .build();

    /** One entry of a feed. */
    interface Entry {
        /** What to call it when it is skipped: its CVE id if it has one, else empty. */
        String label();
    }

    private FeedJson() {}

    /** Reads the array that is the whole document, or that is under {@code field} of it. Returns its length. */
    static <T extends Entry> int array(InputStream in, String field, Class<T> type, Load load, Consumer<T> action) {
        try (JsonParser json = MAPPER.createParser(in)) {
            if (json.nextToken() == JsonToken.START_ARRAY) {
                return entries(json, type, load, action);
            }
            int count = -1;
            while (json.nextToken() == JsonToken.PROPERTY_NAME) {
                boolean wanted = json.currentName().equals(field);
                if (json.nextToken() == JsonToken.START_ARRAY && wanted) {
                    count = entries(json, type, load, action);
                }
                json.skipChildren();
            }
            if (count < 0) {
                throw new InputException("it has no '" + field + "' list");
            }
            return count;
        }
    }

    /** Reads the values of the object that is the whole document. */
    static <T extends Entry> void values(InputStream in, Class<T> type, Load load, Consumer<T> action) {
        try (JsonParser json = MAPPER.createParser(in)) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                throw new InputException("it is not a JSON object");
            }
            entries(json, type, load, action);
        }
    }

    /** Reads one document, or one on each line. */
    static <T extends Entry> void documents(InputStream in, Class<T> type, Load load, Consumer<T> action) {
        try (JsonParser json = MAPPER.createParser(in)) {
            entries(json, type, load, action);
        }
    }

    private static <T extends Entry> int entries(JsonParser json, Class<T> type, Load load, Consumer<T> action) {
        ObjectReader reader = MAPPER.readerFor(type);
        TokenStreamContext parent = json.streamReadContext();
        int count = 0;
        for (JsonToken token = json.nextToken(); token != null && !token.isStructEnd(); token = json.nextToken()) {
            if (token == JsonToken.PROPERTY_NAME) {
                continue;
            }
            count++;
            T entry = null;
            try {
                entry = reader.readValue(json);
                if (entry == null) {
                    throw new InputException("it is null");
                }
                action.accept(entry);
            } catch (DatabindException e) {
                if (e.getCause() instanceof JacksonException broken) {
                    throw broken;
                }
                load.skip("entry " + count, "unexpected content in " + path(e));
                while (json.streamReadContext() != parent && json.nextToken() != null) {
                    json.skipChildren();
                }
            } catch (InputException | DateTimeException e) {
                String label = entry == null ? "" : entry.label();
                load.skip(label.isEmpty() ? "entry " + count : label, String.valueOf(e.getMessage()));
            }
        }
        return count;
    }

    private static String path(DatabindException mismatch) {
        return mismatch.getPath().stream()
                .map(step -> step.getPropertyName())
                .filter(Objects::nonNull)
                .collect(Collectors.joining(".", "'", "'"));
    }
}
