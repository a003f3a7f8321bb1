/** Ranks an estate on Apache Spark, with the core's own readers and ranking. Start at {@link dev.portent.spark.FleetRanker}. */
package dev.portent.spark;
