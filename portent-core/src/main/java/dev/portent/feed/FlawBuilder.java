package dev.portent.feed;

import dev.portent.vuln.Cvss;
import dev.portent.vuln.Flaw;
import dev.portent.vuln.Product;
import dev.portent.vuln.Reference;
import dev.portent.vuln.VersionOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gathers a {@link Flaw} from the parts that NVD's and the CVE List's records have in common. */
final class FlawBuilder {
    private static final Set<String> PLACEHOLDERS = Set.of("", "n/a", "na", "-", "*", "unknown", "unspecified");
    private static final Pattern COMMA = Pattern.compile(",");
    private static final Pattern OPERATOR = Pattern.compile("^[<>=\\s]+");
    private static final int MAX_VERSION_LENGTH = 64;

    record Text(String lang, String value) {}

    record Score(@Nullable Double baseScore, String vectorString) {}

    record Link(String url, List<String> tags) {}

    record Affected(String vendor, String product, String packageName, List<Version> versions, List<String> cpes) {}

    record Version(String version, String status, String lessThan, String lessThanOrEqual, String versionType) {}

    private record Name(String vendor, String product) {}

    private static final class Range {
        @Nullable
        String first;

        @Nullable
        String last;

        void include(String version) {
            if (!isVersion(version) || version.equals(last)) {
                return;
            }
            if (last == null || VersionOrder.INSTANCE.compare(version, last) > 0) {
                last = version;
            }
        }

        /** A version, or bounds as GitHub writes them: {@code >= 1.0, < 1.4}. */
        void span(String bounds) {
            for (String bound : COMMA.split(bounds, -1)) {
                String version = OPERATOR.matcher(bound).replaceFirst("").strip();
                if (bound.strip().startsWith("<")) {
                    include(version);
                } else {
                    startAt(version);
                }
            }
        }

        void startAt(String version) {
            if (isVersion(version) && (first == null || VersionOrder.INSTANCE.compare(version, first) < 0)) {
                first = version;
            }
            include(version);
        }
    }

    private final Set<Integer> cwes = new LinkedHashSet<>();
    private final Map<Name, Range> products = new LinkedHashMap<>();
    private final Map<String, Reference> references = new LinkedHashMap<>();
    private final List<String> cpes = new ArrayList<>();
    private String text = "";
    private @Nullable Cvss cvss;

    /** Keeps the first English one. */
    void describe(List<Text> descriptions) {
        for (Text description : descriptions) {
            if (text.isEmpty() && description.lang().regionMatches(true, 0, "en", 0, 2)) {
                text = description.value().strip();
            }
        }
    }

    /** Keeps the first valid one. */
    void score(@Nullable Score score) {
        if (cvss == null
                && score != null
                && score.baseScore() != null
                && score.baseScore() >= 0
                && score.baseScore() <= 10) {
            cvss = new Cvss(score.baseScore(), score.vectorString().isEmpty() ? null : score.vectorString());
        }
    }

    /** Ignores placeholders such as {@code NVD-CWE-noinfo}. */
    void weakness(String id) {
        if (id.startsWith("CWE-")
                && id.length() > 4
                && id.length() < 10
                && id.chars().skip(4).allMatch(digit -> digit >= '0' && digit <= '9')) {
            cwes.add(Integer.parseInt(id.substring(4)));
        }
    }

    void link(Link link) {
        boolean patch = false;
        boolean exploit = false;
        for (String tag : link.tags()) {
            patch |= tag.equalsIgnoreCase("patch");
            exploit |= tag.equalsIgnoreCase("exploit");
        }
        if (!link.url().isEmpty()) {
            references.merge(
                    link.url(),
                    new Reference(link.url(), patch, exploit),
                    (a, b) -> new Reference(a.url(), a.patch() || b.patch(), a.exploit() || b.exploit()));
        }
    }

    void affected(Affected affected) {
        cpes.addAll(affected.cpes());
        String product =
                named(affected.product()).isEmpty() ? named(affected.packageName()) : named(affected.product());
        if (product.isEmpty()) {
            return;
        }
        Range range = range(named(affected.vendor()), product);
        for (Version version : affected.versions()) {
            if (version.status().equals("affected") && !version.versionType().equals("git")) {
                range.span(version.version().strip());
                range.include(version.lessThan().strip());
                range.include(version.lessThanOrEqual().strip());
            }
        }
    }

    /** Adds a CPE 2.3 name, with the bounds of its match; an absent bound is empty. */
    void cpe(String cpe, String start, String end) {
        String[] fields = {"", "", "", "", "", ""};
        int from = 0;
        for (int field = 0; field < fields.length && from < cpe.length(); field++) {
            int to = from;
            while (to < cpe.length() && cpe.charAt(to) != ':') {
                to += cpe.charAt(to) == '\\' ? 2 : 1;
            }
            if (field >= 3) {
                fields[field] = cpe.substring(from, Math.min(to, cpe.length())).replace("\\", "");
            }
            from = to + 1;
        }
        if (!named(fields[4]).isEmpty()) {
            Range range = range(named(fields[3]), fields[4]);
            range.startAt(fields[5]);
            range.startAt(start);
            range.include(end);
        }
    }

    Flaw build() {
        cpes.stream().filter(cpe -> cpe.startsWith("cpe:2.3:")).forEach(cpe -> cpe(cpe, "", ""));
        List<Product> named = new ArrayList<>(products.size());
        products.forEach(
                (name, range) -> named.add(new Product(name.vendor(), name.product(), range.first, range.last)));
        return new Flaw(text, cvss, List.copyOf(cwes), named, List.copyOf(references.values()));
    }

    private Range range(String vendor, String product) {
        return products.computeIfAbsent(new Name(vendor, product), name -> new Range());
    }

    private static String named(String name) {
        String stripped = name.strip();
        return PLACEHOLDERS.contains(stripped.toLowerCase(Locale.ROOT)) ? "" : stripped;
    }

    /** CNAs write 0 for "since the beginning", and sometimes a sentence. */
    private static boolean isVersion(String text) {
        if (text.length() <= MAX_VERSION_LENGTH && !text.equals("0")) {
            for (int i = 0; i < text.length(); i++) {
                if (Character.isDigit(text.charAt(i))) {
                    return true;
                }
            }
        }
        return false;
    }
}
