package dev.portent.feed;

import dev.portent.feed.FlawBuilder.Affected;
import dev.portent.feed.FlawBuilder.Link;
import dev.portent.feed.FlawBuilder.Score;
import dev.portent.feed.FlawBuilder.Text;
import dev.portent.store.Load;
import dev.portent.store.Publisher;
import dev.portent.task.InputException;
import dev.portent.vuln.CveId;
import dev.portent.vuln.CveRecord;
import dev.portent.vuln.Flaw;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** NVD's 2.0 schema, which its yearly files and its API share. */
final class NvdFeed implements Feed {
    private record Item(@Nullable Cve cve) implements FeedJson.Entry {
        @Override
        public String label() {
            return cve == null ? "" : cve.id();
        }
    }

    private record Cve(
            String id,
            String published,
            String lastModified,
            String vulnStatus,
            List<Text> descriptions,
            @Nullable Metrics metrics,
            List<Problem> weaknesses,
            List<Statement> affected,
            List<Configuration> configurations,
            List<Link> references) {}

    private record Metrics(
            List<Metric> cvssMetricV31,
            List<Metric> cvssMetricV30,
            List<Metric> cvssMetricV40,
            List<Metric> cvssMetricV2) {}

    private record Metric(String type, @Nullable Score cvssData) {}

    private record Problem(String type, List<Text> description) {}

    private record Statement(List<Affected> affectedData) {}

    private record Configuration(List<Node> nodes) {}

    private record Node(List<Match> cpeMatch) {}

    private record Match(
            boolean vulnerable,
            String criteria,
            String versionStartIncluding,
            String versionStartExcluding,
            String versionEndIncluding,
            String versionEndExcluding) {}

    private final String name;

    NvdFeed(String name) {
        this.name = name;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean cumulative() {
        return true;
    }

    @Override
    public void read(FeedFiles files, Load load) {
        files.forEachInParallel(
                List.of(".json"),
                (file, in) -> FeedJson.array(in, "vulnerabilities", Item.class, load, item -> add(item.cve(), load)));
    }

    private static void add(@Nullable Cve cve, Load load) {
        if (cve == null) {
            throw new InputException("it has no 'cve'");
        }
        Flaw flaw = flaw(cve);
        Instant modified = Timestamps.instant(cve.lastModified().isEmpty() ? cve.published() : cve.lastModified());
        boolean rejected = cve.vulnStatus().equalsIgnoreCase("Rejected")
                || flaw.text().startsWith("** REJECT **")
                || flaw.text().startsWith("Rejected reason:");
        LocalDate modifiedDay = LocalDate.ofInstant(modified, ZoneOffset.UTC);
        load.record(
                Publisher.NVD,
                new CveRecord(CveId.of(cve.id()), Timestamps.day(cve.published()), modifiedDay, rejected, flaw),
                modified);
    }

    private static Flaw flaw(Cve cve) {
        FlawBuilder flaw = new FlawBuilder();
        flaw.describe(cve.descriptions());
        Metrics metrics = cve.metrics();
        if (metrics != null) {
            for (List<Metric> version : List.of(
                    metrics.cvssMetricV31(),
                    metrics.cvssMetricV30(),
                    metrics.cvssMetricV40(),
                    metrics.cvssMetricV2())) {
                primaryFirst(version, Metric::type).forEach(metric -> flaw.score(metric.cvssData()));
            }
        }
        for (Problem problem : primaryFirst(cve.weaknesses(), Problem::type)) {
            problem.description().forEach(cwe -> flaw.weakness(cwe.value()));
        }
        cve.affected().forEach(statement -> statement.affectedData().forEach(flaw::affected));
        for (Configuration configuration : cve.configurations()) {
            configuration.nodes().forEach(node -> node.cpeMatch().forEach(match -> add(match, flaw)));
        }
        cve.references().forEach(flaw::link);
        return flaw.build();
    }

    private static void add(Match match, FlawBuilder flaw) {
        if (match.vulnerable()) {
            flaw.cpe(
                    match.criteria(),
                    match.versionStartIncluding().isEmpty()
                            ? match.versionStartExcluding()
                            : match.versionStartIncluding(),
                    match.versionEndIncluding().isEmpty() ? match.versionEndExcluding() : match.versionEndIncluding());
        }
    }

    private static <T> List<T> primaryFirst(List<T> items, Function<T, String> type) {
        if (items.size() > 1) {
            items.sort(Comparator.comparing(item -> !type.apply(item).equals("Primary")));
        }
        return items;
    }
}
