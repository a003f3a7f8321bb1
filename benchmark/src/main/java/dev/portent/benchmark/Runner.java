package dev.portent.benchmark;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Runs processes under GNU time. One that ends with the wrong code stops the benchmark, so no failure is timed. */
final class Runner {
    private final Path folder;
    private final int runs;

    record Answer(Usage usage, String output) {}

    interface Run {
        Usage time() throws IOException, InterruptedException;
    }

    Runner(Path folder, int runs) {
        this.folder = folder;
        this.runs = runs;
    }

    Usage once(Launch launch) throws IOException, InterruptedException {
        return run(launch, Redirect.DISCARD);
    }

    Usage median(Launch launch) throws IOException, InterruptedException {
        return medianOf(() -> once(launch));
    }

    /** The run with the median wall time. */
    Usage medianOf(Run run) throws IOException, InterruptedException {
        List<Usage> all = new ArrayList<>();
        while (all.size() < runs) {
            all.add(run.time());
        }
        all.sort(Comparator.comparingDouble(Usage::wall));
        return all.get(runs / 2);
    }

    Answer ask(Launch launch) throws IOException, InterruptedException {
        Path output = Files.createTempFile(folder, "output", null);
        try {
            return new Answer(
                    run(launch, Redirect.to(output.toFile())),
                    Files.readString(output).strip());
        } finally {
            Files.delete(output);
        }
    }

    private Usage run(Launch launch, Redirect output) throws IOException, InterruptedException {
        Path figures = Files.createTempFile(folder, "time", null);
        Path errors = Files.createTempFile(folder, "errors", null);
        try {
            ProcessBuilder builder = launch.under(List.of("time", "-q", "-f", "%U %S %M", "-o", figures.toString()))
                    .redirectOutput(output)
                    .redirectError(errors.toFile());
            long start = System.nanoTime();
            int code = builder.start().waitFor();
            double wall = (System.nanoTime() - start) / 1e9;
            if (code != launch.exitCode()) {
                throw new IllegalStateException(
                        String.join(" ", launch.command()) + " ended with " + code + ":\n" + Files.readString(errors));
            }
            double[] values = numbers(Files.readString(figures));
            return new Usage(wall, values[0] + values[1], (long) values[2]);
        } finally {
            Files.delete(figures);
            Files.delete(errors);
        }
    }

    static double[] numbers(String line) {
        return Arrays.stream(line.strip().split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
