package dev.portent.report;

import dev.portent.input.Node;
import dev.portent.input.Xml;
import dev.portent.task.InputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A CycloneDX document's components and vulnerabilities, which its JSON and its XML lay out alike. */
final class CycloneDx {
    static final String NAME = "CycloneDX";

    private static final Set<String> CLOSED =
            Set.of("not_affected", "false_positive", "resolved", "resolved_with_pedigree");

    /** @param ruled whether the analysis is about these versions */
    private record Target(String ref, List<String> versions, boolean ruled) {}

    private record Entry(
            Advisory advisory, List<Target> targets, String fixed, String remedy, Node analysis, String updated) {}

    private final Map<String, Component> components = new HashMap<>();
    private final List<Entry> entries = new ArrayList<>();
    private Node metadata = Node.MISSING;

    static void readXml(Xml xml, Scan scan) {
        CycloneDx bom = new CycloneDx();
        boolean listsVulnerabilities = false;
        while (xml.next()) {
            switch (xml.name()) {
                case "metadata" -> bom.metadata(Node.of(xml.element()));
                case "component", "service" -> bom.component(Node.of(xml.element()));
                case "vulnerability" -> bom.vulnerability(Node.of(xml.element()), null);
                case "vulnerabilities" -> listsVulnerabilities = true;
                default -> {}
            }
        }
        bom.emit(listsVulnerabilities, scan);
    }

    void metadata(Node node) {
        metadata = node;
        if (node.has("component")) {
            component(node.get("component"));
        }
    }

    void component(Node node) {
        String ref = node.has("bom-ref") ? node.text("bom-ref") : "#" + components.size();
        String id = node.has("purl") ? node.text("purl") : node.text("bom-ref");
        String scope = node.text("group").startsWith("@") ? node.text("group") + "/" : "";
        components.put(ref, Component.of(scope + node.text("name"), node.text("version"), id));
        node.items("components").forEach(this::component);
        // Before version 1.4, an extension put vulnerabilities inside their component.
        node.items("vulnerabilities").forEach(found -> vulnerability(found, ref));
    }

    void vulnerability(Node found, @Nullable String inside) {
        List<Target> targets = new ArrayList<>();
        boolean closed = CLOSED.contains(found.text("analysis", "state").toLowerCase(Locale.ROOT));
        for (Node target : found.items("affects")) {
            List<String> unaffected = versions(target, true);
            List<String> others = versions(target, false);
            // Where some versions are said to be unaffected, an analysis that clears the product clears only those.
            boolean split = closed && !unaffected.isEmpty();
            targets.add(new Target(target.text("ref"), split ? unaffected : others, true));
            if (split && !others.isEmpty()) {
                targets.add(new Target(target.text("ref"), others, false));
            }
        }
        if (targets.isEmpty()) {
            targets.add(new Target(inside != null ? inside : found.text("ref"), List.of(), true));
        }
        String fixed = found.items("properties").stream()
                .filter(property -> property.text("name").equals("grype:fixed_versions"))
                .map(property -> property.text("value") + property.text())
                .collect(Collectors.joining(" "));
        entries.add(new Entry(
                advisory(found),
                targets,
                fixed,
                found.text("recommendation"),
                found.get("analysis"),
                found.text("updated")));
    }

    void emit(boolean listsVulnerabilities, Scan scan) {
        if (entries.isEmpty() && !madeBy("grype", metadata.get("tools"))) {
            // Trivy writes an empty list whether or not it was asked to look for vulnerabilities.
            if (listsVulnerabilities && madeBy("trivy", metadata.get("tools"))) {
                throw new InputException(scan.name() + " is an SBOM from Trivy with no scan in it, or a clean scan:"
                        + " its CycloneDX output does not say which. Use 'trivy --format json'");
            }
            if (!listsVulnerabilities) {
                throw scan.onlyInventory(NAME);
            }
        }
        Node subject = metadata.get("component");
        Asset asset = Asset.of(
                subject.text("name"),
                subject.text("purl"),
                subject.has("version") ? subject.text("name") + ":" + subject.text("version") : "");
        for (Entry entry : entries) {
            Verdict verdict = verdict(entry, scan);
            for (Target target : entry.targets()) {
                for (Component component : resolve(target)) {
                    scan.add(entry.advisory(), asset, cured(component, entry), target.ruled() ? verdict : null);
                }
            }
        }
    }

    private static List<String> versions(Node target, boolean unaffected) {
        return target.items("versions").stream()
                .filter(version -> version.text("status").equals("unaffected") == unaffected)
                .map(version -> version.anyText("version", "range"))
                .toList();
    }

    private static Advisory advisory(Node found) {
        AdvisoryBuilder advisory = new AdvisoryBuilder(NAME, found.text("id"))
                .aliases(found.get("references").texts("id"))
                .text(found.anyText("description", "detail"))
                .cwes(found.get("cwes").texts())
                .links(found.get("advisories").texts("url"))
                .links(found.get("advisories").texts());
        for (String method : List.of("CVSSv3", "CVSSv4", "CVSSv2")) {
            for (Node rating : found.items("ratings")) {
                advisory.severity(rating.text("severity"));
                if (rating.text("method").startsWith(method)) {
                    advisory.cvss(rating.text("score") + rating.text("score", "base"), rating.text("vector"));
                }
            }
        }
        return advisory.build();
    }

    private @Nullable Verdict verdict(Entry entry, Scan scan) {
        Node analysis = entry.analysis();
        String state = analysis.text("state").toLowerCase(Locale.ROOT);
        return state.isEmpty()
                ? null
                : new Verdict(
                        state,
                        CLOSED.contains(state),
                        analysis.anyText("justification", "detail"),
                        scan.name(),
                        Verdict.time(
                                scan.name(),
                                analysis.anyText("lastUpdated", "firstIssued"),
                                metadata.text("timestamp"),
                                entry.updated()));
    }

    private List<Component> resolve(Target target) {
        String ref = target.ref();
        if (ref.startsWith("urn:cdx:") && ref.contains("#")) {
            ref = ref.substring(ref.indexOf('#') + 1);
            ref = ref.startsWith("pkg:") && ref.contains("@")
                    ? ref
                    : ref.replace("%3A", ":").replace("%2F", "/").replace("%40", "@");
        }
        Component known = components.containsKey(ref) ? components.get(ref) : Component.of("", "", ref);
        if (target.versions().isEmpty() || !known.version().isEmpty()) {
            return target.ruled() ? List.of(known) : List.of();
        }
        return target.versions().stream()
                .map(version -> Component.of(known.name(), version, known.id()))
                .toList();
    }

    /** Trivy gives the fix only as advice such as "Upgrade libc6 to version 2.36-9; Upgrade libc-bin to ...". */
    private static Component cured(Component component, Entry entry) {
        String lead = "Upgrade " + component.name() + " to version ";
        int start = entry.remedy().indexOf(lead);
        return start < 0
                ? component.fixedIn(entry.fixed()).curedBy("", entry.remedy())
                : component.fixedIn(
                        entry.remedy().substring(start + lead.length()).replaceFirst("(?s);.*", ""));
    }

    private static boolean madeBy(String tool, Node tools) {
        return tools.text("name").equalsIgnoreCase(tool)
                || (tools.has("components") ? tools.items("components") : tools.items())
                        .stream().anyMatch(item -> item.text("name").equalsIgnoreCase(tool));
    }
}
