"""Verifies a built report or a saved outcome: its signature, what it shows, and with sources its receipts."""

import hashlib
import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from python_calamine import CalamineError

from askproof.analyst.analyst import Analyst
from askproof.analyst.outcome import Outcome
from askproof.proof import signatures
from askproof.proof.hashes import canonical_json
from askproof.reports import page, workbook
from askproof.reports.display_checks import cell_problems, chart_problem, text_problems
from askproof.reports.evidence import Evidence
from askproof.reports.receipt_checks import figure_problems, table_problems
from askproof.reports.replays import replay_problems
from askproof.reports.saved_outcomes import answer_of, table_of
from askproof.reports.shown import Shown, renderer
from askproof.reports.source import ReportError
from askproof.spec.display import shorten
from askproof.spec.errors import AskproofError, ConfigError
from askproof.spec.version import __version__

MAX_BYTES = 200_000_000
# A forged or damaged file can fail in any of these ways.
_UNREADABLE = (
    ValueError,
    TypeError,
    LookupError,
    ArithmeticError,
    AttributeError,
    RecursionError,
    CalamineError,
)


@dataclass
class Verdict:
    """`problems` fail a file. `remarks` say what could not be checked."""

    problems: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    answers: int = 0
    replayed: bool = False
    signed_by: str | None = None
    trusted: bool = False

    @property
    def ok(self) -> bool:
        return not self.problems


def verify(
    path: str | os.PathLike[str], analyst: Analyst | None = None, *, trust: Sequence[signatures.KeyPath] = ()
) -> Verdict:
    """With an `analyst`, each receipt is replayed too. With `trust`, one of these public keys must have signed."""
    path = Path(path)
    check = _Check(analyst, [signatures.read_public_key(one) for one in trust])
    content = _content(path)
    try:
        if content.startswith(b"PK"):
            sidecar = workbook.signature_path(path)
            check.workbook(content, _content(sidecar) if sidecar.exists() else None)
        elif _is_json(content):
            check.outcome(json.loads(content))
        else:
            check.page(content)
    except ConfigError:
        raise
    except (*_UNREADABLE, AskproofError):
        check.verdict.problems.append(_unreadable(path))
    check.verdict.problems = list(dict.fromkeys(check.verdict.problems))
    return check.verdict


def read_evidence(path: Path) -> Evidence:
    content = _content(path)
    try:
        encoded = workbook.read(content)[1] if content.startswith(b"PK") else page.read(content).evidence
        return Evidence.model_validate_json(encoded)
    except _UNREADABLE:
        raise ReportError(_unreadable(path)) from None


def _is_json(content: bytes) -> bool:
    """PowerShell saves a command's output as UTF-16."""
    return content[:64].lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n").startswith(b"{")


def _unreadable(path: Path) -> str:
    return f"{path.name} is not a report or a saved outcome, or is damaged, or is from a newer askproof."


def _content(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ReportError(f"{path} has more than {MAX_BYTES:,} bytes, the most that can be verified.")
        return path.read_bytes()
    except OSError as error:
        raise ReportError(f"Cannot read {path}: {error.strerror}.") from None


@dataclass
class _Check:
    analyst: Analyst | None
    trusted: list[Any]
    verdict: Verdict = field(default_factory=Verdict)

    def page(self, content: bytes) -> None:
        found = page.read(content)
        evidence = Evidence.model_validate_json(found.evidence)
        self._signature(
            "report", found.envelope, hashlib.sha256(found.signed).hexdigest(), evidence.signed_by
        )
        is_intact = page.page_hash(found.page) == evidence.page_hash
        # Another release may format a cell or draw a chart in another way.
        is_strict = evidence.askproof == __version__ or not is_intact
        draws = is_strict and renderer() is not None
        texts: dict[str, list[str]] = {}
        for place, text in found.texts:
            texts.setdefault(place, []).append(text)
        for shown in self._answers(evidence):
            self._add(shown, text_problems(shown, texts, is_strict))
            drawn = found.charts.get(shown.number)
            if draws and drawn != shown.svg:
                problem = chart_problem(drawn or "", shown.svg or "", evidence.renderer == renderer())
                self._add(shown, [problem] if problem else [])
                self.verdict.remarks.append(f"Chart {shown.number} is laid out otherwise on this machine.")
        if not is_strict:
            self.verdict.remarks.append(
                f"askproof {evidence.askproof} made it, so its dates and charts were checked only by the page's hash."
            )
        elif found.charts and not draws:
            self.verdict.remarks.append(
                "With no charts extra, its charts were checked only by the page's hash."
            )
        if not is_intact:
            self.verdict.problems.append("The page was changed after it was built.")

    def workbook(self, content: bytes, signature: bytes | None) -> None:
        sheets, encoded = workbook.read(content)
        evidence = Evidence.model_validate_json(encoded)
        envelope = None if signature is None else json.loads(signature)
        if envelope is not None and signature != canonical_json(envelope):
            envelope = {}
        self._signature("report", envelope, hashlib.sha256(content).hexdigest(), evidence.signed_by)
        prose = " ".join(str(cell) for row in sheets.get(workbook.PROSE_SHEET, ()) for cell in row)
        expected = workbook.expected_sheets(evidence).items()
        for shown, (name, rows) in zip(self._answers(evidence), expected, strict=True):
            ask = shown.answer.ask
            if ask.inline and ask.written and workbook.cited(shown) not in prose:
                self._add(shown, [f"the first sheet no longer says {shown.figure}"])
            self._add(shown, cell_problems(sheets.get(name, []), rows))
        if workbook.cells_hash(sheets) != evidence.page_hash:
            self.verdict.problems.append("The workbook was changed after it was built.")

    def outcome(self, document: dict[str, Any]) -> None:
        envelope = document.get("envelope")
        self._signature("outcome", envelope, signatures.outcome_hash(document), None)
        outcome = Outcome.model_validate(
            {key: one for key, one in document.items() if key in Outcome.model_fields}
        )
        if outcome.receipt is None:
            self.verdict.problems.append("The outcome has no receipt.")
            return
        answer = answer_of(outcome)
        self._answer(Shown(1, answer), compares_sentence=outcome.receipt.decision_path != "model")
        self._add(
            Shown(1, answer),
            ["its request is not that of its receipt"] * (outcome.request != answer.receipt.request),
        )
        for one in outcome.supporting:
            if one.receipt and one.receipt.kind in ("query", "sql"):
                table = table_of("rows", one, one.receipt.result_hash)
                more = answer.model_copy(update={"receipt": one.receipt, "tables": (table,), "figures": ()})
                self._answer(Shown(self.verdict.answers + 1, more), compares_sentence=False)
        is_covered = self.analyst is not None or envelope is not None
        if not is_covered and any(
            one.get("truncated") and not one.get("part_hash")
            for one in (document, *document.get("supporting", ()))
        ):
            self.verdict.problems.append(
                "It holds a preview with no hash of its own. Name the sources to check it."
            )
        if not outcome.figures and not is_covered:
            self.verdict.remarks.append(
                "Its sentence links no figure to a cell, so only its rows were checked."
            )

    def _signature(self, subject: signatures.Subject, envelope: Any, hashed: str, signer: str | None) -> None:
        verdict = self.verdict
        if envelope is None:
            if signer or self.trusted:
                verdict.problems.append(
                    "It was signed, and its signature is missing." if signer else "It is not signed."
                )
            return
        try:
            claims, key = signatures.open_envelope(subject, envelope, self.trusted)
            if claims.get("sha256") != hashed:
                raise signatures.SignatureError("It was changed after it was signed.")
        except signatures.SignatureError as error:
            verdict.problems.append(error.message)
        else:
            verdict.signed_by, verdict.trusted = key, bool(self.trusted)

    def _answers(self, evidence: Evidence) -> list[Shown]:
        answers = [Shown(number, one) for number, one in enumerate(evidence.answers, 1)]
        for shown in answers:
            self._answer(shown, compares_sentence=evidence.askproof == __version__)
        if parts := sum(not one.main.is_whole for one in evidence.answers if self.analyst is None):
            self.verdict.remarks.append(
                f"Results shown in part ({parts}) match the hash of that part. Only a replay ties it to the whole."
            )
        return answers

    def _answer(self, shown: Shown, *, compares_sentence: bool) -> None:
        answer = shown.answer
        self.verdict.answers += 1
        self._add(shown, table_problems(answer.receipt, answer.tables, answer.value))
        self._add(shown, figure_problems(answer.sentence, answer.figures, answer.tables))
        if self.analyst is not None:
            self.verdict.replayed = True
            self._add(shown, replay_problems(self.analyst, answer, compares_sentence))

    def _add(self, shown: Shown, problems: Iterator[str] | list[str]) -> None:
        about = f'[{shown.number}] "{shorten(shown.answer.ask.question, 80)}"'
        self.verdict.problems += [f"{about}: {one.removesuffix('.')}." for one in problems]
