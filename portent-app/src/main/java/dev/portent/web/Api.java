package dev.portent.web;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.portent.archive.Manifest;
import dev.portent.archive.ModelArchive;
import dev.portent.archive.Models;
import dev.portent.assess.Assessment;
import dev.portent.assess.Assessor;
import dev.portent.assess.Subject;
import dev.portent.backtest.BacktestReport;
import dev.portent.browse.Brief;
import dev.portent.browse.Slice;
import dev.portent.cvss.CvssCalculator;
import dev.portent.cvss.CvssReport;
import dev.portent.explain.Explanation;
import dev.portent.home.HomeStatus;
import dev.portent.json.Json;
import dev.portent.lifecycle.FitReport;
import dev.portent.lifecycle.Interval;
import dev.portent.lifecycle.LifecycleReport;
import dev.portent.model.Regime;
import dev.portent.model.Signals;
import dev.portent.output.RankFormat;
import dev.portent.output.View;
import dev.portent.rank.Ranking;
import dev.portent.rank.Sort;
import dev.portent.task.InputException;
import dev.portent.task.PortentException;
import dev.portent.taxonomy.Technique;
import dev.portent.technique.HeatMap;
import dev.portent.technique.Priorities;
import dev.portent.vuln.CveId;
import dev.portent.web.Operation.Body;
import dev.portent.web.Operation.Parameter;
import io.javalin.http.HttpStatus;
import java.lang.reflect.Type;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;

/** The operations under {@code /api/v1}. */
final class Api {
    /** A CVE's numbers, without the work of explaining them. */
    record CveSummary(
            LocalDate dataAsOf,
            String model,
            CveId id,
            @JsonUnwrapped Assessment assessment) {}

    /** @param backtestOfStarter the model has no backtest of its own, so the starter's stands in */
    record ModelCard(
            Manifest manifest,
            boolean starter,
            Map<String, Signals> regimeWeights,
            @Nullable BacktestReport backtest,
            boolean backtestOfStarter) {}

    private static final Type BRIEFS = new TypeReference<Slice<Brief>>() {}.getType();
    private static final Type TECHNIQUES = new TypeReference<Slice<Technique>>() {}.getType();
    private static final Parameter OFFSET = new Parameter("offset", int.class, "The items to skip");
    private static final Parameter LIMIT = new Parameter("limit", int.class, "The most items, up to 200 (default 25)");
    private static final Parameter TECHNIQUE = text("technique", "ATT&CK ids or names, between commas");
    private static final Parameter TOP = new Parameter("top", int.class, "The most rows to list");
    private static final Parameter REPLICAS =
            new Parameter("replicas", int.class, "Bootstrap replicas, up to 999 (default 0)");

    static final List<Operation> OPERATIONS = List.of(
            get(
                    "/cves/{id}",
                    "Explain a CVE's forecast",
                    Explanation.class,
                    call -> call.portent.explain(new Questions(call).cve())),
            get("/cves/{id}/summary", "Look up a CVE's status and chances", CveSummary.class, Api::summary),
            get(
                    "/cves",
                    "Search the CVEs, riskiest first",
                    BRIEFS,
                    Api::search,
                    text("q", "An id, or words that the record must hold"),
                    text("vendor", "Words of the vendor"),
                    text("product", "Words of the product"),
                    OFFSET,
                    LIMIT),
            get(
                    "/newly-attacked",
                    "List the attacked CVEs, latest first",
                    BRIEFS,
                    call -> call.edition.browser.get().newlyAttacked(new Questions(call).window()),
                    OFFSET,
                    LIMIT),
            get(
                    "/riskiest-new",
                    "List the CVEs of the last 30 days, riskiest first",
                    BRIEFS,
                    call -> call.edition.browser.get().riskiestNew(new Questions(call).window()),
                    OFFSET,
                    LIMIT),
            post("/drafts", "Explain a vulnerability that has no id yet", Body.DRAFT, Explanation.class, Api::draft),
            new Operation(
                    "POST",
                    "/rank",
                    "Rank the findings of scanner reports",
                    List.of(
                            new Parameter("format", RankFormat.class, "The form of the answer (default json)"),
                            new Parameter("by", View.By.class, "Also group the findings"),
                            new Parameter("sort", Sort.class, "The order of the findings"),
                            TECHNIQUE,
                            TOP),
                    Body.REPORTS,
                    Ranking.class,
                    Api::rank),
            get(
                    "/techniques",
                    "List the ATT&CK techniques",
                    TECHNIQUES,
                    call -> new Questions(call)
                            .window()
                            .of(call.portent.techniques().catalogue(), one -> one, call.portent.assessor()),
                    OFFSET,
                    LIMIT),
            get(
                    "/techniques/heat-map",
                    "Get the technique-by-CWE heat map",
                    HeatMap.class,
                    call -> call.edition.heatMap.get()),
            get(
                    "/weaknesses",
                    "Rank the weaknesses behind techniques",
                    Priorities.class,
                    call -> new Questions(call).priorities(new Questions(call).namedTechniques()),
                    TECHNIQUE,
                    TOP),
            post(
                    "/weaknesses",
                    "Rank the weaknesses behind a Navigator layer",
                    Body.FILE,
                    Priorities.class,
                    call -> new Questions(call).priorities(new Questions(call).layer()),
                    TOP),
            get(
                    "/lifecycle",
                    "Fit the lifetimes of CVEs",
                    LifecycleReport.class,
                    Api::lifecycle,
                    new Parameter("interval", Interval.class, "Only this interval"),
                    text("year", "Years of publication, between commas"),
                    text("severity", "Any of low, medium, high and critical"),
                    text("vendor", "Vendors, between commas"),
                    text("cwe", "Weaknesses, between commas"),
                    REPLICAS),
            post(
                    "/fit",
                    "Fit laws to a table of durations",
                    Body.FILE,
                    FitReport.class,
                    call -> new Questions(call).fit(),
                    text("column", "The column of durations"),
                    text("from", "The column of dates to count from"),
                    text("to", "The column of dates to count to"),
                    text("censored", "The column that marks unfinished cases"),
                    text("by", "The column of groups"),
                    REPLICAS),
            get(
                    "/cvss",
                    "Score a vector or a CVE as it ages",
                    CvssReport.class,
                    call -> call.portent.cvss().score(CvssCalculator.Request.of(call.text("subject")), call.today()),
                    text("subject", "A CVSS vector or a CVE id")),
            get("/model", "Describe the model and its backtest", ModelCard.class, Api::model),
            get(
                    "/status",
                    "Tell the age of the data and the state of each feed",
                    HomeStatus.class,
                    call -> call.portent.status()));

    private Api() {}

    static ModelCard model(Call call) {
        Map<String, Signals> weights = new LinkedHashMap<>();
        Regime.ALL.forEach(regime -> weights.put(
                regime.toString(),
                call.portent.model().weights().forecaster().classifier().weights(regime)));
        Optional<BacktestReport> own = BacktestReport.of(call.portent.model().archive());
        Optional<BacktestReport> shown = own.or(Api::startersBacktest);
        return new ModelCard(
                call.portent.model().manifest(),
                call.portent.assessor().usesStarter(),
                weights,
                shown.orElse(null),
                own.isEmpty() && shown.isPresent());
    }

    private static Optional<BacktestReport> startersBacktest() {
        try (ModelArchive starter = Models.starter()) {
            return BacktestReport.of(starter);
        } catch (PortentException noStarter) {
            return Optional.empty();
        }
    }

    static String mediaType(RankFormat format) {
        return switch (format) {
            case JSON -> "application/json";
            case SARIF -> "application/sarif+json";
            case CSV -> "text/csv";
            case MARKDOWN -> "text/markdown";
            case HTML -> "text/html";
            case TABLE -> "text/plain";
        };
    }

    private static CveSummary summary(Call call) {
        CveId cve = new Questions(call).cve();
        Assessor assessor = call.portent.assessor();
        return new CveSummary(
                assessor.dataDate(),
                assessor.modelId(),
                cve,
                assessor.assess(List.of(new Subject(cve, null))).get(0));
    }

    /** An empty list must mean that nothing matches, and not that nothing could be searched. */
    private static Slice<Brief> search(Call call) {
        Slice<Brief> found = new Questions(call).search();
        if (found.total() == 0 && !call.edition.isSynced()) {
            throw Problem.refusal(
                    HttpStatus.CONFLICT, "Search by words needs the CVE records. Run 'portent update' first");
        }
        if (found.total() == 0 && !call.edition.isIndexed()) {
            throw new PortentException("The search index is being built. Try again in a minute");
        }
        return found;
    }

    private static Explanation draft(Call call) {
        try {
            JsonNode fields = Json.MAPPER.readTree(call.smallBody());
            return new Questions(call)
                    .draft(name -> fields.hasNonNull(name) ? fields.get(name).asString() : "");
        } catch (JacksonException failure) {
            throw new InputException("The body must be JSON such as {\"text\": \"A description\"}", failure);
        }
    }

    private static void rank(Call call) {
        RankFormat format = call.choice("format", RankFormat.JSON);
        View view = new View(
                call.choice("by", View.By.FINDING),
                call.number("top", Integer.MAX_VALUE, 1, Integer.MAX_VALUE),
                View.DEFAULT.width(),
                false);
        Ranking ranking = new Questions(call).ranking();
        call.stream(mediaType(format) + "; charset=utf-8", out -> format.write(ranking, view, out));
    }

    private static LifecycleReport lifecycle(Call call) {
        return new Questions(call)
                .lifecycle(
                        call.text("interval").isEmpty()
                                ? List.of(Interval.values())
                                : List.of(call.choice("interval", Interval.ATTACK)));
    }

    private static Parameter text(String name, String description) {
        return new Parameter(name, String.class, description);
    }

    private static Operation get(
            String path, String summary, Type answer, Function<Call, Object> work, Parameter... parameters) {
        return new Operation(
                "GET", path, summary, List.of(parameters), Body.NONE, answer, call -> call.json(work.apply(call)));
    }

    private static Operation post(
            String path, String summary, Body body, Type answer, Function<Call, Object> work, Parameter... parameters) {
        return new Operation(
                "POST", path, summary, List.of(parameters), body, answer, call -> call.json(work.apply(call)));
    }
}
