package dev.portent.cli;

import dev.portent.Portent;
import dev.portent.feed.Sync;
import dev.portent.feed.SyncReport;
import dev.portent.task.Progress;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Bring the feeds into the store.")
final class SyncCommand extends Subcommand {
    @Option(names = "--from", paramLabel = "DIR", required = true, description = "Read a mirror folder.")
    Path from = Path.of("");

    @Override
    int run(Portent portent, Console console, Progress progress) {
        SyncReport report = new Sync(portent.home(), console.clock(), progress).from(from);
        console.printJson(report);
        return report.failures().isEmpty() ? ExitCode.OK : ExitCode.FAILURE;
    }
}
