package dev.portent.feed;

import dev.portent.store.Load;
import dev.portent.vuln.CveId;
import dev.portent.vuln.Evidence;
import dev.portent.vuln.EvidenceKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Evidence as {@code cve,source,kind,date}: a dated history, or a team's own sightings. */
final class SightingsFeed implements Feed {
    @Override
    public String name() {
        return "evidence";
    }

    @Override
    public boolean cumulative() {
        return true;
    }

    @Override
    public void read(FeedFiles files, Load load) {
        files.forEach(List.of(".csv"), (name, in) -> {
            List<Evidence> stated = new ArrayList<>();
            FeedCsv.rows(
                    in,
                    List.of("cve", "source", "kind", "date"),
                    load,
                    row -> stated.add(new Evidence(
                            CveId.of(row.get(0)),
                            row.get(1),
                            EvidenceKind.valueOf(row.get(2).toUpperCase(Locale.ROOT)),
                            Timestamps.day(row.get(3)))));
            load.replaceSightings(name, stated);
        });
    }
}
