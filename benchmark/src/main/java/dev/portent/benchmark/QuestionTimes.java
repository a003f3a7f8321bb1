package dev.portent.benchmark;

import dev.portent.benchmark.Peers.Peer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The other commands that answer a question. */
final class QuestionTimes {
    private static final int MILLION = 1_000_000;
    private static final String PEER_LAWS = "pareto,lognormal,loglogistic2,gev,gpd,cauchy";

    private QuestionTimes() {}

    static void questions(Bench bench) throws IOException, InterruptedException {
        Inputs inputs = new Inputs(bench.workspace());
        Path starter = bench.workspace().starter();
        Path synced = bench.workspace().trained(1);
        String cve = inputs.cves().get(0);
        bench.brief("`explain`, a CVE", starter, "explain", cve);
        bench.brief("the same with a synced home", synced, "explain", cve);
        bench.brief("`explain`, a draft", starter, "explain", "--text", Inputs.DRAFT);
        bench.brief("`technique T1190`", starter, "technique", "T1190");
        bench.brief(
                "`technique --evaluate`, 10,000 incidents",
                starter,
                "technique",
                "--evaluate",
                inputs.incidents(10_000));
        bench.brief("`cvss`, a vector", starter, "cvss", Inputs.VECTOR);
        bench.brief("`lifecycle`, the model's fits", starter, "lifecycle");
        bench.results().add("`lifecycle`, fitted to the store", lifecycle(bench, synced), "");
        bench.brief("`export`, every forecast", starter, "export");
        bench.brief("`status` of a synced home", synced, "status");
    }

    static void fit(Bench bench) throws IOException, InterruptedException {
        Inputs inputs = new Inputs(bench.workspace());
        Path home = bench.workspace().starter();
        if (Files.exists(bench.peers().sample())) {
            Usage usage = bench.runner()
                    .median(Launch.portent(
                            home, "fit", bench.peers().sample(), "--laws", PEER_LAWS, "--replicas", 999));
            bench.results()
                    .add(
                            "`fit`, the peer's 1,917 rows, six laws, 999 replicas",
                            usage,
                            bench.peers().beside(Peer.FIT, usage));
        }
        bench.once("`fit`, 2,000 rows, the defaults", home, "fit", inputs.durations(2000));
        Usage million = bench.runner()
                .median(Launch.portent(home, "fit", inputs.durations(MILLION), "--replicas", 0)
                        .withHeap("1g"));
        bench.results().add("`fit`, 1 million rows, no bootstrap, 1 GB heap", million, "");
        Usage ten = bench.runner()
                .once(Launch.portent(home, "fit", inputs.durations(10 * MILLION), "--replicas", 0)
                        .withHeap("1g"));
        bench.results()
                .add(
                        "`fit`, 10 million rows, no bootstrap, 1 GB heap",
                        ten,
                        ten.growthOver(million.cpu(), MILLION, 10));
    }

    static void largeStore(Bench bench) throws IOException, InterruptedException {
        Inputs inputs = new Inputs(bench.workspace());
        Path home = bench.workspace().trained(bench.times());
        String store = ", " + bench.times() + " mirrors";
        bench.brief("`rank`, 300 Trivy findings" + store, home, "rank", inputs.trivy(300));
        bench.brief("`explain`, a CVE" + store, home, "explain", inputs.cves().get(0));
        bench.results().add("`lifecycle`, fitted to the store" + store, lifecycle(bench, home), "");
    }

    private static Usage lifecycle(Bench bench, Path home) throws IOException, InterruptedException {
        return bench.runner().once(Launch.portent(home, "lifecycle", "exploit", "--severity", "high,critical"));
    }
}
