"""Plans and runs an analysis."""

from collections.abc import Mapping
from typing import Any

from askproof.analyses import methods
from askproof.analyses.labels import scope_of
from askproof.analyses.queries import Queries
from askproof.analyses.report import Report
from askproof.analyses.scales import table_scales
from askproof.analyses.study import Study
from askproof.analyses.subject import resolve, scans
from askproof.analyses.timeline import Days
from askproof.analyst.kinds.prepared import Evidence, Origin, Written, merge_definitions
from askproof.engines.runner import Runner
from askproof.gate.context import Matching
from askproof.gate.gate import Gate
from askproof.present.analyses import SENTENCES
from askproof.present.analyses.writer import Writer
from askproof.present.names import span_words
from askproof.present.phrases import joined
from askproof.present.phrasing import origin_of
from askproof.present.terms import Vocabulary
from askproof.proof import receipts
from askproof.proof.hashes import digest_strings, result_hash, tagged
from askproof.proof.plan_encoding import encode_plan
from askproof.spec.analysis import AnalysisRequest
from askproof.spec.calendar import Span
from askproof.spec.notes import Note, caveats
from askproof.spec.outcome import ResultColumn
from askproof.spec.plans import Wording
from askproof.spec.requests import Group, Metric, as_dict
from askproof.spec.values import Result, to_json
from askproof.text.tokens import has_han

# Raise this when a method changes what it gives. A replay then names `contract` among its differences.
METHODS_VERSION = "1"
SCOPE = "The same result, bit for bit, on any engine and thread count."


class PreparedAnalysis:
    """Which queries it runs depends on what the earlier ones find. `scans` read all that they may read."""

    def __init__(self, runner: Runner, gate: Gate, request: AnalysisRequest, matching: Matching) -> None:
        self._runner = runner
        self._gate = gate
        self._matching = matching
        queries = self._queries(request)
        self._subject, self._plan = subject, plan = resolve(request, queries)
        self.scans = tuple(scans(subject, queries))
        self.request = as_dict(request)
        self.today = gate.today
        self.columns: list[ResultColumn] = []
        self.explanation: dict[str, Any] = {}
        planned = [one.definitions or {} for one in (plan, *self.scans)]
        self.definitions: Mapping[str, Any] = merge_definitions([*planned, *queries.definitions])
        options = {key: self.request[key] for key in (*methods.OPTIONS, "as_stored") if key in self.request}
        dated = [str(subject.span), subject.date and as_dict(Group(column=subject.date))]
        meaning = [request.analysis, tagged(options), tagged(dated), encode_plan(plan)]
        self.plan_hash = digest_strings("plan", {"version": "2", "analysis": meaning})
        figures = joined([str(one.label) for one in subject.measures], chinese=False)
        reading = methods.METHODS[request.analysis].reading.format(figures)
        scope = scope_of(subject.meaning, subject.rule)
        place = (origin := origin_of(gate.catalog, subject.source)) and f"from {origin}"
        parts = (reading, scope, span_words(subject.span) if subject.span else "", place)
        # How a fact is applied depends on the period, so the queries that run state it.
        restated = request.analysis not in ("cohorts", "basket")
        said = [one for one in plan.wording.notes if not (restated and one.kind == "fact")]
        # A doubt about adding up over time does not hold for an analysis that reads period by period.
        doubts = [one for scan in self.scans for one in scan.wording.notes]
        notes = (*queries.notes, *(one for one in said if one.kind != "suggested_fact" or one in doubts))
        self.wording = Wording(", ".join(filter(None, parts)), scope, notes, plan.wording.names)

    def _queries(self, request: AnalysisRequest) -> Queries:
        def scaled_unit(source: str, metric: Metric) -> str:
            return Vocabulary(self._gate.catalog, source, None, chinese=False).scaled_unit(metric)

        return Queries(self._runner, self._gate, request, self._matching, scaled_unit)

    def preview_sql(self) -> str | None:
        return None

    def sentence(self, result: Result, previewed: int | None) -> str:
        """The answer needs more than the main table, so `run` writes it."""
        return f"{self.wording.reading}."

    def run(self, origin: Origin, policy_hash: str) -> Evidence:
        queries = self._queries(self._subject.request)
        report = methods.run(Study(self._subject, queries))
        queries.check_time()
        notes = tuple(note for note in queries.notes if note not in self.wording.notes)
        tables = report.tables
        hashes = {name: result_hash(table.rows) for name, table in tables.items()}
        receipt = receipts.ReceiptTemplate(
            kind="analysis",
            request=self.request,
            today=self.today,
            definitions=merge_definitions([self.definitions, *queries.definitions]),
            promise=SCOPE,
            content=self._runner.content_hashes(queries.sources),
            plan_hash=self.plan_hash,
            schema_hash=receipts.schema_hash(self._plan),
            contract_hash=digest_strings("contract", ["analyses", METHODS_VERSION]),
            runtime=receipts.runtime(*self._runner.versions(queries.sources)),
        ).fill(
            origin.question,
            origin.decision_path,
            policy_hash=policy_hash,
            result_hash=hashes["rows"],
            computation_hash=digest_strings("analysis", list(hashes.values())),
        )
        main, summary, *more = tables.values()
        value = {
            "analysis": self._subject.request.analysis,
            "summary": dict(zip(summary.names, map(to_json, summary.rows[0]), strict=True)),
            "tables": list(tables),
            "chart": {"table": "rows", **report.chart, **self._subject.measures[0].label.for_chart()},
        }
        answer, figures = self._write(report, origin.question, notes)
        result = Result(main.names, main.types, main.rows, notes)
        written = Written(answer, figures, [summary, *more])
        sql = ";\n".join(dict.fromkeys(queries.statements))
        scales, *part_scales = table_scales(report, self._subject.measures)
        return Evidence(result, sql, receipt, value, written, scales=scales, part_scales=tuple(part_scales))

    def _write(self, report: Report, question: str | None, notes: tuple[Note, ...]) -> tuple[str, list[Any]]:
        subject = self._subject
        writer = Writer(subject, report, chinese=has_han(question or ""))
        SENTENCES[subject.request.analysis](writer)
        if self.wording.scope:
            scope = self.wording.scope
            writer.say(
                "This covers only rows {scope}.",
                "筛选条件：{rule}。",
                scope=scope,
                rule=scope.removeprefix("where "),
            )
        dated = methods.METHODS[subject.request.analysis].dated and not subject.request.compares_segments
        if (span := subject.span or Span(None, None)) != Span(None, None) and not dated:
            when = (
                writer.period(Days(span.start, span.stop)) if span.start and span.stop else span_words(span)
            )
            writer.say("The period is {when}.", "期间为{when}。", when=when)
        if subject.date_label:
            writer.say("Each row is dated by “{date}”.", "日期以{date}为准。", date=subject.date_label)
        said = [*self.wording.notes, *notes]
        if not subject.request.query.all_metrics:
            # A review of the main figures defines the first. The others' definitions are in the assumptions.
            later = [note for note in said if note.kind == "definition"][1:]
            said = [note for note in said if note not in later]
        return writer.finish(caveats(said))
