package dev.portent.cli;

import dev.portent.input.Source;
import dev.portent.report.Ids;
import dev.portent.report.ReportFiles;
import dev.portent.report.Reports;
import dev.portent.task.InputException;
import dev.portent.task.Progress;
import dev.portent.text.Plain;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Supplier;

/** Turns the arguments of {@code rank} into inputs: files, folders, standard input and typed ids. */
final class RankInputs {
    private RankInputs() {}

    static List<Supplier<Source>> of(List<String> arguments, Console console, Progress progress) {
        List<Supplier<Source>> inputs = new ArrayList<>();
        List<String> ids = new ArrayList<>();
        for (String argument : new LinkedHashSet<>(arguments)) {
            if (argument.equals("-")) {
                inputs.add(() -> console.open(Path.of(argument)));
            } else if (exists(argument)) {
                inputs.addAll(files(Path.of(argument), progress));
            } else if (Ids.isList(argument)) {
                ids.add(argument);
            } else {
                throw new InputException(Plain.quote(argument) + " is neither a file nor an id such as CVE-2021-44228");
            }
        }
        if (!ids.isEmpty()) {
            inputs.add(() -> Source.ofText(Reports.ARGUMENTS, String.join("\n", ids)));
        }
        return inputs;
    }

    static List<Supplier<Source>> files(Path path, Progress progress) {
        return ReportFiles.under(
                        path,
                        other -> progress.notice(
                                "Passed over " + Plain.clean(other.toString()) + ": it is not named like a report."))
                .stream()
                .<Supplier<Source>>map(file -> () -> Source.open(file))
                .toList();
    }

    private static boolean exists(String argument) {
        try {
            return !argument.isEmpty() && Files.exists(Path.of(argument));
        } catch (InvalidPathException notAPath) {
            return false;
        }
    }
}
