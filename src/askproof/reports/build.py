"""Builds a report: answers each of its questions, and writes the file."""

import os
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from askproof.analyst.analyst import Analyst
from askproof.present.export import protect_sources
from askproof.proof.signatures import KeyPath, read_private_key
from askproof.reports import page, workbook
from askproof.reports.answers import answer, pin_question
from askproof.reports.evidence import Answer, Evidence, Expectation
from askproof.reports.pins import Pin, pins_path, pins_text, read_pins
from askproof.reports.replays import restatements
from askproof.reports.shown import renderer
from askproof.reports.source import Ask, ReportError, Source, read_source, source_of
from askproof.reports.verify import read_evidence
from askproof.spec.errors import AskproofError
from askproof.spec.version import __version__

MAX_SOURCE_BYTES = 1_000_000
ENDINGS = (".html", ".htm", ".xlsx")


@dataclass(frozen=True)
class Report:
    """A built report. `evidence.answers` follow `source.asks`; any others give the age of the data."""

    source: Source
    evidence: Evidence
    source_files: Sequence[str] = ()

    @property
    def breaches(self) -> list[tuple[Ask, Expectation]]:
        return [(one.ask, each) for one in self.evidence.answers for each in one.expectations if not each.met]

    def to_html(self, sign: KeyPath | None = None) -> bytes:
        """One page that needs no other file and runs no script. `sign` names a private key."""
        return page.write(self.source, self.evidence, read_private_key(sign) if sign else None)

    def to_excel(self) -> bytes:
        return workbook.write(self.source, self.evidence, None)[0]

    def save(self, path: str | os.PathLike[str], sign: KeyPath | None = None) -> None:
        """Writes HTML or Excel, by the path's ending. A workbook's signature goes to `PATH.sig`."""
        path = Path(path)
        check_ending(path)
        protect_sources(path, self.source_files)
        if path.suffix.lower() != ".xlsx":
            return _write(path, self.to_html(sign))
        content, signature = workbook.write(
            self.source, self.evidence, read_private_key(sign) if sign else None
        )
        _write(path, content)
        if signature:
            _write(workbook.signature_path(path), signature)


def check_ending(path: Path) -> None:
    if path.suffix.lower() not in ENDINGS:
        raise ReportError(f"Cannot write {path.name}: its name must end in .html or .xlsx.")


def build_file(
    analyst: Analyst,
    path: str | os.PathLike[str],
    parameters: Mapping[str, str] | None = None,
    *,
    repin: bool = False,
    earlier: str | os.PathLike[str] | None = None,
) -> Report:
    """Builds a Markdown report, and keeps its pins beside it. `earlier` is a built one, to look for restatements."""
    path = Path(path)
    source = read_source(_read(path), path.stem, parameters or {}, analyst.today)
    before = None if earlier is None else read_evidence(Path(earlier))
    stored = {} if repin else read_pins(pins_path(path))
    written = {source.with_clauses(ask.written) for ask in source.asks}
    # Pins for other values of a parameter stay. Those of a question that was edited go.
    pins = {question: pin for question, pin in stored.items() if pin.written in written}
    answers = []
    failures: dict[str, list[str]] = {}
    for ask in source.asks:
        question = source.with_clauses(ask.question)
        try:
            known = pins.get(question) or stored.get(question)
            pin = known or pin_question(analyst, question)
            pins[question] = pin.model_copy(update={"written": source.with_clauses(ask.written)})
            answers.append(answer(analyst, ask, pins[question], is_new=known is None))
        except AskproofError as error:
            fault = " ".join([error.message, *error.nearest_matches]).replace(ask.question, "")
            place, same = f"Line {ask.line}", failures.setdefault(fault, [])
            same.append(f'{place}, "{ask.question}": the same.' if same else _named(place, ask, error))
    if failures:
        raise ReportError("\n".join(line for same in failures.values() for line in same))
    report = _report(analyst, source, answers, before)
    if pins != stored:
        _write(pins_path(path), pins_text(pins.values()).encode())
    return report


def build_pins(analyst: Analyst, title: str, pins: Sequence[Pin]) -> Report:
    """Builds a report of whole answers, in this order, from today's data. `Pin.of(outcome)` makes a pin."""
    source = source_of(title, [pin.question for pin in pins])
    answers = []
    for ask, pin in zip(source.asks, pins, strict=True):
        try:
            answers.append(answer(analyst, ask, pin, is_new=False))
        except AskproofError as error:
            raise ReportError(_named(f"Answer {ask.line}", ask, error)) from None
    return _report(analyst, source, answers, None)


def _report(analyst: Analyst, source: Source, answers: list[list[Answer]], before: Evidence | None) -> Report:
    evidence = Evidence(
        askproof=__version__,
        renderer=renderer(),
        title=source.title,
        today=analyst.today.isoformat(),
        parameters=source.parameters,
        answers=(*(first for first, *_ in answers), *(one for _, *more in answers for one in more)),
        earlier=before and before.today,
        restated=tuple(restatements(analyst, before)) if before else (),
    )
    return Report(source, evidence, analyst.source_files)


def _named(place: str, ask: Ask, error: AskproofError) -> str:
    options = "".join(f"\n  - {one}" for one in error.nearest_matches)
    return f'{place}, "{ask.question}": {error.message}{options}'


def _read(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_SOURCE_BYTES:
            raise ReportError(f"{path} has more than {MAX_SOURCE_BYTES:,} bytes, the limit for a report.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise ReportError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeError:
        raise ReportError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None


def _write(path: Path, content: bytes) -> None:
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".askproof-") as folder:
            (draft := Path(folder) / path.name).write_bytes(content)
            draft.replace(path)
    except OSError as error:
        raise ReportError(f"Cannot write {path}: {error.strerror}.") from None
