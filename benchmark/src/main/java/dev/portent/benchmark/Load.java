package dev.portent.benchmark;

import dev.portent.benchmark.Server.Request;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Clients that each send their next request as soon as the last is answered. */
record Load(int clients, Duration length, IntFunction<Request> requests) {
    /** @param usage the median latency, and the server's CPU time for one request */
    record Outcome(Usage usage, int requests, double perSecond, double p99) {}

    Outcome on(Server server) throws IOException {
        AtomicInteger next = new AtomicInteger();
        double cpu = server.cpuSeconds();
        long start = System.nanoTime();
        List<CompletableFuture<DoubleStream>> running = IntStream.range(0, clients)
                .mapToObj(client -> CompletableFuture.supplyAsync(
                        () -> latencies(server, next, start + length.toNanos()), task -> new Thread(task).start()))
                .toList();
        double[] all = running.stream().flatMapToDouble(CompletableFuture::join).toArray();
        double seconds = (System.nanoTime() - start) / 1e9;
        Arrays.sort(all);
        return new Outcome(
                new Usage(all[all.length / 2], (server.cpuSeconds() - cpu) / all.length, server.peakKilobytes()),
                all.length,
                all.length / seconds,
                all[(int) (all.length * 0.99)]);
    }

    private DoubleStream latencies(Server server, AtomicInteger next, long end) {
        DoubleStream.Builder latencies = DoubleStream.builder();
        do {
            Request request = requests.apply(next.getAndIncrement());
            long start = System.nanoTime();
            server.send(request);
            latencies.add((System.nanoTime() - start) / 1e9);
        } while (System.nanoTime() < end);
        return latencies.build();
    }
}
