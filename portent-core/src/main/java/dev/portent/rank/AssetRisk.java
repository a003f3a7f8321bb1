package dev.portent.rank;

import dev.portent.report.Asset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A host, image or project, and what its open findings add up to.
 *
 * @param name empty for the findings whose report names no asset
 * @param worst the ids of its first few findings, in rank order
 */
public record AssetRisk(String name, AssetWeights.Weight weight, Exposure exposure, List<String> worst) {
    public static final int WORST = 3;

    /** Those with a malicious package first, then by priority. */
    public static final Comparator<AssetRisk> ORDER = Comparator.<AssetRisk, Boolean>comparing(
                    asset -> asset.exposure.malicious() == 0)
            .thenComparingDouble(asset -> -asset.priority())
            .thenComparingInt(asset -> -asset.exposure.findings())
            .thenComparing(AssetRisk::name);

    /** Its expected attacks, times its weight. */
    public double priority() {
        return (exposure.attacked() + exposure.forecast()) * weight.value();
    }

    /** Groups findings, given in rank order, by asset, the most pressing first. */
    public static List<AssetRisk> rank(List<Finding> findings, AssetWeights weights) {
        Map<String, Group> groups = new HashMap<>();
        for (int i = 0; i < findings.size(); i++) {
            Finding finding = findings.get(i);
            Exposure exposure = Exposure.of(finding);
            for (Place place : finding.affected()) {
                groups.computeIfAbsent(place.asset().name(), unused -> new Group(place.asset()))
                        .add(i, finding.id(), exposure);
            }
        }
        return groups.values().stream()
                .map(group -> new AssetRisk(
                        group.asset.name(), weights.of(group.asset), group.exposure, List.copyOf(group.worst)))
                .sorted(ORDER)
                .toList();
    }

    private static final class Group {
        private final Asset asset;
        private final List<String> worst = new ArrayList<>(WORST);
        private Exposure exposure = Exposure.NONE;
        private int lastRank = -1;

        Group(Asset asset) {
            this.asset = asset;
        }

        void add(int rank, String id, Exposure more) {
            if (rank != lastRank) {
                lastRank = rank;
                exposure = exposure.plus(more);
                if (worst.size() < WORST) {
                    worst.add(id);
                }
            }
        }
    }
}
