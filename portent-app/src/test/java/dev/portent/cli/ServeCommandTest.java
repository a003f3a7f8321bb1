package dev.portent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServeCommandTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({
        "--host=0.0.0.0, needs a token",
        "--update-every=often, 'as in 30m, 6h or 1d'",
        "--from=mirror, goes with --update-every",
        "--port=70000, from 0 to 65535",
        "--token-file=absent, Cannot read the token file"
    })
    void aBadOptionStopsItBeforeItListens(String option, String cause) {
        Run run = Run.of(home, "serve", option);

        assertThat(run.exit()).isEqualTo(ExitCode.USAGE);
        assertThat(run.err()).contains(cause);
    }

    @Test
    void aTakenPortIsNamed() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Run run = Run.of(home, "serve", "--port", Integer.toString(taken.getLocalPort()));

            assertThat(run.exit()).isEqualTo(ExitCode.FAILURE);
            assertThat(run.err()).contains("port " + taken.getLocalPort(), "--port");
        }
    }
}
