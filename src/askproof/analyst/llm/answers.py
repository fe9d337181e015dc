"""From a model's draft to the answer that the user reads: citations filled in, prose checked, caveats added."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from askproof.analyst.llm.citations import Citable, Filled, fill
from askproof.analyst.turn import Turn
from askproof.review.rules import Findings
from askproof.spec.display import shorten
from askproof.spec.outcome import ChartChoice, Finding
from askproof.text.quantities import find_quantities

_MAX_FINDINGS = 8
_MAX_LETTERS = 1_000
_BULLET = "- "


def argument_text(arguments: dict[str, Any], key: str) -> str:
    """A tool's text argument on one line. Empty if it is anything else."""
    return one_line(arguments.get(key))


def one_line(given: object) -> str:
    return shorten(" ".join(given.split()), _MAX_LETTERS) if isinstance(given, str) else ""


@dataclass(frozen=True, slots=True)
class Draft:
    """What the model wrote. `main` is the id of the result to show, and `contest` its reply to a finding."""

    text: str
    findings: tuple[str, ...] = ()
    main: str = ""
    chart: ChartChoice | None = None
    contest: str = ""

    @classmethod
    def of_call(cls, arguments: dict[str, Any]) -> Self:
        text, kind = arguments.get("text"), arguments.get("chart")
        findings, columns = (_lines(arguments.get(key)) for key in ("findings", "chart_columns"))
        chosen = kind if kind in ("bars", "line", "none") else None
        return cls(
            text.strip() if isinstance(text, str) else "",
            findings[:_MAX_FINDINGS],
            argument_text(arguments, "main"),
            ChartChoice(kind=chosen, columns=columns) if chosen or columns else None,
            argument_text(arguments, "contest"),
        )


def _lines(given: object) -> tuple[str, ...]:
    return tuple(filter(None, map(one_line, given))) if isinstance(given, list) else ()


@dataclass(frozen=True, slots=True)
class Written:
    text: str
    traced: Findings
    findings: list[Finding]
    chart: ChartChoice | None


def write(turn: Turn, draft: Draft) -> Written:
    """Makes the draft's main result the turn's, and writes the answer."""
    turn.main = draft.main
    results = {
        one.id: Citable(index, one.result, one.attempt.fractions, one.scales)
        for index, one in enumerate(turn.tables)
    }
    asked = [turn.question, *(one.question for one in turn.history)]
    given = [number.value for text in asked for number in find_quantities(text)]
    filled = fill("\n".join([draft.text, *(_BULLET + one for one in draft.findings)]), results, given)
    traced = Findings(filled.problems) + turn.trace(filled.text, filled.figures)
    findings = list(_findings(turn, filled, traced, len(draft.findings)))
    caveats = " ".join(one for one in _caveats(turn) if one not in filled.text)
    text = ("\n" if findings else " ").join(filter(None, [filled.text, caveats]))
    return Written(text, traced, findings, draft.chart)


def _findings(turn: Turn, filled: Filled, traced: Findings, count: int) -> Iterator[Finding]:
    """The last `count` lines, each with the results that it cites. One that cites none rests on the main one."""
    cited = [*filled.cited, *((one.start, cell.result) for one in traced.figures for cell in one.cells)]
    lead, *lines = filled.text.rsplit("\n", count)
    start = len(lead) + 1
    for line in lines:
        results = sorted({index for at, index in cited if start <= at < start + len(line)}) or [0]
        receipts = (turn.tables[index].outcome.receipt for index in results)
        yield Finding(
            text=line.removeprefix(_BULLET),
            results=tuple(results),
            receipts=tuple(dict.fromkeys(one.id for one in receipts if one)),
        )
        start += len(line) + 1


def _caveats(turn: Turn) -> Iterator[str]:
    """What code would have said in its own sentence is said once, whatever the model wrote."""
    yield from dict.fromkeys(caveat for attempt, _ in turn.results for caveat in attempt.caveats)
    main = turn.results[0][1]
    if main.truncated:
        yield f"The table is a preview of the first {len(main.rows):,} of {main.total_rows:,} rows."
