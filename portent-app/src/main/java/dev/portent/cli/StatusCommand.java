package dev.portent.cli;

import dev.portent.Portent;
import dev.portent.task.PortentException;
import dev.portent.task.Progress;
import picocli.CommandLine.Command;

@Command(hidden = true)
final class StatusCommand extends Subcommand {
    @Override
    int run(Portent portent, Console console, Progress progress) {
        throw new PortentException("This command is not built yet");
    }
}
