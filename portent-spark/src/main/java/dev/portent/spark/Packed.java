package dev.portent.spark;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** One of the core's records on its way between processes. Neither of Spark's serializers can carry them as they are. */
final class Packed<T> implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final JsonMapper JSON = new JsonMapper();

    /** By name, since Kryo cannot write even the class of a record. */
    private final String type;

    private final String json;
    private transient volatile @Nullable T value;

    Packed(Class<T> type, String json) {
        this.type = type.getName();
        this.json = json;
    }

    static <T> Packed<T> of(Class<T> type, T value) {
        return new Packed<>(type, json(value));
    }

    static String json(Object value) {
        return JSON.writeValueAsString(value);
    }

    T get() {
        T known = value;
        if (known == null) {
            known = JSON.readValue(json, type());
            value = known;
        }
        return known;
    }

    @SuppressWarnings("unchecked")
    private Class<T> type() {
        try {
            return (Class<T>) Class.forName(type);
        } catch (ClassNotFoundException otherJar) {
            throw new IllegalStateException(otherJar);
        }
    }
}
