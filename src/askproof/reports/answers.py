"""From a question of a report to its answer: pin it, run the pin, and keep only what will be shown."""

import json
from collections.abc import Sequence
from contextlib import suppress

from askproof.analyst.analyst import Analyst
from askproof.analyst.outcome import Outcome
from askproof.present.charts.chart import Chart
from askproof.present.charts.choose import MAX_BARS
from askproof.proof.hashes import result_hash
from askproof.reports.evidence import Answer, Table, values_of
from askproof.reports.expectations import evaluate, is_about_data
from askproof.reports.pins import Pin, require_answer
from askproof.reports.receipt_checks import cell_of
from askproof.reports.shown import Shown, agrees, sentence_of
from askproof.reports.source import MAX_ROWS, Ask, ReportError
from askproof.spec.notes import as_notes
from askproof.spec.outcome import Figure, ResultColumn
from askproof.spec.values import Row, to_json

# These are about this machine, and may name its paths.
_PRIVATE_NOTES = ("storage", "store_error", "failure")
_SUMMARY_CHARTS = ("histogram", "pie", "waterfall")
_DRAWN_ONE_BY_ONE = 10
_MOST_ADDED_ROWS = 60
_REPIN = "If that is meant, --repin asks every question anew."


def pin_question(analyst: Analyst, question: str) -> Pin:
    """A question may also be a typed request, as JSON."""
    outcome = analyst.run(question) if question.startswith("{") else analyst.ask(question)
    pin = Pin.of(outcome, question)
    # A doubt that made no difference to this data may make one to the next.
    is_unsettled = len(pin.definitions.get("taught", ())) > len(outcome.lessons) and pin.by != "exact_spec"
    return pin.model_copy(
        update={"replan": pin.replan or is_unsettled, "tables": analyst.tables_like(outcome)}
    )


def answer(analyst: Analyst, ask: Ask, pin: Pin, *, is_new: bool) -> list[Answer]:
    """The answer, and after it the source's latest date if an expectation needs that."""
    outcome = _run(analyst, pin if is_new or not pin.replan else _replanned(analyst, pin))
    assert outcome.receipt is not None
    if name := pin.redefined(outcome.receipt.definitions):
        raise ReportError(f"The definition of {name} has changed since this was pinned. {_REPIN}")
    if pin.tables and (new := [one for one in analyst.tables_like(outcome) if one not in pin.tables]):
        raise ReportError(f"{new[0]} is new since this was pinned, and would be left out. {_REPIN}")
    whole = _whole_answer(analyst, ask, pin, outcome)
    own = [text for text in ask.expect if not is_about_data(text)]
    tested = [evaluate(text, Shown(0, whole), outcome.whole_rows()) for text in own]
    answers = [_trimmed(whole).model_copy(update={"expectations": tuple(tested)})]
    if ages := tuple(filter(is_about_data, ask.expect)):
        answers.append(_latest_date(analyst, ask, pin, ages))
    return answers


def _replanned(analyst: Analyst, pin: Pin) -> Pin:
    # A pin from a conversation needs that conversation's lessons. One from a file has them in its question.
    lessons = pin.definitions.get("taught", ()) if pin.written is None else ()
    today = pin_question(analyst.taught(lessons), pin.question)
    if not pin.means_the_same(today):
        raise ReportError(
            "Its request holds dates or numbers that were worked out for the day it was pinned, and asking "
            f"again gives another request. Reword it with a period such as 'last month'. {_REPIN}"
        )
    return today


def _run(analyst: Analyst, pin: Pin) -> Outcome:
    outcome = analyst.rerun(pin.question, pin.request, pin.definitions)
    require_answer(outcome)
    said = {note.text for note in outcome.notes}
    return outcome.with_notes(*as_notes("choice", (one for one in pin.choices if one not in said)))


def whole_tables(analyst: Analyst, outcome: Outcome) -> list[tuple[str, list[ResultColumn], Sequence[Row]]]:
    """Each table of an outcome, by name, with all its rows."""
    assert outcome.receipt is not None
    names = outcome.value["tables"] if outcome.receipt.kind == "analysis" else ["rows"]
    tables = [("rows", outcome.columns, outcome.whole_rows())]
    for name, one in zip(names[1:], outcome.supporting, strict=False):
        rows = (
            analyst.result(one.result_id or "").whole_rows()
            if one.truncated
            else values_of(one.columns, one.rows)
        )
        tables.append((name, one.columns, rows))
    return tables


def _whole_answer(analyst: Analyst, ask: Ask, pin: Pin, outcome: Outcome) -> Answer:
    receipt = outcome.receipt
    assert receipt is not None
    tables = tuple(
        Table(
            name=name,
            columns=columns,
            rows=[[to_json(cell) for cell in row] for row in rows[:MAX_ROWS]],
            total_rows=len(rows),
            hash=receipt.result_hash if name == "rows" else result_hash(rows),
            part_hash="",
        )
        for name, columns, rows in whole_tables(analyst, outcome)
    )
    sentence = sentence_of(outcome)
    return Answer(
        ask=ask,
        sentence=sentence,
        figures=tuple(one for one in outcome.figures if one.text in sentence and _is_of_a_cell(one, tables)),
        tables=tables,
        value=None if receipt.kind == "computation" and outcome.truncated else outcome.value,
        notes=tuple((note.kind, note.text) for note in outcome.notes if note.kind not in _PRIVATE_NOTES),
        sql=outcome.sql,
        chart_choice=pin.chart_choice,
        receipt=receipt,
        pinned=pin.pinned,
        by=pin.by,
        trust=pin.trust,
    )


def _is_of_a_cell(figure: Figure, tables: Sequence[Table]) -> bool:
    cell = cell_of(figure, tables)
    return cell is not None and agrees(figure.text, cell[0])


def _trimmed(whole: Answer) -> Answer:
    """Keeps the rows that a table lists or a chart draws, and an analysis's one row of headline figures."""
    ask, main = whole.ask, whole.main
    if ask.inline:
        Shown(0, whole).figure  # noqa: B018  It raises if the result is not one figure.
    chart = Shown(0, whole).chart if main.total_rows <= MAX_ROWS else None
    counts = [_drawn_rows(whole, at, chart) for at in range(len(whole.tables))]
    kind = chart["usermeta"]["kind"] if chart else None
    if kind == "bars":
        # Bars rank, so the first of them can stand alone. Any other chart would mislead with rows left out.
        counts[0] = min(counts[0], ask.rows)
    elif chart and _hides_rows(chart, main, counts[0]):
        # Checking this chart takes rows that it does not show. The table lists them, or there is no chart.
        if counts[0] > max(ask.rows, _MOST_ADDED_ROWS):
            note = (
                "method",
                "No chart is drawn, since the file would have to hold rows that it does not show.",
            )
            without = {"ask": ask.model_copy(update={"chart": False}), "notes": (*whole.notes, note)}
            return _trimmed(whole.model_copy(update=without))
        ask = ask.model_copy(update={"rows": max(counts[0], ask.rows), "table": True})
    if ask.table or chart is None:
        counts[0] = max(counts[0], ask.rows)
    changes: dict[str, object] = {"ask": ask.model_copy(update={"chart": chart is not None})}
    if whole.receipt.kind == "computation" and main.total_rows > counts[0]:
        changes["value"] = None
    for at, count in enumerate(counts):
        whole = whole.keeping(at, count)
    return whole.model_copy(update=changes)


def _hides_rows(chart: Chart, table: Table, count: int) -> bool:
    """Whether a chart sums up some of the first rows, or leaves out their names."""
    if chart["usermeta"]["kind"] in _SUMMARY_CHARTS:
        return count > _DRAWN_ONE_BY_ONE
    drawn = json.dumps(chart, ensure_ascii=False, default=str)
    names = {cell for row in table.values[:count] for cell in row if isinstance(cell, str)}
    return any(json.dumps(name, ensure_ascii=False)[1:-1] not in drawn for name in names)


def _drawn_rows(whole: Answer, at: int, chart: Chart | None) -> int:
    """The fewest rows of a table that give the same chart as all of them, as `Answer.keeping` counts."""
    size = len(whole.tables[at].rows)
    if whole.tables[at].name == "summary":
        return size
    if chart is None:
        return 0
    # A forecast draws the end of its history.
    tails = (-36, -6 * len(whole.main.rows)) if at else ()
    for count in (one for one in (0, _DRAWN_ONE_BY_ONE, 12, 15, MAX_BARS, *tails) if abs(one) < size):
        # A chart may be impossible to draw from so few.
        with suppress(LookupError, ValueError):
            fewer = Shown(0, whole.keeping(at, count)).chart
            if fewer and {**fewer, "usermeta": None} == {**chart, "usermeta": None}:
                return count
    return size


def _latest_date(analyst: Analyst, about: Ask, pin: Pin, ages: tuple[str, ...]) -> Answer:
    request = pin.request
    while "source_query" in request:
        request = request["source_query"]
    source = request.get("source_name") or next(
        (one["source"] for one in pin.definitions.get("metrics", {}).values()), None
    )
    field = request.get("time_column") or request.get("filter", {}).get("time_column")
    if field is None and source is not None:
        taught = analyst.taught(pin.definitions.get("taught", ()))
        field = next((one.date_field for one in taught.sources([source]).sources or ()), None)
    if source is None or field is None:
        raise ReportError("I cannot tell which date gives the data's age. Ask for the latest date instead.")
    ask = Ask(question="the latest date in the data", written="", line=about.line, inline=True)
    # A date in the future must not hide that the data has stopped.
    latest = {
        "filter": {"time_filter": {"end": "today"}, "time_column": field},
        "source_name": source,
        "metrics": [{"name": "latest", "metric": field, "aggregation": "max"}],
    }
    pin = pin.model_copy(
        update={"question": ask.question, "request": latest, "choices": (), "by": "exact_spec"}
    )
    outcome = _run(analyst, pin)
    found = _trimmed(_whole_answer(analyst, ask, pin, outcome))
    tested = tuple(evaluate(text, Shown(0, found), outcome.whole_rows()) for text in ages)
    return found.model_copy(update={"expectations": tested})
