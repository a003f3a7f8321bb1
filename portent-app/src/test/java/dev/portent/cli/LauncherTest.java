package dev.portent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the launcher in a tiny checkout, with scripts in place of Maven and Java. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    @TempDir
    Path folder;

    private Path checkout;
    private Path source;

    @BeforeEach
    void checkOut() throws IOException {
        checkout = folder.resolve("a checkout");
        source = write(checkout.resolve("portent-app/src/main/A.java"), "");
        write(checkout.resolve("pom.xml"), "");
        write(checkout.resolve("portent-app/pom.xml"), "");
        for (String script : List.of("portent", "portent-app/src/dist/bin/launch.sh")) {
            write(checkout.resolve(script), Files.readString(Path.of(System.getProperty("portent.root"), script)));
        }
        Files.createSymbolicLink(folder.resolve("link"), Path.of("a checkout/portent"));
        write(folder.resolve("bin/java"), "#!/bin/sh\nfor last; do :; done\necho \"ran $last\"\n");
        write(folder.resolve("bin/mvn"), """
                #!/bin/sh
                echo built >>builds.log
                [ ! -f broken ] || { echo 'A.java: error'; exit 1; }
                sleep 0.2
                mkdir -p portent-app/target/lib && touch portent-app/target/portent.jar
                """);
    }

    @Test
    void buildsOnceWhenTwoStartTogether() throws Exception {
        Process first = start();
        Process second = start();
        assertThat(output(first)).endsWith("ran two words\n");
        assertThat(output(second)).endsWith("ran two words\n");
        assertThat(output(start())).isEqualTo("ran two words\n");
        assertThat(builds()).isEqualTo(1);
    }

    @Test
    void buildsAgainWhenASourceIsDeleted() throws Exception {
        output(start());
        Files.delete(source);
        output(start());
        assertThat(builds()).isEqualTo(2);
    }

    @Test
    void takesOverTheLockOfADeadBuild() throws Exception {
        Process dead = new ProcessBuilder("true").start();
        dead.waitFor();
        Files.createSymbolicLink(
                Files.createDirectories(checkout.resolve("target/launcher")).resolve("lock"),
                Path.of(Long.toString(dead.pid())));
        assertThat(output(start())).endsWith("ran two words\n");
    }

    @Test
    void aFailedBuildShowsItsLogAndNeverRunsTheOldOne() throws Exception {
        output(start());
        write(checkout.resolve("broken"), "");
        Files.setLastModifiedTime(
                source,
                FileTime.fromMillis(
                        Files.getLastModifiedTime(checkout.resolve("broken")).toMillis() + 2_000));
        Process run = start();
        assertThat(output(run)).contains("A.java: error").doesNotContain("ran ");
        assertThat(run.waitFor()).isEqualTo(1);
    }

    @Test
    void anArchiveIsPreparedAgainAfterAMoveOrAChangeOfJava() throws IOException {
        Path dist = Path.of(System.getProperty("portent.root"), "portent-app/src/dist");
        for (String script : List.of("bin/portent", "bin/launch.sh")) {
            write(folder.resolve("here").resolve(script), Files.readString(dist.resolve(script)));
        }
        write(folder.resolve("here/portent.jar"), "");

        assertThat(output(start("here/bin/portent"))).startsWith("Preparing");
        assertThat(output(start("here/bin/portent"))).isEqualTo("ran two words\n");
        Files.move(folder.resolve("here"), folder.resolve("over there"));
        assertThat(output(start("over there/bin/portent"))).startsWith("Preparing");
        Files.writeString(folder.resolve("bin/java"), "# newer\n", StandardOpenOption.APPEND);
        assertThat(output(start("over there/bin/portent"))).startsWith("Preparing");
        assertThat(output(start("over there/bin/portent"))).isEqualTo("ran two words\n");
    }

    private Process start() throws IOException {
        return start("link");
    }

    private Process start(String script) throws IOException {
        ProcessBuilder launcher =
                new ProcessBuilder(folder.resolve(script).toString(), "two words").redirectErrorStream(true);
        launcher.environment().put("JAVA_HOME", folder.toString());
        launcher.environment().merge("PATH", folder.resolve("bin").toString(), (usual, ours) -> ours + ":" + usual);
        return launcher.start();
    }

    private int builds() throws IOException {
        return Files.readAllLines(checkout.resolve("builds.log")).size();
    }

    private static String output(Process process) throws IOException {
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    private static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        assertThat(Files.writeString(file, text).toFile().setExecutable(true)).isTrue();
        return file;
    }
}
