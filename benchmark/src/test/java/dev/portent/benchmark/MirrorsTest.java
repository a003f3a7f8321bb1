package dev.portent.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MirrorsTest {
    @Test
    void copiesGetNewIdsAndKeepTheirTextsAndEvidence(@TempDir Path folder) throws IOException {
        Path mirror = folder.resolve("mirror");
        write(mirror.resolve("nvd/2024.json"), """
                {"vulnerabilities":[{"cve":{"id":"CVE-2024-0007","descriptions":[{"value":"Unlike CVE-2024-0008."}]}}]}""");
        write(mirror.resolve("evidence/events.csv"), "cve,source\nCVE-2024-0007,a\n");
        write(mirror.resolve("epss/scores.csv"), "#model\ncve,epss\nCVE-2024-0007,0.5\n");
        Path large = folder.resolve("large");

        Mirrors.enlarge(mirror, 3, large);

        var copy = Mirrors.entries(large.resolve("nvd/copy-2-2024.json")).get(0);
        assertThat(copy.at("/cve/id").asString()).isEqualTo("CVE-2024-20000007");
        assertThat(Mirrors.description(copy)).isEqualTo("Unlike CVE-2024-0008.");
        assertThat(large.resolve("evidence/events.csv"))
                .hasContent("cve,source\nCVE-2024-0007,a\nCVE-2024-10000007,a\nCVE-2024-20000007,a\n");
        assertThat(Files.readAllLines(large.resolve("epss/scores.csv"))).hasSize(5);
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
