"""Pins: each question's request and definitions, kept so that a later run means the same."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, ValidationError

from askproof.analyst.outcome import Outcome
from askproof.reports.source import ReportError
from askproof.spec.base import Frozen
from askproof.spec.outcome import ChartChoice, DecisionPath, Trust

_YEAR = re.compile(r"(?<![\d._])(?:19|20)\d\d(?!\d)")
_DATE = re.compile(r"(?i)(?:fy)?(?:19|20)\d\d(?:[-/_]?[\dqhw][\dt:./_-]*)?")
_RELATIVE = re.compile(
    r"(?i)(?<![a-z])(last|this|next|past|current|latest|recent|ago|today|yesterday|ytd|qtd|mtd|to.date)(?![a-z])"
    r"|[上本这今去昨][个]?[月年周季天日]|最近"
)
# What a definition is called and how it is shown may change freely.
_COSMETIC = frozenset({"description", "synonyms", "label", "format", "unit"})


class Pin(Frozen):
    """A question, and what it was taken to mean on the day it was `pinned`. It holds no result.

    With `replan`, the request holds a date or a number that the planner worked out for that day. Each run then
    asks the question again, and accepts only the same request with other dates and numbers.
    """

    version: Literal["1"] = "1"
    question: str
    written: str | None = None
    request: dict[str, Any]
    definitions: dict[str, Any] = Field(default_factory=dict)
    choices: tuple[str, ...] = ()
    pinned: str
    by: DecisionPath
    trust: Trust | None = None
    chart_choice: ChartChoice | None = None
    replan: bool = False
    # The sources that it read, and any with the same columns. A new one may hold the next month's rows.
    tables: tuple[str, ...] = ()

    @classmethod
    def of(cls, outcome: Outcome, question: str | None = None) -> Self:
        """Raises `ReportError` unless the outcome is an answer that nothing objected to."""
        require_answer(outcome)
        receipt = outcome.receipt
        assert receipt is not None
        question = question or receipt.question or f"A {receipt.kind}"
        replan = receipt.decision_path in ("builtin", "model") and _is_dated(receipt.request, question)
        # A choice that names a date would be stale in the next run. A lesson states itself.
        taught = [f"{one['clause'].lower()}." for one in receipt.definitions.get("taught", ())]
        choices = [
            note.text for note in outcome.notes if note.kind == "choice" and note.text.lower() not in taught
        ]
        return cls(
            question=question,
            request=receipt.request,
            definitions=receipt.definitions,
            choices=tuple(one for one in choices if replan or not _new_years(one, question)),
            pinned=receipt.today,
            by=receipt.decision_path,
            trust=outcome.trust,
            chart_choice=outcome.chart_choice,
            replan=replan,
        )

    def means_the_same(self, other: "Pin") -> bool:
        return bool(_shape(self.request) == _shape(other.request))

    def redefined(self, definitions: Mapping[str, Any]) -> str | None:
        """The name of a pinned definition that `definitions`, a later receipt's, give another meaning."""
        then, now = _meanings(self.definitions), _meanings(definitions)
        return next((name for name in then if now.get(name, then[name]) != then[name]), None)


def require_answer(outcome: Outcome) -> None:
    if outcome.error:
        raise ReportError(outcome.error.message, nearest_matches=outcome.error.nearest_matches)
    if outcome.approval:
        raise ReportError(f"It needs approval, which --yes gives. {outcome.approval.reason}")
    if outcome.question:
        raise ReportError(outcome.question, nearest_matches=outcome.candidates)
    if doubt := next((note.ambiguity for note in outcome.notes if note.ambiguity), None):
        raise ReportError(f"{doubt.question} {doubt.remedy}")
    if outcome.trust == "unverified":
        raise ReportError(f"Its answer is unverified. {outcome.trust_reason}")
    if outcome.receipt is None:
        raise ReportError("Its answer has no receipt, since it rests on no query.")


def _new_years(text: str, question: str) -> bool:
    return bool(set(_YEAR.findall(text)) - set(_YEAR.findall(question)))


def _is_dated(request: Mapping[str, Any], question: str) -> bool:
    """Whether the request holds a date or a divisor that might be another on another day."""
    leaves = [(key, value) for key, value in _leaves(request) if key not in ("name", "source_name", "limit")]
    texts = " ".join(str(value) for _, value in leaves)
    if _new_years(texts, question) or (_YEAR.search(texts) and _RELATIVE.search(question)):
        return True
    return any(key == "divisor" and not isinstance(value, str) for key, value in leaves)


def _leaves(part: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(part, Mapping):
        for name, one in part.items():
            yield from _leaves(one, "divisor" if (part.get("op"), name) == ("divide", "right") else name)
    elif isinstance(part, list):
        for one in part:
            yield from _leaves(one, key)
    else:
        yield key, part


def _shape(part: Any, key: str = "") -> Any:
    """A request without its dates, its constants and the names of its columns, which may hold a date."""
    if isinstance(part, Mapping):
        if part and part.keys() <= {"start", "end"} and all(map(_YEAR.match, part.values())):
            return "#"
        skipped = ("name", "apply_facts")
        return {name: _shape(one, name) for name, one in part.items() if name not in skipped}
    if isinstance(part, list):
        return [_shape(one, key) for one in part]
    if isinstance(part, str):
        return _DATE.sub("#", part)
    return "#" if key in ("left", "right") or _DATE.fullmatch(str(part)) else part


def _meanings(definitions: Mapping[str, Any]) -> dict[str, Any]:
    named = {**definitions.get("metrics", {}), **definitions.get("segments", {})}
    found: dict[str, Any] = {
        name: {key: value for key, value in one.items() if key not in _COSMETIC}
        for name, one in named.items()
    }
    for source, one in definitions.get("sources", {}).items():
        if "date_field" in one:
            found[f"{source}.date_field"] = one["date_field"]
        found |= {
            f"{source}.{name}": field.get("expression") for name, field in one.get("fields", {}).items()
        }
    return found | {key: definitions[key] for key in ("time_zone", "fiscal_year_start") if key in definitions}


def pins_path(report: Path) -> Path:
    return report.with_suffix(".pins.json")


def read_pins(path: Path) -> dict[str, Pin]:
    try:
        return {pin.question: pin for pin in map(Pin.model_validate, json.loads(path.read_bytes())["pins"])}
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise ReportError(f"Cannot read {path}: {error.strerror}.") from None
    except (ValidationError, ValueError, TypeError, KeyError):
        message = f"{path} is damaged, or from a newer askproof. --repin asks every question anew."
        raise ReportError(message) from None


def pins_text(pins: Iterable[Pin]) -> str:
    listed = [{"version": pin.version} | pin.model_dump(mode="json", exclude_defaults=True) for pin in pins]
    return json.dumps({"pins": listed}, ensure_ascii=False, indent=2) + "\n"
