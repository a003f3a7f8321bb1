package dev.portent.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.portent.input.Source;
import dev.portent.json.Json;
import dev.portent.stats.sample.Sample;
import dev.portent.task.InputException;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DurationReaderTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "3\n8\n",
                "ttr\n3\n8\n",
                "Our report\n\nttr\n3\n\n8\n",
                "id;Days\n1;3\n2;8\n",
                "host,ttr\na,3\nb,8\n",
                "Our report,\nhost,ttr\na,3\nb,8\n"
            })
    void findsTheDurations(String text) {
        Sample sample = read(text, Columns.GUESSED).sample();
        assertThat(List.of(sample.size(), sample.min(), sample.max())).containsExactly(2.0, 3.0, 8.0);
    }

    @Test
    void neverGuessesBetweenColumnsOrSkipsText() {
        assertThatThrownBy(() -> read("a,b\n1,2\n", Columns.GUESSED))
                .hasMessageContaining("'a', 'b'")
                .hasMessageContaining("--column");
        assertThatThrownBy(() -> read("days\n1\nsoon\n", Columns.GUESSED)).hasMessageContaining("line 3");
        assertThatThrownBy(() -> read("ttr\nabout 3\n8\n", Columns.GUESSED)).hasMessageContaining("'about 3'");
        assertThatThrownBy(() -> read("host,ttr\na,open\nb,3\nc,8\n", Columns.GUESSED))
                .hasMessageContaining("which is the header");
        assertThat(read("ttr\nNA\n8\n", Columns.GUESSED).notes).contains("Left out: 1 row with no duration.");
        assertThatThrownBy(() -> read("days,censored\n1,maybe\n", Columns.GUESSED))
                .hasMessageContaining("'maybe'");
    }

    @Test
    void censoringFollowsEitherKindOfFlag() {
        String text = "days,fixed\n3,yes\n8,no\n9,no\nNA,no\n";
        assertThat(read(text, new Columns(null, null, null, null, null, "fixed", null))
                        .finished())
                .isEqualTo(1);
        assertThat(read(text, new Columns(null, null, null, null, "fixed", null, null))
                        .finished())
                .isEqualTo(2);
        assertThat(String.join(" ", read(text, Columns.GUESSED).notes))
                .contains("1 row with no duration", "'fixed' was not used");
    }

    @Test
    void aCaseThatIsOpenOnTheDayIsCensored() {
        Sample sample = read(
                        "found,fixed\n2025-01-01,2025-01-04\n2025-01-11,\n2025-01-21,2025-03-01\n",
                        new Columns(null, "found", "fixed", LocalDate.of(2025, 1, 31), null, null, null))
                .sample();
        assertThat(List.of(sample.value(0), sample.value(1), sample.value(2), sample.censored()))
                .containsExactly(3.0, 10.0, 20.0, 2.0);
    }

    @Property(tries = 60, seed = "1")
    void anyDurationsGiveAPageOrAClearRefusal(
            @ForAll @Size(min = 5, max = 25) List<@IntRange(min = -1, max = 5000) Integer> rows,
            @ForAll @IntRange(min = -6, max = 9) int power,
            @ForAll @IntRange(min = 2, max = 40) int censorEvery) {
        String text = IntStream.range(0, rows.size())
                .mapToObj(i -> rows.get(i) * Math.pow(10, power) + "," + ((i + 1) % censorEvery == 0))
                .collect(Collectors.joining("\n", "days,censored\n", "\n"));
        try {
            FitReport report = Lifecycle.fit(
                    Source.ofText("t", text), Columns.GUESSED, Subsample.ALL, FitOptions.DEFAULT.withBootstrap(3, 1));
            assertThat(FitPage.of("t", report) + Json.MAPPER.writeValueAsString(report))
                    .doesNotContain("NaN");
        } catch (InputException refusal) {
            assertThat(refusal).hasMessageContaining("A fit needs");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 50})
    void aTableOfDatesListsItsColumns(int rows) {
        String text = "Our report\nticket,found,fixed\n" + "A-1,2025-01-01,2025-01-04\n".repeat(rows);
        assertThatThrownBy(() -> read(text, Columns.GUESSED))
                .hasMessageContaining("no column of numbers among 'ticket', 'found', 'fixed'")
                .hasMessageContaining("--from and --to");
    }

    @Test
    void datesThatContradictTheirRowAreNamed() {
        String text = "found,fixed,done\n2025-01-01,2025-01-04,yes\n2025-02-01,2025-01-04,yes\n2025-01-11,,yes\n";
        assertThat(read(text, new Columns(null, "found", "fixed", null, null, null, null)).notes)
                .anyMatch(note -> note.startsWith("1 row ends before it starts, first on line 3."));
        assertThatThrownBy(() -> read(text, new Columns(null, "found", "fixed", null, null, "done", null)))
                .hasMessageEndingWith("line 4: the case is marked as finished, but has no date in 'fixed'");
    }

    private static Durations read(String text, Columns columns) {
        return DurationReader.read(Source.ofText("test.csv", text), columns);
    }
}
