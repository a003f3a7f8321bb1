package dev.portent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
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
            rnak x                          | 2 | Did you mean 'portent rank'?
            version                         | 2 | Did you mean 'portent --version'?
            CVE-2021-44228                  | 2 | Did you mean 'portent explain CVE-2021-44228'?
            pom.xml                         | 2 | Did you mean 'portent rank pom.xml'?
            status --json                   | 2 | Did you mean '--format json'?
            status --fromat json            | 2 | Did you mean '--format'?
            explain CVE-2021-44228 more     | 2 | is one argument too many
            serve --port many               | 2 | is not a whole number
            model swap                      | 2 | Invalid value for ACTION
            status --home pom.xml           | 1 | pom.xml is a file
            status --home=                  | 2 | the path is empty
            backtest --save pom.xml         | 1 | pom.xml is a file, not a folder
            """)
    void answersInPlainWords(String command, int exit, String words) {
        Run run = Run.of(home, command.split(" "));
        assertThat(run.exit()).isEqualTo(exit);
        assertThat(run.out() + run.err()).contains(words).doesNotContain("java.");
    }

    @Test
    void aDraftMayBePiped() {
        String text = "A remote attacker can run commands.";

        assertThat(Run.withInput(text, home, "explain", "--text", "-").out())
                .contains(text)
                .isEqualTo(Run.of(home, "explain", "--text", text).out());
        assertThat(Run.withInput(" ", home, "explain", "--text", "-").exit()).isEqualTo(ExitCode.USAGE);
    }
}
