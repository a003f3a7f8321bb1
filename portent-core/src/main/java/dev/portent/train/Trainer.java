package dev.portent.train;

import dev.portent.archive.Manifest;
import dev.portent.archive.ModelArchive;
import dev.portent.archive.Models;
import dev.portent.history.Catalogue;
import dev.portent.history.Outcome;
import dev.portent.history.Timeline;
import dev.portent.history.WeaknessGraph;
import dev.portent.home.Home;
import dev.portent.model.Classifier;
import dev.portent.model.Forecaster;
import dev.portent.model.Knowledge;
import dev.portent.model.Model;
import dev.portent.model.Sample;
import dev.portent.model.Weights;
import dev.portent.store.Facts;
import dev.portent.task.PortentException;
import dev.portent.task.Progress;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes and activates models. The same facts and seed give the same model, on any number of cores. */
public final class Trainer {
    public static final long DEFAULT_SEED = 1;

    /** New weights whose log-loss is over this multiple of the old ones' are clearly worse. */
    private static final double TOLERANCE = 1.1;

    private final Facts facts;
    private final Path folder;
    private final Models models;
    private final Progress progress;

    /** The active model, and why the earlier weights were {@code kept}: null if new ones replaced them. */
    public record Refit(Manifest model, @Nullable String kept) {}

    public Trainer(Home home, Progress progress) {
        this(synced(home), home.folder(), home.models(), progress);
    }

    public Trainer(Facts facts, Path folder, Models models, Progress progress) {
        this.facts = facts;
        this.folder = folder;
        this.models = models;
        this.progress = progress;
    }

    public static Facts synced(Home home) {
        return home.facts()
                .filter(facts -> facts.dataDate().isPresent())
                .orElseThrow(() -> new PortentException(
                        "Nothing is synced in " + home.folder() + " yet. Run 'portent sync' first"));
    }

    /**
     * Fits a model to the facts dated up to a day, which is at most the store's last.
     *
     * @param extras further sections for the model to carry
     */
    public Manifest train(@Nullable LocalDate asOf, long seed, Map<String, byte[]> extras) {
        LocalDate last = facts.dataDate().orElseThrow();
        Catalogue catalogue = Sufficiency.require(load(asOf == null || asOf.isAfter(last) ? last : asOf, null));
        Sufficiency.silence(facts.allEvidence(), catalogue.day())
                .ifPresent(gap -> progress.notice(gap + ". Sync the attack feeds, or train as of that day."));
        Corpus corpus = Corpus.of(catalogue, folder, progress);
        Lessons lessons = Lessons.of(corpus, seed, progress);
        return publish(corpus, fit(lessons, seed), seed, null, extras);
    }

    /** Fits new weights and keeps them unless they are clearly worse; either way every forecast is brought up to date. */
    public Refit refit() {
        try (ModelArchive archive = models.open()) {
            Model active = new Model(archive);
            Catalogue catalogue = load(
                    facts.dataDate().orElseThrow(),
                    facts.taxonomy().isWhole() ? null : active.weights().graph());
            Optional<String> obstacle = obstacle(catalogue, active);
            if (obstacle.isEmpty()) {
                long seed = active.manifest().seed();
                Corpus corpus = Corpus.of(catalogue, folder, progress);
                Lessons lessons = Lessons.of(corpus, seed, progress);
                Forecaster fresh = fit(lessons, seed);
                Sample latest = lessons.latestComplete();
                if (logLoss(fresh.classifier(), latest)
                        <= TOLERANCE * logLoss(active.weights().forecaster().classifier(), latest)) {
                    return new Refit(publish(corpus, fresh, seed, active, Map.of()), null);
                }
            }
            return new Refit(
                    refresh(active),
                    obstacle.orElse("The new weights were clearly worse on the latest complete quarter"));
        }
    }

    /** Keeps the weights, and rescores the CVEs that changed, the young ones, and the others whose turn has come. */
    public Manifest refresh() {
        try (ModelArchive archive = models.open()) {
            return refresh(new Model(archive));
        }
    }

    private Manifest refresh(Model active) {
        LocalDate day = Collections.max(
                List.of(facts.dataDate().orElseThrow(), active.manifest().dataDate()));
        return new Refresh(facts, folder, active, progress)
                .activate(load(day, active.weights().graph()), models);
    }

    private Optional<String> obstacle(Catalogue catalogue, Model active) {
        if (Refresh.isPartial(catalogue, active)
                || catalogue.day() < Timeline.dayOf(active.manifest().trainedThrough())) {
            return Optional.of("The store holds far fewer or older CVEs than the active model knows");
        }
        return Sufficiency.shortfall(catalogue).or(() -> Sufficiency.silence(facts.allEvidence(), catalogue.day()));
    }

    private Catalogue load(LocalDate day, @Nullable WeaknessGraph graph) {
        progress.step("Reading the store", 0);
        return graph == null ? Catalogue.load(facts, day) : Catalogue.load(facts, day, graph);
    }

    private Forecaster fit(Lessons lessons, long seed) {
        progress.step("Fitting the signals", 0);
        return lessons.forecaster(seed);
    }

    private Manifest publish(
            Corpus corpus, Forecaster forecaster, long seed, @Nullable Model earlier, Map<String, byte[]> extras) {
        Catalogue catalogue = corpus.catalogue();
        int day = catalogue.day();
        Assembly assembly = new Assembly(
                facts,
                catalogue,
                new Weights(catalogue.graph(), corpus.projection(), corpus.readers(day, seed), forecaster));
        if (earlier != null) {
            assembly.inherit(earlier);
        }
        assembly.attach(extras);
        assembly.replay(
                IntStream.range(0, catalogue.size())
                        .mapToObj(at -> corpus.caseOf(catalogue.entry(at), at, day))
                        .toList(),
                progress);
        progress.step("Writing the model", 0);
        return assembly.activate(
                models,
                new Knowledge(facts, earlier == null ? null : earlier.evidence()),
                LocalDate.ofEpochDay(day),
                seed);
    }

    private static double logLoss(Classifier classifier, Sample sample) {
        List<Classifier.Estimates> estimates = classifier.estimate(sample.rows());
        double loss = 0;
        for (int row = 0; row < sample.size(); row++) {
            for (Outcome outcome : Outcome.ALL) {
                float label = sample.labels()[row][outcome.ordinal()];
                double chance = estimates.get(row).of(outcome).chance();
                loss -= Float.isNaN(label) ? 0 : sample.weights()[row] * Math.log(label == 1 ? chance : 1 - chance);
            }
        }
        return loss;
    }
}
