"""Writes an answer's sentence from the result, and links each figure in it to its cell."""

from askproof.present.phrases import Phrases
from askproof.present.sentences.groups import grouped
from askproof.present.sentences.listings import listed
from askproof.present.sentences.parts import Parts, Stored, counted, linked, plain
from askproof.present.sentences.totals import compared, proportion, single
from askproof.present.sentences.writer import Writer
from askproof.spec.notes import PREVIEW, caveats, tie_note
from askproof.spec.outcome import Figure
from askproof.spec.values import Result


def write_answer(phrases: Phrases, result: Result, previewed: int | None) -> str:
    """The answer's sentence. `previewed` is how many rows the outcome shows, if not all."""
    return plain(_answer(phrases, result, previewed))


def linked_answer(phrases: Phrases, result: Result, previewed: int | None) -> tuple[str, tuple[Figure, ...]]:
    """The answer, and the figures in it that come from the result."""
    return linked(_answer(phrases, result, previewed))


def _answer(phrases: Phrases, result: Result, previewed: int | None) -> Parts:
    writer, plan = Writer(phrases, result.rows), phrases.plan
    parts = _sentence(writer)
    if previewed is not None:
        chinese = "这里只显示前{}行，共{}行。"
        parts = writer.fill(f"{PREVIEW} ", chinese, counted(previewed), counted(len(result.rows))) + parts
    ties, said = (
        [one for one in result.notes if one.kind == "tie" and one == tie_note(plan.limit)],
        phrases.notes,
    )
    partial = [str(one) for one in said if one.kind == "partial_period" and writer.names_an_end]
    return [*parts, *(f" {one}" for one in (*partial, *caveats([*ties[:1], *said])))]


def _sentence(w: Writer) -> Parts:
    if not w.rows:
        tests = w.phrases.scope + w.phrases.kept
        parts = w.fill("Nothing was found{}", "没有找到{}记录", tests.words(w.chinese, "with"))
    elif w.plan.listing or not w.figures:
        parts = listed(w)
    elif w.keys:
        parts = grouped(w)
    elif len(w.rows) > 1:
        parts = listed(w)
    else:
        parts = compared(w) or proportion(w) or single(w)
    first = parts[0]
    if isinstance(first, str) and not isinstance(first, Stored) and not w.chinese:
        parts[0] = first[:1].upper() + first[1:]
    return [*parts, "。" if w.chinese else "."]
