package dev.portent.cli;

import dev.portent.Portent;
import dev.portent.feed.SyncReport;
import dev.portent.task.Progress;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Bring the feeds into the store, from their publishers or from a folder.",
        footer = {
            "%nAcross an air gap:",
            "  portent sync --download-to feeds    # on a connected machine",
            "  portent update --from feeds         # on the other one"
        })
final class SyncCommand extends Subcommand {
    @Mixin
    SyncOptions options;

    @Option(
            names = "--download-to",
            paramLabel = "DIR",
            description = "Keep the downloads in a folder that --from reads.")
    @Nullable
    Path downloadTo;

    @Override
    int run(Portent portent, Console console, Progress progress) {
        if (downloadTo != null && options.from != null) {
            throw usage("--from and --download-to cannot be used together");
        }
        SyncReport report = portent.updater(console.clock(), progress).sync(options.plan(console, downloadTo));
        if (options.format == Format.JSON) {
            console.printJson(report);
        } else {
            FeedTable.print(report, console, progress);
        }
        return FeedTable.exitCode(report, console, progress);
    }
}
