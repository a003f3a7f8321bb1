package dev.portent.cli;

import dev.portent.Portent;
import dev.portent.explain.Draft;
import dev.portent.explain.Explanation;
import dev.portent.explain.ExplanationScreen;
import dev.portent.task.Progress;
import dev.portent.vuln.CveId;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Show why a CVE, or a draft with no id yet, has its forecast, and how sure it is.")
final class ExplainCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "CVE", description = "A CVE id, such as CVE-2021-44228.")
    String cve = "";

    @Option(names = "--text", paramLabel = "TEXT", description = "A draft's description, in place of a CVE.")
    String text = "";

    @Option(names = "--vendor", paramLabel = "NAME", description = "The draft's vendor.")
    String vendor = "";

    @Option(names = "--product", paramLabel = "NAME", description = "The draft's product.")
    String product = "";

    @Option(names = "--version", paramLabel = "VERSION", description = "The draft's last affected version.")
    String version = "";

    @Option(names = "--cwe", paramLabel = "CWE", description = "The draft's weakness, such as CWE-78.")
    String cwe = "";

    @Option(names = "--cvss", paramLabel = "SCORE", description = "The draft's CVSS base score or vector.")
    String cvss = "";

    @Option(names = "--format", paramLabel = "FORMAT", description = "table or json.")
    Format format = Format.TABLE;

    @Override
    int run(Portent portent, Console console, Progress progress) {
        Draft draft = new Draft(text, vendor, product, version, cwe, cvss);
        if (cve.isEmpty() ? text.isBlank() : !draft.equals(Draft.ofText(""))) {
            throw usage("Give either a CVE id, or --text with a draft's other options");
        }
        Explanation explanation = cve.isEmpty() ? portent.explain(draft) : portent.explain(CveId.of(cve));
        if (format == Format.JSON) {
            console.printJson(explanation);
        } else {
            ExplanationScreen.print(explanation, console.terminal());
        }
        return ExitCode.OK;
    }
}
