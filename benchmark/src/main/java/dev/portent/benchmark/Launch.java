package dev.portent.benchmark;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A process to start, the options for its Java, and the exit code that it must end with. */
record Launch(List<String> command, String javaOptions, int exitCode) {
    static Launch of(Object... words) {
        return new Launch(Arrays.stream(words).map(String::valueOf).toList(), "", 0);
    }

    static Launch portent(Path home, Object... arguments) {
        return of(Stream.concat(Stream.of(Benchmark.ROOT.resolve("portent"), "--home", home), Arrays.stream(arguments))
                .toArray());
    }

    Launch withHeap(String size) {
        return new Launch(command, "-Xmx" + size, exitCode);
    }

    Launch refused() {
        return new Launch(command, javaOptions, 4);
    }

    ProcessBuilder under(List<String> wrapper) {
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(wrapper.stream(), command.stream()).toList());
        builder.environment().put("JAVA_OPTS", javaOptions);
        return builder;
    }
}
