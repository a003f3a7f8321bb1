package dev.portent.output;

import dev.portent.rank.Changes;
import dev.portent.rank.Ranking;
import dev.portent.text.Style;
import dev.portent.text.Terminal;
import dev.portent.text.TextTable;
import java.io.PrintWriter;
import java.util.List;

/** A ranking as a table that fits the terminal, with what to do about it underneath. */
final class TerminalOutput {
    private static final int ROWS = 1_000;

    private TerminalOutput() {}

    static void write(Ranking ranking, View view, PrintWriter out) {
        Terminal terminal = new Terminal(out, view.width(), view.colour());
        terminal.heading(Narrative.headline(ranking));
        print(Listing.of(ranking, view, ROWS), terminal);
        print(Listing.suppressed(ranking, view, ROWS), terminal);
        Changes changes = ranking.changes();
        if (changes != null) {
            section(terminal, Narrative.changesHeading(changes), Narrative.changes(changes));
        }
        if (view.by() != View.By.FIX) {
            section(terminal, "Start with", Narrative.firstFixes(ranking));
        }
        List<String> advice = Narrative.advice(ranking);
        if (!advice.isEmpty()) {
            terminal.blankLine();
            terminal.paragraph(String.join(" ", advice));
        }
        for (String warning : Narrative.warnings(ranking)) {
            terminal.blankLine();
            terminal.paragraph(Style.WARNING, warning);
        }
        terminal.blankLine();
        terminal.paragraph(Style.DIM, Narrative.legend(ranking, view.by()));
    }

    private static void print(Listing listing, Terminal terminal) {
        if (listing.rows().isEmpty()) {
            return;
        }
        TextTable table = new TextTable(
                listing.headings().stream().map(TextTable.Heading::inCapitals).toArray(TextTable.Heading[]::new));

        terminal.blankLine();
        table.print(terminal, listing.rows());
        if (!listing.omitted().isEmpty()) {
            terminal.paragraph(Style.DIM, listing.omitted() + " Use --all for the rest.");
        }
    }

    private static void section(Terminal terminal, String heading, List<String> items) {
        if (!items.isEmpty()) {
            terminal.blankLine();
            terminal.heading(heading);
            items.forEach(item -> terminal.item("  - ", Style.PLAIN, item));
        }
    }
}
