package dev.portent.spark;

import dev.portent.rank.Sort;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to rank an estate. Start from {@link #DEFAULT}. The files are read on the driver.
 *
 * @param vex OpenVEX or CycloneDX documents
 * @param assets a table of asset, criticality and internet
 */
public record FleetOptions(
        Sort sort, List<Path> vex, @Nullable Path assets) {
    public static final FleetOptions DEFAULT = new FleetOptions(Sort.ATTACK, List.of(), null);

    public FleetOptions sortedBy(Sort order) {
        return new FleetOptions(order, vex, assets);
    }

    public FleetOptions withVex(List<Path> documents) {
        return new FleetOptions(sort, List.copyOf(documents), assets);
    }

    public FleetOptions withAssets(Path table) {
        return new FleetOptions(sort, vex, table);
    }
}
