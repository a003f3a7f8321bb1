package dev.portent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            help                            | 0 | Commands:
            help fit                        | 0 | Usage: portent fit
            train --as-of 03/04/2025        | 2 | is not clearly a date
            train --attach-backtest nothing | 1 | There is no file nothing
            """)
    void answersInPlainWords(String command, int exit, String words) {
        Run run = Run.of(home, command.split(" "));
        assertThat(run.exit()).isEqualTo(exit);
        assertThat(run.out() + run.err()).contains(words).doesNotContain("java.");
    }
}
