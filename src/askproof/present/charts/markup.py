"""An outcome as HTML with no script, no link and no image. Every text is escaped."""

from collections.abc import Iterable, Sequence
from html import escape

from askproof.present.charts.columns import read_columns
from askproof.present.charts.pivot import pivot
from askproof.spec.display import shorten
from askproof.spec.errors import AskproofError
from askproof.spec.outcome import OutcomeFields
from askproof.spec.values import Row, to_json

MAX_CELLS = 10_000
MAX_CELL_LETTERS = 500


def table(outcome: OutcomeFields) -> str:
    if not outcome.rows:
        return ""
    rows = outcome.rows[: max(1, MAX_CELLS // len(outcome.columns))]
    columns = read_columns(outcome, rows)
    sides = ["right" if one.is_figure else "left" for one in columns]
    total = outcome.total_rows or 0
    caption = f"<caption>The first {len(rows):,} of {total:,} rows</caption>" if total > len(rows) else ""
    body = "".join(_line("td", row, sides) for row in zip(*(one.texts for one in columns), strict=True))
    head = _line("th", (one.name for one in columns), sides)
    return f"<table>{caption}<thead>{head}</thead><tbody>{body}</tbody></table>"


def pivot_table(outcome: OutcomeFields, rows: Sequence[Row], across: str | None, *, totals: bool) -> str:
    """Of the whole result, since a total of a preview would be wrong."""
    if len(rows) * len(outcome.columns) > 10 * MAX_CELLS:
        raise AskproofError(f"{len(rows):,} rows are too many for one table.", code="invalid_intent")
    if not rows:
        return ""
    grid = pivot(outcome, [[to_json(cell) for cell in row] for row in rows], across, totals=totals)
    sides = ["left" if at < grid.labels else "right" for at in range(len(grid.header))]
    body = "".join(_line("td", row, sides) for row in grid.rows)
    foot = f"<tfoot>{_line('th', grid.totals, sides)}</tfoot>" if grid.totals else ""
    return f"<table><thead>{_line('th', grid.header, sides)}</thead><tbody>{body}</tbody>{foot}</table>"


def _line(tag: str, texts: Iterable[str], sides: Sequence[str]) -> str:
    cells = (
        f'<{tag} style="text-align:{side}"><bdi>{escape(shorten(text, MAX_CELL_LETTERS))}</bdi></{tag}>'
        for side, text in zip(sides, texts, strict=True)
    )
    return f"<tr>{''.join(cells)}</tr>"


def notebook(outcome: OutcomeFields) -> str | None:
    """An outcome as HTML for a notebook. None for a listing of sources or functions."""
    if outcome.sources is not None or outcome.capabilities is not None:
        return None
    parts = []
    if outcome.trust:
        parts.append(_paragraph(outcome.trust_reason or "", f"{outcome.trust.title()}."))
    if outcome.replay:
        differences = ", ".join(outcome.replay.differences)
        verdict = "Replay matches." if outcome.replay.matches else "Replay does NOT match."
        parts.append(_paragraph(differences and f"Differences: {differences}.", verdict))
    if outcome.error:
        parts += [_paragraph(outcome.error.message, f"{outcome.status.title()}:")]
        parts += [_bullets(outcome.error.nearest_matches)]
    if outcome.question:
        parts += [_paragraph(outcome.question), _bullets(outcome.candidates)]
    if outcome.approval:
        parts += [_paragraph(outcome.approval.reason, f"Approval {outcome.approval.id} is needed.")]
        parts += [f"<pre>{escape(outcome.approval.sql)}</pre>"]
    parts += [_paragraph(outcome.answer) if outcome.answer else "", table(outcome)]
    if outcome.assumptions:
        parts.append(f"<details><summary>Assumptions</summary>{_bullets(outcome.assumptions)}</details>")
    if outcome.sql and not outcome.approval:
        parts.append(f"<details><summary>SQL</summary><pre>{escape(outcome.sql)}</pre></details>")
    # These classes keep MathJax from reading the text between two dollar signs as a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _paragraph(text: str, lead: str = "") -> str:
    return f"<p>{lead and f'<b>{escape(lead)}</b> '}{escape(text)}</p>"


def _bullets(lines: Iterable[str]) -> str:
    return f"<ul>{''.join(f'<li>{escape(line)}</li>' for line in lines)}</ul>"
