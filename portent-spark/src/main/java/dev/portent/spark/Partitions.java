package dev.portent.spark;

import java.io.Serializable;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** Asks the core's questions of each partition. */
final class Partitions {
    /** Names what a partition's rows leave unused. */
    interface Unused extends Serializable {
        List<String> in(Iterator<Row> rows);
    }

    private Partitions() {}

    static <T> Stream<T> stream(Iterator<T> rows) {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(rows, Spliterator.ORDERED), false);
    }

    /** Each once, for {@link PlaceColumns#asset}. */
    static Dataset<Row> assets(Dataset<Row> places) {
        return places.select("asset", "asset_ids").distinct();
    }

    static List<String> unusedEverywhere(Dataset<Row> rows, Unused unused) {
        return List.copyOf(rows.javaRDD()
                .mapPartitions(
                        part -> List.of(new LinkedHashSet<>(unused.in(part))).iterator())
                .fold(new LinkedHashSet<>(unused.in(Collections.emptyIterator())), (left, more) -> {
                    left.retainAll(more);
                    return left;
                }));
    }
}
