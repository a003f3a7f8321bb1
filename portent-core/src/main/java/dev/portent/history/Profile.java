package dev.portent.history;

import dev.portent.vuln.CveId;
import dev.portent.vuln.Cvss;
import dev.portent.vuln.Flaw;
import dev.portent.vuln.Product;
import dev.portent.vuln.Reference;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The timeless, hindsight-free view of a flaw that history and features work on.
 *
 * @param cvss NaN when unknown
 * @param vector the CVSS 3 or 4 vector, else empty; only a label for the text model, since new records lack it
 * @param cwe the primary CWE, else 0
 * @param taggedExploit whether a reference is tagged as an exploit; tags have no date, so this is never a feature
 * @param keys the groups that it belongs to, by {@link Facet}
 * @param version the last affected version of its first product
 */
public record Profile(
        String text,
        float cvss,
        String vector,
        int cwe,
        int products,
        boolean patched,
        boolean taggedExploit,
        int[][] keys,
        @Nullable String version) {
    private static final int MOST_PRODUCTS = 3;
    private static final int MOST_WEAKNESSES = 2;
    /** Later references are often added after exploitation. */
    private static final int MOST_HOSTS = 3;

    private static final int MOST_NAMES = 8;

    /** Descriptions name the product near their start. */
    private static final int OPENING = 160;

    private static final int MOST_TEXT = 4000;
    private static final Set<String> NO_VENDOR = Set.of("", "unknown", "n/a", "na", "unspecified");
    private static final Set<String> NO_NAME = Set.of(
            "the",
            "this",
            "there",
            "multiple",
            "certain",
            "improper",
            "incorrect",
            "insufficient",
            "missing",
            "cross",
            "site",
            "scripting",
            "vulnerability",
            "inc",
            "ltd",
            "llc",
            "corporation",
            "software",
            "project",
            "for",
            "and",
            "neutralization",
            "input",
            "during",
            "web",
            "page",
            "generation");

    public static Profile of(@Nullable CveId cve, Flaw flaw, WeaknessGraph graph) {
        String text = textOf(flaw);
        List<Product> products = flaw.products().stream().limit(MOST_PRODUCTS).toList();
        List<Integer> cwes = flaw.cwes().stream().limit(MOST_WEAKNESSES).toList();
        WeaknessGraph.Reach reach = graph.reach(cwes.isEmpty() ? -1 : cwes.get(0));
        int[][] keys = new int[Facet.ALL.size()][];
        put(
                keys,
                Facet.VENDOR,
                MOST_PRODUCTS,
                products.stream()
                        .filter(Profile::namesVendor)
                        .map(Product::vendor)
                        .mapToInt(Profile::vendorHash));
        put(keys, Facet.PRODUCT, MOST_PRODUCTS, products.stream().mapToInt(Profile::productHash));
        put(keys, Facet.NAME, MOST_NAMES, names(products, text));
        put(keys, Facet.WEAKNESS, MOST_WEAKNESSES, cwes.stream().mapToInt(cwe -> cwe));
        put(
                keys,
                Facet.HOST,
                MOST_HOSTS,
                flaw.references().stream()
                        .map(reference -> site(reference.url()))
                        .filter(site -> !site.isEmpty() && !Hindsight.isEvidence(site))
                        .mapToInt(Words::hash));
        put(keys, Facet.VENDOR_WEAKNESS, 1, pair(keys, Facet.VENDOR));
        put(keys, Facet.HOST_WEAKNESS, 1, pair(keys, Facet.HOST));
        put(keys, Facet.ID_BLOCK, 1, Stream.ofNullable(cve).mapToInt(id -> Words.join(id.year(), id.number() / 100)));
        put(keys, Facet.ADVISORY, 1, Stream.ofNullable(cve).mapToInt(id -> Words.join(id.year(), id.number() / 10)));
        put(
                keys,
                Facet.PARENT_WEAKNESS,
                MOST_WEAKNESSES,
                cwes.stream().flatMap(cwe -> graph.node(cwe).parents().stream()).mapToInt(cwe -> cwe));
        keys[Facet.ATTACK_PATTERN.ordinal()] = reach.patterns();
        keys[Facet.TECHNIQUE.ordinal()] = reach.techniques();
        Cvss cvss = flaw.cvss();
        String vector = cvss == null ? null : cvss.vector();
        return new Profile(
                text,
                cvss == null ? Float.NaN : (float) cvss.score(),
                vector != null && vector.startsWith("CVSS:") ? vector.intern() : "",
                cwes.isEmpty() ? 0 : cwes.get(0),
                flaw.products().size(),
                flaw.references().stream().anyMatch(Profile::isPatch),
                flaw.references().stream().anyMatch(Reference::exploit),
                keys,
                products.isEmpty() ? null : products.get(0).lastVersion());
    }

    public static String textOf(Flaw flaw) {
        return Hindsight.scrub(flaw.text().substring(0, Math.min(flaw.text().length(), MOST_TEXT)));
    }

    public static boolean namesVendor(Product product) {
        return !NO_VENDOR.contains(product.vendor().toLowerCase(Locale.ROOT));
    }

    public int[] keys(Facet facet) {
        return keys[facet.ordinal()];
    }

    public boolean has(Facet facet) {
        return keys(facet).length > 0;
    }

    /** The same flaw as a poorer record would show it. */
    public Profile without(Set<Facet> facets, boolean severity) {
        int[][] kept = keys.clone();
        facets.forEach(facet -> kept[facet.ordinal()] = new int[0]);
        boolean product = facets.contains(Facet.PRODUCT);
        return new Profile(
                text,
                severity ? Float.NaN : cvss,
                vector,
                cwe,
                product ? 0 : products,
                patched,
                taggedExploit,
                kept,
                product ? null : version);
    }

    private static void put(int[][] keys, Facet facet, int most, IntStream values) {
        keys[facet.ordinal()] = facet.keys(most, values);
    }

    private static IntStream pair(int[][] keys, Facet owner) {
        int[] owners = keys[owner.ordinal()];
        int[] weaknesses = keys[Facet.WEAKNESS.ordinal()];
        return owners.length == 0 || weaknesses.length == 0
                ? IntStream.empty()
                : IntStream.of(Words.join(owners[0], weaknesses[0]));
    }

    /** By first word: a CNA writes "Apache Software Foundation" where a CPE has "apache". */
    private static int vendorHash(String vendor) {
        return Words.hash(firstWord(vendor));
    }

    /** Without a leading vendor name: a CNA writes "Cisco IOS" where a CPE has "ios". */
    private static int productHash(Product product) {
        String vendor = firstWord(product.vendor());
        String name = product.name();
        boolean repeats = name.length() > vendor.length() + 1 && firstWord(name).equalsIgnoreCase(vendor);
        return Words.join(Words.hash(vendor), Words.hash(repeats ? name.substring(vendor.length()) : name));
    }

    private static String firstWord(String name) {
        for (int i = 3; i < name.length(); i++) {
            if (" _,".indexOf(name.charAt(i)) >= 0) {
                return name.substring(0, i);
            }
        }
        return name;
    }

    private static IntStream names(List<Product> products, String text) {
        Stream<String> declared = products.stream()
                .limit(1)
                .flatMap(product -> Words.split(product.vendor() + " " + product.name()).stream());
        Stream<String> proper = Words.split(text.substring(0, Math.min(text.length(), OPENING))).stream()
                .filter(word -> !word.equals(word.toLowerCase(Locale.ROOT)));
        return Stream.concat(declared, proper)
                .filter(word -> word.length() > 2
                        && Character.isLetter(word.charAt(0))
                        && !NO_NAME.contains(word.toLowerCase(Locale.ROOT)))
                .mapToInt(Words::hash);
    }

    /** The host, and on GitHub the owner too. References are often not valid URIs, so they are only split. */
    private static String site(String url) {
        String[] parts = url.toLowerCase(Locale.ROOT).split("/", 5);
        if (parts.length < 3) {
            return "";
        }
        String host = parts[2].startsWith("www.") ? parts[2].substring(4) : parts[2];
        return host.equals("github.com") && parts.length > 3 ? host + "/" + parts[3] : host;
    }

    private static boolean isPatch(Reference reference) {
        return reference.patch()
                || reference.url().contains("/commit")
                || reference.url().contains("/changeset");
    }
}
