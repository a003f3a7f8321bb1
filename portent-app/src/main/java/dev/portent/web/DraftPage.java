package dev.portent.web;

import dev.portent.html.Html;
import dev.portent.web.Layout.Tab;
import java.util.List;

/** The form for a vulnerability that has no id yet. */
final class DraftPage {
    private static final List<String> FIELDS = List.of("text", "vendor", "product", "version", "cwe", "cvss");

    private DraftPage() {}

    static Html form(Call call) {
        return Layout.page(
                call,
                Tab.DRAFT,
                "Score a draft",
                Layout.heading(
                        "Score a draft",
                        "Paste an advisory or a finding that has no CVE yet. It is scored as if published today, and is not kept."),
                Html.of(
                        """
                        <form class="card stack" method="post" action="/draft" enctype="multipart/form-data" data-into="#result">
                        <label>Description<textarea name="text" rows="5" required
                        placeholder="An unauthenticated attacker can run commands on the gateway through a crafted request to its login page."></textarea></label>
                        <div class="fields">{}</div>
                        <p class="actions"><button class="primary">Score it</button><span class="muted">Only the description is needed. Each further field sharpens the forecast.</span></p>
                        </form><div id="result" aria-live="polite"></div>""",
                        List.of(
                                Parts.field("Vendor", "vendor", "", "Ivanti"),
                                Parts.field("Product", "product", "", "Connect Secure"),
                                Parts.field("Last affected version", "version", "", "22.7"),
                                Parts.field("Weakness", "cwe", "", "CWE-78"),
                                Parts.field("CVSS score or vector", "cvss", "", "9.8"))));
    }

    /** The draft again, for a further request about it, since the server keeps nothing. */
    static List<Html> hiddenFields(Call call) {
        return FIELDS.stream()
                .map(name -> Html.of("<input type=\"hidden\" name=\"{}\" value=\"{}\">", name, call.text(name)))
                .toList();
    }
}
