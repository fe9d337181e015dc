"""Replays a report's answers, and finds the cells that the data now gives otherwise."""

from collections.abc import Iterator, Sequence

from askproof.analyst.analyst import Analyst
from askproof.analyst.outcome import Outcome
from askproof.proof.hashes import result_hash, tagged
from askproof.reports.answers import whole_tables
from askproof.reports.evidence import Answer, Evidence, Restatement
from askproof.reports.shown import Shown, numbers_in, sentence_of
from askproof.spec.display import show
from askproof.spec.values import Row, Value

_MAX_NAMED = 10


def restatements(analyst: Analyst, earlier: Evidence) -> Iterator[Restatement]:
    """New rows in later periods change the data, but restate nothing."""
    for answer in earlier.answers:
        replayed = analyst.replay(answer.receipt)
        if replayed.receipt is None:
            now = f"not replayed: {_reason(replayed)}"
            yield Restatement(question=answer.ask.question, where="", then="", now=now)
        else:
            yield from differences(analyst, answer, replayed)


def replay_problems(analyst: Analyst, answer: Answer, compares_sentence: bool) -> Iterator[str]:
    replayed = analyst.replay(answer.receipt)
    if replayed.replay is None:
        yield f"it could not be replayed: {_reason(replayed)}"
        return
    changed = differences(analyst, answer, replayed)
    for one in changed:
        what = one.where or "the figure"
        yield f"{what} is {one.then} here, and {one.now} in the data" if one.then else f"{what}: {one.now}"
    if not replayed.replay.matches and not changed:
        voiding = [one for one in replayed.replay.differences if one in ("plan", "data")]
        yield f"its figures are the same, but its {' and '.join(voiding)} changed"
    if [one.name for one in replayed.columns] != [one.name for one in answer.main.columns]:
        yield "its columns are not those of its replay"
    if compares_sentence and not changed:
        known = numbers_in(" ".join([replayed.answer or "", *replayed.assumptions]))
        if wrong := [one for one in numbers_in(answer.sentence) if one not in known]:
            yield f"its sentence says {wrong[0]}, and its replay says: {sentence_of(replayed)}"


def _reason(outcome: Outcome) -> str:
    return (
        outcome.error.message
        if outcome.error
        else outcome.question or "It needs approval, which --yes gives."
    )


def differences(analyst: Analyst, answer: Answer, replayed: Outcome) -> list[Restatement]:
    """The cells that differ, among those that the report holds."""
    tables = {name: rows for name, _, rows in whole_tables(analyst, replayed)}
    shown = Shown(0, answer)
    found: list[tuple[str, str, str]] = []
    for grid in shown.grids:
        now, table = tables.get(grid.table.name, ())[grid.table.start :], grid.table
        if result_hash(now[: len(table.rows)]) != table.part_hash:
            labels = [at for at, one in enumerate(grid.columns) if not one.is_figure]
            found += _cells(table.values, now, labels, grid.rows, [one.name for one in table.columns])
    if len(tables["rows"]) != answer.main.total_rows:
        found.append(("rows", f"{answer.main.total_rows:,}", f"{len(tables['rows']):,}"))
    if not found and replayed.replay and "result" in replayed.replay.differences:
        found.append(("the order of its rows, or rows not shown", "", "changed"))
    if len(found) > _MAX_NAMED:
        found[_MAX_NAMED:] = [(f"{len(found) - _MAX_NAMED:,} more cells", "", "changed")]
    return [
        Restatement(question=answer.ask.question, where=where, then=then, now=now)
        for where, then, now in found
    ]


def _cells(
    then: Sequence[Row],
    now: Sequence[Row],
    labels: list[int],
    texts: Sequence[Sequence[str]],
    names: list[str],
) -> Iterator[tuple[str, str, str]]:
    """Rows are paired by their labels where those are unique, and otherwise by their place."""

    def key(row: Row) -> str:
        return repr([tagged(cell) for at, cell in enumerate(row) if at in labels])

    by_label = {key(row): row for row in now}
    is_keyed = 0 < len(labels) < len(names) and len(by_label) == len(now)
    for down, row in enumerate(then):
        place = (
            ", ".join(texts[down][at] for at in labels) if is_keyed else f"row {down + 1}" * (len(then) > 1)
        )
        other = by_label.get(key(row)) if is_keyed else now[down] if down < len(now) else None
        if other is None:
            yield place or "its row", "listed", "not listed"
            continue
        for name, before, after in zip(names, row, other, strict=False):
            if tagged(before) != tagged(after):
                yield ", ".join(filter(None, (place, name))), *_apart(before, after)


def _apart(before: Value, after: Value) -> tuple[str, str]:
    """Two values, with every digit if they would look the same when rounded."""
    return (show(before), show(after)) if show(before) != show(after) else (str(before), str(after))
