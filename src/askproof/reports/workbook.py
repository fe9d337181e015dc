"""A report as an Excel workbook: its prose, a sheet for each answer, and a hidden sheet of evidence."""

import base64
import hashlib
import io
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import xlsxwriter
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from python_calamine import CalamineWorkbook

from askproof.present.export import cell_writer
from askproof.proof.hashes import canonical_json, digest_strings, tagged
from askproof.proof.signatures import key_id, sign
from askproof.reports.evidence import Evidence
from askproof.reports.shown import Shown, figure_cautions
from askproof.reports.source import Source

PROSE_SHEET = "Report"
_EVIDENCE_SHEET = "askproof evidence"
_CHUNK = 30_000
_STYLES: dict[str, dict[str, Any]] = {
    "title": {"bold": True, "font_size": 14},
    "prose": {"text_wrap": True, "valign": "top"},
    "breach": {"bold": True, "font_color": "#A3200F"},
    "head": {"bold": True, "bottom": 1},
    "percent": {"num_format": "0.0%"},
    "whole": {"num_format": "#,##0"},
    "amount": {"num_format": "#,##0.00##"},
}
# A row's style, its cells, and the number of an answer that it leads to.
Line = tuple[str, Sequence[Any], int | None]
Sheets = dict[str, list[list[Any]]]


def signature_path(path: Path) -> Path:
    return path.with_name(f"{path.name}.sig")


def write(source: Source, evidence: Evidence, key: Ed25519PrivateKey | None) -> tuple[bytes, bytes | None]:
    """The workbook, and its signature if there is a key."""
    prose = list(_prose(source, evidence))
    hashed = cells_hash(read(_workbook(evidence, prose, b""))[0])
    evidence = evidence.model_copy(
        update={"page_hash": hashed, "signed_by": key and key_id(key.public_key())}
    )
    content = _workbook(evidence, prose, evidence.model_dump_json().encode())
    if key is None:
        return content, None
    return content, canonical_json(sign("report", {"sha256": hashlib.sha256(content).hexdigest()}, key))


def read(content: bytes) -> tuple[Sheets, bytes]:
    """The cells of each sheet, and the evidence."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    sheets: Sheets = {
        name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
        for name in book.sheet_names
    }
    return sheets, base64.b64decode("".join(row[0] for row in sheets.pop(_EVIDENCE_SHEET)), validate=True)


def expected_sheets(evidence: Evidence) -> Sheets:
    """The answers' sheets, as `read` must find them."""
    sheets = read(_workbook(evidence, [], b""))[0]
    del sheets[PROSE_SHEET]
    return sheets


def cells_hash(sheets: Sheets) -> str:
    return digest_strings("workbook", [[name, tagged(rows)] for name, rows in sheets.items()])


def cited(shown: Shown) -> str:
    return f"{shown.figure} [{shown.number}]"


def _workbook(evidence: Evidence, prose: Sequence[Line], encoded: bytes) -> bytes:
    answers = [Shown(number, one) for number, one in enumerate(evidence.answers, 1)]
    with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        put, styles = cell_writer(book), {name: book.add_format(one) for name, one in _STYLES.items()}
        sheet = book.add_worksheet(PROSE_SHEET)
        sheet.set_column(0, 0, 100)
        sheet.set_column(1, 4, 22)
        for down, (style, cells, number) in enumerate(prose):
            for across, cell in enumerate(cells):
                put(sheet, down, across, cell, styles.get(style))
            if number:
                sheet.write_url(
                    down, len(cells), f"internal:'{_name(answers[number - 1])}'!A1", string=f"Sheet {number}"
                )
        for shown in answers:
            sheet = book.add_worksheet(_name(shown))
            sheet.set_column(0, max(len(one.columns) for one in shown.answer.tables), 22)
            for down, row in enumerate(_answer(shown)):
                for across, (style, cell) in enumerate(row):
                    put(sheet, down, across, cell, styles.get(style))
        sheet, text = book.add_worksheet(_EVIDENCE_SHEET), base64.b64encode(encoded).decode()
        sheet.hide()
        for down, start in enumerate(range(0, len(text), _CHUNK)):
            sheet.write_string(down, 0, text[start : start + _CHUNK])
    return file.getvalue()


def _name(shown: Shown) -> str:
    """Excel allows 31 UTF-16 units, and few signs."""
    words = re.findall(r"[^\W\U00010000-\U0010ffff]+", shown.answer.ask.title or shown.answer.ask.question)
    return " ".join([str(shown.number), *words])[:31].rstrip()


def _answer(shown: Shown) -> Iterator[list[tuple[str, Any]]]:
    answer = shown.answer
    yield [("title", shown.title)]
    yield from ([("", line)] for line in answer.sentence.splitlines())
    for one in answer.expectations:
        verdict = "As expected" if one.met else "Not as expected"
        yield [("" if one.met else "breach", f"{verdict}: {one.text} ({one.found})")]
    for grid in shown.grids:
        table = grid.table
        yield []
        yield [("head", one.name) for one in table.columns]
        styles = [
            "percent" if column.is_fraction else "whole" if one.type == "integer" else "amount"
            for one, column in zip(table.columns, grid.columns, strict=True)
        ]
        styles = [style * column.is_figure for style, column in zip(styles, grid.columns, strict=True)]
        yield from (list(zip(styles, row, strict=True)) for row in table.values)
        if not table.is_whole:
            yield [
                (
                    "",
                    f"The {'last' if table.start else 'first'} {len(table.rows):,} of {table.total_rows:,} rows",
                )
            ]
    yield []
    yield from ([("", f"Read as: {text}" if kind == "reading" else text)] for kind, text in answer.notes)
    yield [("", f"{shown.origin} Receipt {answer.receipt.id}")]


def _prose(source: Source, evidence: Evidence) -> Iterator[Line]:
    answers = [Shown(number, one) for number, one in enumerate(evidence.answers, 1)]
    given = (f"{name}: {value}" for name, value in evidence.parameters.items())
    yield "", [" · ".join([f"As of {evidence.today}", *given])], None
    for shown in answers:
        for one in shown.answer.expectations:
            if not one.met:
                yield "breach", [f"Not as expected: {shown.title}: {one.text} ({one.found})"], shown.number
    for text, about in figure_cautions(answers).items():
        yield "prose", [" ".join([text, *(f"[{one.number}]" for one in about)])], None
    row: list[str] = []
    for before, token in zip([None, *source.tokens], source.tokens, strict=False):
        if token.type == "answer":
            shown = answers[token.meta["at"]]
            yield "prose", [f"{shown.title}\n{shown.answer.sentence}"], shown.number
        elif token.type in ("fence", "code_block"):
            yield "prose", [token.content], None
        elif token.type == "tr_close":
            yield "prose", row, None
            row = []
        elif token.type == "inline" and before:
            text = "".join(
                cited(answers[one.meta["at"]])
                if one.type == "figure"
                else " "
                if "break" in one.type
                else one.content
                for one in token.children or ()
            )
            if before.tag in ("th", "td"):
                row.append(text)
            else:
                yield (
                    "title" if before.type == "heading_open" else "prose",
                    ["• " * before.hidden + text],
                    None,
                )
    if evidence.earlier:
        yield "title", [f"Restated since {evidence.earlier}" + ": nothing" * (not evidence.restated)], None
        yield from (
            ("prose", [one.question, one.where, one.then, one.now], None) for one in evidence.restated
        )
