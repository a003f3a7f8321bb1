package dev.portent.history;

/** A group's fading counts on one day. */
public record Tally(float[] values) {
    static final int SIZE = Count.ALL.size() * Memory.ALL.size();

    static Tally zero() {
        return new Tally(new float[SIZE]);
    }

    static int slot(Count count, Memory memory) {
        return memory.ordinal() * Count.ALL.size() + count.ordinal();
    }

    public float get(Count count, Memory memory) {
        return values[slot(count, memory)];
    }

    /** The share of the group with this count, pulled toward a prior that is worth {@code weight} CVEs. */
    public float rate(Count count, Memory memory, float prior, float weight) {
        return (get(count, memory) + weight * prior) / (get(Count.PUBLISHED, memory) + weight);
    }

    Tally faded(int days) {
        float[] faded = new float[SIZE];
        for (Memory memory : Memory.ALL) {
            float left = memory.fade(days);
            int first = slot(Count.PUBLISHED, memory);
            for (int i = first; i < first + Count.ALL.size(); i++) {
                faded[i] = values[i] * left;
            }
        }
        return new Tally(faded);
    }
}
