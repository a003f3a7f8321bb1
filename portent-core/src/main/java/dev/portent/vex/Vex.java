package dev.portent.vex;

import dev.portent.input.Source;
import dev.portent.report.Asset;
import dev.portent.report.Component;
import dev.portent.report.Ids;
import dev.portent.report.Report;
import dev.portent.report.Reports;
import dev.portent.report.Verdict;
import dev.portent.task.InputException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The statements of OpenVEX and CycloneDX documents. Immutable. */
public final class Vex {
    public static final Vex NONE = new Vex(List.of());

    /** @param scopeIsHint the document's subject narrows the statement only if that subject was scanned */
    private record Rule(Statement statement, Product product, List<Product> scope, boolean scopeIsHint) {}

    /** Oldest first; among equals, in the order of reading. */
    private final List<Rule> rules;

    private Vex(List<Rule> rules) {
        this.rules = rules;
    }

    public static Vex read(List<Supplier<Source>> documents) {
        List<Rule> rules = new ArrayList<>();
        for (Supplier<Source> document : documents) {
            List<Statement> statements = new ArrayList<>();
            Report report = Reports.read(document.get(), found -> {
                Verdict verdict = found.verdict();
                if (verdict != null) {
                    statements.add(new Statement(
                            found.advisory().id(),
                            found.advisory().aliases(),
                            found.asset(),
                            found.component(),
                            verdict));
                }
            });
            if (!report.format().matches("OpenVEX|CycloneDX")) {
                throw new InputException(report.name() + " is not a VEX document (it reads as " + report.format()
                        + "). Give OpenVEX or CycloneDX");
            }
            boolean hint = report.format().equals("CycloneDX");
            statements.forEach(statement -> rules.add(
                    new Rule(statement, Product.of(statement.component()), Product.of(statement.asset()), hint)));
        }
        rules.sort(Comparator.comparing(rule -> rule.statement().verdict().time()));
        return new Vex(rules);
    }

    /** Starts applying the statements to one set of findings, on these assets. */
    public Matching matching(Collection<Asset> scanned) {
        return new Matching(scanned);
    }

    /** The few of these assets that {@link #matching} depends on. Those of parts of a set serve for the whole. */
    public List<Asset> subjectsAmong(Collection<Asset> scanned) {
        Map<Asset, Optional<Asset>> found = new HashMap<>();
        for (Rule rule : rules) {
            if (rule.scopeIsHint()) {
                found.computeIfAbsent(
                        rule.statement().asset(),
                        unused -> scanned.stream()
                                .filter(asset -> inScope(rule, asset))
                                .findFirst());
            }
        }
        return found.values().stream().flatMap(Optional::stream).toList();
    }

    /** Remembers which statements were used. Not for sharing between threads. */
    public final class Matching {
        private final Map<String, List<Integer>> rulesById = new HashMap<>();
        private final BitSet used = new BitSet();
        private final BitSet unscoped = new BitSet();

        private Matching(Collection<Asset> scanned) {
            Map<Asset, Boolean> wasScanned = new HashMap<>();
            for (int i = 0; i < rules.size(); i++) {
                Rule rule = rules.get(i);
                Statement statement = rule.statement();
                for (String id : names(statement)) {
                    rulesById.computeIfAbsent(id, unused -> new ArrayList<>()).add(i);
                }
                boolean loose = rule.scopeIsHint()
                        && !statement.component().name().isEmpty()
                        && !wasScanned.computeIfAbsent(
                                statement.asset(), unused -> scanned.stream().anyMatch(asset -> inScope(rule, asset)));
                unscoped.set(i, rule.scope().isEmpty() || loose);
            }
        }

        /** The latest verdict on a vulnerability in each place; null if no statement is about it at all. */
        public @Nullable BiFunction<Asset, Component, Optional<Verdict>> on(String id, List<String> aliases) {
            if (rules.isEmpty()) {
                return null;
            }
            // An advisory can stand for several CVEs, so a statement that names a CVE is about no other.
            List<Integer> about = Stream.concat(Stream.of(id), aliases.stream())
                    .flatMap(name -> rulesById.getOrDefault(name, List.of()).stream())
                    .filter(i -> {
                        List<String> names = names(rules.get(i).statement());
                        return names.contains(id)
                                || !Ids.isCve(id)
                                || names.stream().noneMatch(Ids::isCve);
                    })
                    .distinct()
                    .sorted()
                    .toList();
            return about.isEmpty() ? null : (asset, component) -> latest(about, asset, component);
        }

        public List<Statement> unmatched() {
            return IntStream.range(0, rules.size())
                    .filter(i -> !used.get(i))
                    .mapToObj(i -> rules.get(i).statement())
                    .toList();
        }

        private Optional<Verdict> latest(List<Integer> about, Asset asset, Component component) {
            Verdict latest = null;
            for (int i : about) {
                Rule rule = rules.get(i);
                boolean anyPart = rule.statement().component().name().isEmpty();
                if ((anyPart
                                || rule.product().covers(component)
                                || rule.product().covers(asset))
                        && (unscoped.get(i) || inScope(rule, asset))) {
                    used.set(i);
                    latest = rule.statement().verdict();
                }
            }
            return Optional.ofNullable(latest);
        }
    }

    private static boolean inScope(Rule rule, Asset asset) {
        return rule.scope().stream().anyMatch(product -> product.covers(asset));
    }

    private static List<String> names(Statement statement) {
        return Stream.concat(Stream.of(statement.id()), statement.aliases().stream())
                .toList();
    }
}
