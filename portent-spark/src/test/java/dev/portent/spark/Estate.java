package dev.portent.spark;

import dev.portent.assess.Assessor;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** A seeded table of findings, with repeats, closed rows, other spellings, and ids that no model knows. */
final class Estate {
    static final int ROWS = Integer.getInteger("portent.sparkRows", 100_000);
    static final boolean LARGE = ROWS > 1_000_000;

    private static final List<String> ODD_IDS = List.of(
            "CVE-2099-0001",
            "GHSA-aaaa-bbbb-cccc",
            "MAL-2025-1234",
            "CVE-2021-442",
            "",
            "cve-2021-44228",
            "CVE-2024-3094 CVE-2014-0160");

    private Estate() {}

    static void write(Path file, Assessor assessor) throws IOException {
        List<String> known = new ArrayList<>();
        assessor.forEachKnown((cve, assessment) -> known.add(cve.toString()));
        Collections.shuffle(known, new Random(1));
        int vulnerabilities = Math.min(50_000, ROWS / 30);
        int hosts = ROWS / 100;
        SplittableRandom random = new SplittableRandom(2);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("Host,CVE ID,Package,Version,Fixed Version,Status\n");
            for (int row = 0; row < ROWS; row++) {
                int flaw = (int) (vulnerabilities * Math.pow(random.nextDouble(), 3));
                String id = random.nextInt(500) == 0 ? ODD_IDS.get(flaw % ODD_IDS.size()) : known.get(flaw);
                int host = random.nextInt(hosts);
                out.write(String.join(
                        ",",
                        host == 0 ? "" : (host % 7 == 0 ? "web-" : "db-") + host,
                        id,
                        "lib" + flaw % 900,
                        "1." + host % 3,
                        flaw % 5 == 0 ? "" : "2." + flaw % 23,
                        random.nextInt(50) == 0 ? "resolved\n" : "open\n"));
            }
        }
    }
}
