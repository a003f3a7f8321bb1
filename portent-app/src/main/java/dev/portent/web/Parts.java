package dev.portent.web;

import dev.portent.html.Html;
import dev.portent.text.Plain;
import dev.portent.vuln.CveId;
import dev.portent.vuln.Product;
import dev.portent.vuln.Status;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Small pieces that several pages share. Bars are SVG, since the content security policy allows no inline style. */
final class Parts {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMM yyyy", Locale.US);

    private Parts() {}

    /** @param meaning one line on what the card's terms mean */
    static Html card(String title, String meaning, Object... body) {
        return Html.of(
                "<section class=\"card\"><h2>{}</h2><p class=\"meaning\">{}</p>{}</section>\n",
                title,
                meaning,
                List.of(body));
    }

    static Html columns(Html... cards) {
        return Html.of("<div class=\"columns\">{}</div>\n", List.of(cards));
    }

    static Html empty(String text) {
        return Html.of("<p class=\"empty\">{}</p>", text);
    }

    static Html note(String tone, String text) {
        return text.isEmpty() ? Html.EMPTY : Html.of("<p class=\"note {}\">{}</p>", tone, text);
    }

    static Html afterSync(String what) {
        return Html.of("<p class=\"empty\">A sync would add {}. Run <code>portent update</code>.</p>", what);
    }

    static Html figure(String label, String value, String meaning) {
        return Html.of(
                "<div><dt>{}</dt><dd><b>{}</b><small>{}</small></dd></div>",
                label,
                value.equals("-") ? "–" : value,
                meaning);
    }

    static Html tab(String address, String label, boolean current) {
        return Html.of("<a href=\"{}\" aria-current=\"{}\">{}</a>", address, current ? "page" : "false", label);
    }

    static Html field(String label, String name, String value, String example) {
        return Html.of(
                "<label>{}<input name=\"{}\" value=\"{}\" placeholder=\"{}\"></label>", label, name, value, example);
    }

    static Html option(Object value, String label, String chosen) {
        return Html.of(
                "<option value=\"{}\"{}>{}</option>", value, value.toString().equals(chosen) ? " selected" : "", label);
    }

    static Html cve(CveId cve) {
        return Html.of("<a class=\"id\" href=\"/cves/{}\">{}</a>", cve, cve);
    }

    /** Anything but a web address stays text. */
    static Html link(String address, String label) {
        return address.matches("(?i)https?://\\S+")
                ? Html.of("<a href=\"{}\" rel=\"noreferrer nofollow\">{}</a>", address, label)
                : Html.of("{}", label);
    }

    static Html technique(String id) {
        return Html.of("<a class=\"id\" href=\"/techniques?technique={}\">{}</a>", encoded(id), id);
    }

    static Html badge(Status status) {
        return switch (status) {
            case ATTACKED -> badge("danger", "Attacked");
            case EXPLOIT_PUBLIC -> badge("warning", "Exploit code");
            case NONE_KNOWN -> badge("muted", "No exploit known");
            case REJECTED -> badge("muted", "Rejected");
            case UNSCORED -> badge("muted", "Unscored");
        };
    }

    static Html badge(String tone, String text) {
        return Html.of("<span class=\"badge {}\">{}</span>", tone, text);
    }

    /** A bar over part of a track that runs from 0 to 1. */
    static Html bar(String tone, double from, double to) {
        return Html.of(
                "<svg class=\"bar {}\" aria-hidden=\"true\"><rect class=\"track\" width=\"100%\"/>{}</svg>",
                tone, span("fill", from, to));
    }

    /** An estimate and its interval, on a track that runs from 0 to 1. */
    static Html interval(double low, double value, double high) {
        return Html.of(
                "<svg class=\"bar\" aria-hidden=\"true\"><rect class=\"track\" width=\"100%\"/>{}<circle cx=\"{}\" cy=\"50%\" r=\"6\"/></svg>",
                span("range", low, high), position(value));
    }

    static Html span(String kind, double from, double to) {
        return Html.of("<rect class=\"{}\" x=\"{}\" width=\"{}\"/>", kind, position(from), position(to - from));
    }

    static String position(double share) {
        return decimal(100 * Math.max(0, Math.min(1, share)), 1) + "%";
    }

    static String decimal(@Nullable Double value, int places) {
        return value == null ? "-" : String.format(Locale.ROOT, "%." + places + "f", value);
    }

    static String share(double share) {
        return Math.round(100 * share) + "%";
    }

    static Html day(LocalDate day) {
        return Html.of("<time datetime=\"{}\">{}</time>", day, DAY.format(day));
    }

    /** A CNA and CPE often spell one product in two ways. */
    static String products(List<Product> products, int most) {
        Set<String> named = new HashSet<>();
        return products.stream()
                .filter(product -> named.add(Plain.key(product.name())))
                .map(product -> Plain.key(product.name()).startsWith(Plain.key(product.vendor()))
                        ? product.name()
                        : product.vendor() + " " + product.name())
                .map(name -> Plain.fit(Plain.clean(name.replace('_', ' ')), 60))
                .limit(most)
                .collect(Collectors.joining(", "));
    }

    static String sentence(String phrase) {
        return phrase.isEmpty() ? "" : Character.toUpperCase(phrase.charAt(0)) + phrase.substring(1);
    }

    static String encoded(String value) {
        return URLEncoder.encode(value, StandardCharsets.UTF_8);
    }
}
