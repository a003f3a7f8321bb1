package dev.portent.benchmark;

import dev.portent.benchmark.Peers.Peer;
import java.io.IOException;
import java.nio.file.Path;

/** The Java library, each call in a process of its own so that its memory is its own. */
final class LibraryTimes {
    private LibraryTimes() {}

    static void calls(Bench bench) throws IOException, InterruptedException {
        Inputs inputs = new Inputs(bench.workspace());
        Path cves = inputs.cveFile();
        add(bench, "rank 300 findings", LibraryCall.RANK, inputs.trivy(300));
        add(bench, "rank 1 million CSV rows", LibraryCall.RANK, inputs.estate(1_000_000));
        add(bench, "assess 20,000 CVEs", LibraryCall.ASSESS, cves);
        add(bench, "explain a CVE", LibraryCall.EXPLAIN, cves);
        add(bench, "explain a draft", LibraryCall.DRAFT, cves);
        add(bench, "a technique's weaknesses", LibraryCall.TECHNIQUE, cves);
        add(bench, "score a CVSS vector", LibraryCall.CVSS, cves);
        add(bench, "fit 2,000 rows, no bootstrap", LibraryCall.FIT, inputs.durations(2000));
    }

    static void numerics(Bench bench) throws IOException, InterruptedException {
        Path texts = bench.workspace().mirror().resolve("nvd/nvdcve-2.0-2024.json.gz");
        Usage embed = time(bench, LibraryCall.EMBED, texts);
        bench.results()
                .add("Library: embed 1,000 descriptions", embed, bench.peers().beside(Peer.EMBED, embed));
        Usage dropout = time(bench, LibraryCall.DROPOUT, texts);
        bench.results()
                .add(
                        "Library: 50 dropout passes over 20,000 rows",
                        dropout,
                        bench.peers().beside(Peer.DROPOUT, dropout));
    }

    private static void add(Bench bench, String label, LibraryCall call, Path input)
            throws IOException, InterruptedException {
        bench.results().add("Library: " + label, time(bench, call, input), "");
    }

    private static Usage time(Bench bench, LibraryCall call, Path input) throws IOException, InterruptedException {
        Runner.Answer answer = bench.runner()
                .ask(Launch.of(
                        Path.of(System.getProperty("java.home"), "bin", "java"),
                        "-XX:+UseParallelGC",
                        "-Xmx1g",
                        "-Dportent.root=" + Benchmark.ROOT,
                        "-cp",
                        System.getProperty("java.class.path"),
                        LibraryCall.class.getName(),
                        call,
                        bench.workspace().trained(1),
                        input));
        double[] each = Runner.numbers(answer.output());
        return new Usage(each[0], each[1], answer.usage().peakKilobytes());
    }
}
