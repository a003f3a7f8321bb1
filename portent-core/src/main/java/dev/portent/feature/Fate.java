package dev.portent.feature;

import dev.portent.history.Milestone;
import dev.portent.history.Outcome;
import dev.portent.history.Timeline;
import java.util.List;
import java.util.Locale;

/** What the text readers learn to recognise. Attacks are rare, so related fates lend them examples. */
enum Fate {
    ATTACK,
    EXPLOIT,
    WEAPON,
    KEV,
    GITHUB,
    /** An attack, or a tool that makes one easy. */
    THREAT;

    static final List<Fate> ALL = List.of(values());

    int day(Timeline timeline) {
        return switch (this) {
            case ATTACK -> Outcome.ATTACK.day(timeline);
            case EXPLOIT -> Outcome.EXPLOIT.day(timeline);
            case WEAPON -> timeline.day(Milestone.WEAPON);
            case KEV -> timeline.day(Milestone.KEV);
            case GITHUB -> timeline.day(Milestone.GITHUB);
            case THREAT -> Math.min(ATTACK.day(timeline), WEAPON.day(timeline));
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
