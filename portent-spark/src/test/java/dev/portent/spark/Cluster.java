package dev.portent.spark;

import java.nio.file.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.sql.SparkSession;

/** A master and two executor processes, all on loopback, which every test shares. */
final class Cluster {
    private static SparkSession session;

    private Cluster() {}

    static synchronized SparkSession spark() {
        if (session == null) {
            Path.of(System.getenv("SPARK_HOME"), "jars").toFile().mkdirs();
            SparkConf settings = new SparkConf()
                    .setMaster("local-cluster[2,1,1536]")
                    .setAppName("portent-test")
                    .set("spark.ui.enabled", "false")
                    .set("spark.driver.host", "127.0.0.1")
                    .set("spark.driver.bindAddress", "127.0.0.1")
                    .set("spark.executor.memory", "1536m")
                    .set("spark.executor.extraClassPath", System.getProperty("java.class.path"))
                    .set(
                            "spark.executor.extraJavaOptions",
                            "-XX:+UseSerialGC " + (Estate.LARGE ? "" : "-XX:TieredStopAtLevel=1"))
                    .set("spark.scheduler.minRegisteredResourcesRatio", "1")
                    .set("spark.scheduler.maxRegisteredResourcesWaitingTime", "180s")
                    .set("spark.cores.max", "2")
                    .set("spark.locality.wait", "0")
                    .set("spark.sql.shuffle.partitions", Estate.LARGE ? "32" : "2")
                    .set(
                            "spark.sql.warehouse.dir",
                            Path.of("target", "warehouse").toUri().toString());
            session = SparkSession.builder().config(settings).getOrCreate();
        }
        return session;
    }

    /** The driver is listed among them. */
    static int executors() {
        return spark().sparkContext().statusTracker().getExecutorInfos().length - 1;
    }
}
