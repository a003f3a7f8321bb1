package dev.portent.web;

import dev.portent.assess.Assessor;
import dev.portent.html.Html;
import dev.portent.text.Plain;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The frame around every page. */
final class Layout {
    /** Past this many days, the data's age is a warning. */
    private static final int STALE_DAYS = 7;

    enum Tab {
        HOME("/", "Home"),
        TRIAGE("/triage", "Triage"),
        DRAFT("/draft", "Draft"),
        TECHNIQUES("/techniques", "Techniques"),
        LIFECYCLE("/lifecycle", "Lifecycle"),
        MODEL("/model", "Model");

        private final String path;
        private final String label;

        Tab(String path, String label) {
            this.path = path;
            this.label = label;
        }
    }

    private Layout() {}

    static Html page(Call call, @Nullable Tab tab, String title, Object... body) {
        Assessor assessor = call.portent.assessor();
        Html search = tab == Tab.HOME ? Html.EMPTY : Html.of("""
                <form class="quick" action="/search" role="search"><input type="search" name="q" aria-label="Search CVEs" placeholder="Search CVEs" required></form>""");
        return frame(
                title,
                Html.of("{}{}", navigation(tab), search),
                Html.of("{}", List.of(body)),
                Html.of(
                        """
                <p>Includes evidence of exploitation from <a href="https://vulncheck.com/kev"><b>VulnCheck KEV</b></a>,
                CISA and <a href="/model#sources">other sources</a>. EPSS is by FIRST.</p>
                <p>Data as of {} · {} {} · <a href="/api">API</a></p>""",
                        Parts.day(assessor.dataDate()),
                        assessor.usesStarter() ? "starter model" : "model",
                        assessor.modelId()));
    }

    /** For a visitor who may see nothing yet. */
    static Html bare(String title, Html body) {
        return frame(title, Html.EMPTY, body, Html.EMPTY);
    }

    static Html failure(Problem problem) {
        String title = switch (problem.status()) {
            case 400 -> "That was not understood";
            case 404, 405 -> "Nothing is here";
            case 413 -> "That is too much";
            case 429 -> "The server is busy";
            default -> "Portent cannot answer that";
        };
        return frame(
                title,
                navigation(null),
                Html.of(
                        """
                <section class="card alone"><p class="eyebrow">Error {}</p><h1>{}</h1><p>{}</p>
                <p><a class="button" href="/">Back to the start</a></p></section>""",
                        problem.status(),
                        title,
                        problem.status() == 404 ? "There is no page at this address." : problem.detail()),
                Html.EMPTY);
    }

    static Html heading(String title, String purpose) {
        return Html.of("<header class=\"intro\"><h1>{}</h1><p>{}</p></header>\n", title, purpose);
    }

    /** How old the data is, and the cure if that is too old. */
    static Html age(Call call) {
        LocalDate day = call.portent.assessor().dataDate();
        long days = ChronoUnit.DAYS.between(day, call.today());
        return Html.of(
                "<p class=\"age {}\">Data as of {}, {}.{}</p>",
                days > STALE_DAYS ? "stale" : "",
                Parts.day(day),
                days <= 0 ? "today" : Plain.count(days, "day") + " ago",
                days > STALE_DAYS ? Html.of(" Run <code>portent update</code> to refresh it.") : Html.EMPTY);
    }

    private static Html navigation(@Nullable Tab current) {
        return Html.of(
                "<nav aria-label=\"Main\">{}</nav>",
                Stream.of(Tab.values())
                        .map(tab -> Parts.tab(tab.path, tab.label, tab == current))
                        .toList());
    }

    private static Html frame(String title, Html navigation, Html body, Html footer) {
        String icon = Assets.address("icon.svg");
        return Html.of(
                """
                <!doctype html>
                <html lang="en">
                <head>
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <title>{} · Portent</title>
                <link rel="icon" href="{}">
                <link rel="stylesheet" href="{}">
                <script type="module" src="{}"></script>
                </head>
                <body>
                <a class="skip" href="#main">Skip to the content</a>
                <header class="top"><div><a class="logo" href="/"><img src="{}" alt="" width="26" height="26">Portent</a>{}</div></header>
                <main id="main">
                {}
                </main>
                <footer>{}</footer>
                </body>
                </html>
                """, title, icon, Assets.address("app.css"), Assets.address("app.js"), icon, navigation, body, footer);
    }
}
