package dev.portent.spark;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.storage.StorageLevel;

/** What one ranking keeps on the executors. It goes to their disks, which leaves their memory to the shuffles. */
final class Caches implements AutoCloseable {
    private final Deque<Runnable> releases = new ConcurrentLinkedDeque<>();

    Dataset<Row> keep(Dataset<Row> rows) {
        releases.push(() -> rows.unpersist(true));
        return rows.persist(StorageLevel.DISK_ONLY());
    }

    <T> JavaRDD<T> keep(JavaRDD<T> items) {
        releases.push(() -> items.unpersist(true));
        return items.persist(StorageLevel.DISK_ONLY());
    }

    /** Waits for the executors, which would otherwise log a warning for each block if Spark stops next. */
    @Override
    public void close() {
        while (!releases.isEmpty()) {
            releases.pop().run();
        }
    }
}
