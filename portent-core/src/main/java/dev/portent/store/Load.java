package dev.portent.store;

import dev.portent.store.EvidenceTable.Claim;
import dev.portent.task.InputException;
import dev.portent.vuln.CveId;
import dev.portent.vuln.CveRecord;
import dev.portent.vuln.Evidence;
import dev.portent.vuln.EvidenceKind;
import dev.portent.vuln.KevListing;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One feed's transaction, which its reader fills. Records and skips may come from several threads. */
public final class Load {
    private static final int NAMED_SKIPS = 5;

    /** Below this many entries, losing half is no sign of a fault. */
    private static final int SMALL = 10;

    private final Database database;
    private final RecordTable records;
    private final EvidenceTable evidence;
    private final FeedState before;
    private final LocalDate today;
    private final boolean force;
    private final Set<Publisher> publishers = EnumSet.noneOf(Publisher.class);
    private final Set<CveId> unreadable = new HashSet<>();
    private final List<String> notes = new ArrayList<>();
    private boolean unreadableUnknown;
    private @Nullable LocalDate newest;
    private long accepted;
    private long entries;
    private long changed;
    private long skipped;

    Load(Database database, FeedState before, LocalDate today, boolean force) {
        this.database = database;
        this.before = before;
        this.today = today;
        this.force = force;
        records = new RecordTable(database);
        evidence = new EvidenceTable(database);
    }

    /** Adds a record, unless a later version from that publisher is stored. */
    public void record(Publisher publisher, CveRecord record, Instant modified) {
        boolean stored = records.put(publisher, record, modified);
        synchronized (this) {
            publishers.add(publisher);
            accepted++;
            changed += stored ? 1 : 0;
            dated(record.published());
        }
    }

    /** When a CVE's record was published, if one is stored. */
    public Optional<LocalDate> published(CveId cve) {
        return records.find(cve).map(CveRecord::published);
    }

    /** All that a source now states; what it stated before and no longer does is withdrawn. */
    public void replaceEvidence(String source, List<Evidence> stated) {
        stated.forEach(fact -> dated(fact.date()));
        replace(source, stated, false, true);
    }

    /** As {@link #replaceEvidence}, for a source with no dates: an entry is dated by the sync that first sees it. */
    public void replaceUndated(String source, EvidenceKind kind, Set<CveId> cves) {
        boolean first = before.synced() == null;
        replace(
                source,
                cves.stream()
                        .map(cve -> new Evidence(cve, source, kind, today, first))
                        .toList(),
                true,
                true);
    }

    /** All that a file now states, of any sources. A far smaller file adds to the earlier one of its name. */
    public void replaceSightings(String file, List<Evidence> stated) {
        stated.forEach(fact -> dated(fact.date()));
        replace("file:" + file, stated, false, false);
        entries = database.number("SELECT count(*) FROM evidence WHERE origin LIKE 'file:%'");
        if (before.newest() != null) {
            dated(before.newest());
        }
    }

    public void replaceKev(List<KevListing> listings) {
        Set<KevListing> gone = new HashSet<>(database.list("SELECT * FROM kev", Store::listing));
        listings.forEach(gone::remove);
        gone.stream()
                .filter(listing -> isWithdrawn(listing.cve()))
                .forEach(listing -> database.update("DELETE FROM kev WHERE cve = ?", listing.cve()));
        for (KevListing entry : listings) {
            database.update(
                    "REPLACE INTO kev VALUES (?, ?, ?, ?, ?)",
                    entry.cve(),
                    entry.added(),
                    entry.due(),
                    entry.ransomware(),
                    entry.cwes().stream().map(String::valueOf).collect(Collectors.joining(" ")));
        }
    }

    /** Scores of an earlier day than those stored are left out, with a note. */
    public void replaceEpss(@Nullable LocalDate day, Map<CveId, Double> scores) {
        if (!force && day != null && before.newest() != null && day.isBefore(before.newest())) {
            notes.add("kept the scores of " + before.newest() + ", since the file's are of " + day);
            newest = before.newest();
            entries = accepted = before.entries();
            return;
        }
        replacing(scores.size());
        newest = day;
        if (skipped == 0) {
            database.update("DELETE FROM epss");
        }
        scores.forEach((cve, score) -> database.update("REPLACE INTO epss VALUES (?, ?)", cve, score));
    }

    /** Sets what one OSV record says: that each of these advisory ids stands for these CVEs. */
    public void aliases(String record, Set<String> advisories, Set<CveId> cves) {
        database.update("DELETE FROM alias WHERE stated_by = ?", record);
        for (String advisory : advisories) {
            cves.forEach(cve -> database.update("INSERT OR IGNORE INTO alias VALUES (?, ?, ?)", advisory, cve, record));
        }
        accepted++;
        changed++;
        entries = -1;
    }

    /** Declares that the feed's whole content is being replaced by this many entries, and refuses far too few. */
    public void replacing(int count) {
        refuseShrinking(before.entries(), count);
        entries = count;
        accepted += count;
        changed += count;
    }

    /** Leaves out an entry that cannot be read. What the store holds of it stays. */
    public synchronized void skip(String entry, String cause) {
        CveId.parse(entry).ifPresentOrElse(unreadable::add, () -> unreadableUnknown = true);
        if (skipped++ < NAMED_SKIPS) {
            notes.add("skipped " + entry + ": " + cause);
        }
    }

    public TaxonomyTable taxonomy() {
        return new TaxonomyTable(database);
    }

    public long changed() {
        return changed;
    }

    public long skipped() {
        return skipped;
    }

    /** For the user; names the first few skipped entries. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    FeedState finish() {
        if (skipped > accepted) {
            throw new InputException(
                    skipped + " of its " + (skipped + accepted) + " entries cannot be read; " + notes.get(0));
        }
        if (entries < 0) {
            entries = database.number("SELECT count(DISTINCT advisory) FROM alias");
        } else if (!publishers.isEmpty()) {
            entries = publishers.stream().mapToLong(records::count).sum();
            Optional.ofNullable(before.newest()).ifPresent(this::dated);
        } else if (accepted == 0 && changed == 0) {
            return new FeedState(before.name(), before.entries(), before.newest(), today, null);
        }
        return new FeedState(before.name(), entries, newest, today, null);
    }

    private void replace(String origin, List<Evidence> stated, boolean keepDays, boolean refuseSmall) {
        Map<Claim, Evidence> now = new LinkedHashMap<>();
        stated.forEach(fact ->
                now.merge(Claim.of(fact), fact, (a, b) -> b.date().isBefore(a.date()) ? b : a));
        Map<Claim, Evidence> gone = evidence.statedBy(origin);
        if (refuseSmall) {
            refuseShrinking(gone.size(), now.size());
        }
        boolean partial = isFarSmaller(gone.size(), now.size());
        now.forEach((claim, fact) -> {
            Evidence known = gone.remove(claim);
            if (known == null || !(keepDays || known.equals(fact))) {
                evidence.put(origin, fact, today, keepDays);
                changed++;
            }
        });
        if (partial) {
            notes.add("kept " + gone.size() + " entries that a far smaller file lacks; --force drops them");
        }
        entries = now.size();
        accepted += stated.size();
        for (Claim claim : gone.keySet()) {
            if (!partial && isWithdrawn(claim.cve())) {
                evidence.withdraw(origin, claim);
                changed++;
            } else {
                entries++;
            }
        }
    }

    /** A missing entry may only have been unreadable. */
    private boolean isWithdrawn(CveId cve) {
        return !unreadableUnknown && !unreadable.contains(cve);
    }

    private boolean isFarSmaller(long earlier, long now) {
        return !force && earlier >= SMALL && 2 * (now + skipped) < earlier;
    }

    private void refuseShrinking(long earlier, long now) {
        if (now == 0) {
            throw new InputException("it holds no entries" + (notes.isEmpty() ? "" : "; " + notes.get(0)));
        }
        if (isFarSmaller(earlier, now)) {
            throw new InputException("it shrank from " + earlier + " to " + now + " entries; --force accepts that");
        }
    }

    /** A mistyped year must not make the data look fresh. Tomorrow is today in some time zone. */
    private void dated(LocalDate day) {
        if ((newest == null || day.isAfter(newest)) && !day.isAfter(today.plusDays(1))) {
            newest = day;
        }
    }
}
