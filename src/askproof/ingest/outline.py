"""Gives each row the labels that a report writes only once, above or beside the first of their rows."""

import re

from askproof.ingest.cells import CODE_NAME, kind_of
from askproof.ingest.loaded import by_name, name_words, setting
from askproof.ingest.quote import literals
from askproof.ingest.stage import StagedTable
from askproof.spec.ambiguity import Ambiguity, option
from askproof.spec.definitions import ReadOptions
from askproof.spec.schema import Remark

_SAMPLE = 200
_DITTO = ('"', "''", "”", "〃", '-"-', "ditto", "Ditto", "同上")
_REMARK_NAME = re.compile(r"\b(notes?|comments?|remarks?|flag|email|phone|nickname|parent|manager)\b")
_PERIOD_NAME = re.compile(r"\b(year|month|week|quarter|jahr)\b")


def fill_labels(staged: StagedTable, options: ReadOptions) -> list[Remark]:
    """Returns the notes on the table. Those on a column are added to `staged`."""
    given = {n: by_name(options.fill_down, name) for n, name in enumerate(staged.names)}
    notes = []
    if staged.parts[0].may_have_footer and len(staged.names) > 1 and given[0] is not False:
        cells = ", ".join(f"c{n}::VARCHAR" for n in range(len(staged.names)))
        sample = staged.connection.execute(f"SELECT {cells} FROM {staged.table} LIMIT {_SAMPLE}").fetchall()
        for column in (
            n for n in given if given[n] is not False and any(row[n] in _DITTO for row in sample[1:])
        ):
            _from_ditto_marks(staged, column)
        if sample and sample[0][0] and not any(sample[0][1:]):
            notes = _from_heading_rows(staged)
        elif sample:
            _from_first_rows(staged, sample, given)
    for column in (n for n, wanted in given.items() if wanted):
        _fill(staged, column, f"c{column}")
    return notes


def _from_ditto_marks(staged: StagedTable, column: int) -> None:
    is_mark = f"c{column} IN ({literals(_DITTO)})"
    _copy_down(staged, column, f"CASE WHEN NOT {is_mark} THEN c{column} END", is_mark)
    text = f"In '{staged.names[column]}', a ditto mark repeats the cell above it."
    staged.column_notes[column].append(Remark(text))


def _from_heading_rows(staged: StagedTable) -> list[Remark]:
    """Labels on rows of their own."""
    empty = " AND ".join(f"c{n} IS NULL" for n in range(1, len(staged.names)))
    heading = f"(c0 IS NOT NULL AND {empty})"
    headings, rows, shared, childless, is_styled = staged.connection.execute(
        "SELECT count(*) FILTER (heading), count(*) FILTER (NOT heading), count(c0) FILTER (NOT heading), "
        f"count(*) FILTER (heading AND next IS NOT false), "
        "bool_and(heading = (c0 = upper(c0) AND c0 <> lower(c0) OR c0 LIKE '%:')) "
        f"FROM (SELECT c0::VARCHAR AS c0, {heading} AS heading, "
        f"lead({heading}) OVER (ORDER BY rowid) AS next FROM {staged.table})"
    ).fetchall()[0]
    # Where the items share the column, a heading could be a record whose other cells are missing.
    is_telling = (
        rows >= headings * 2
        and (len(staged.names) > 2 or staged.had_subtotals or is_styled)
        and 0 not in staged.proved
    )
    if headings < 2 or (shared and (childless or not is_telling)):
        return []
    column = staged.add_column("section") if shared else 0
    ids = staged.connection.execute(f"SELECT list(rowid) FROM {staged.table} WHERE {heading}").fetchall()[0][
        0
    ]
    _fill(staged, column, f"CASE WHEN {heading} THEN c0 END")
    staged.connection.execute(f"DELETE FROM {staged.table} WHERE rowid IN (SELECT unnest(?))", [ids])
    text = (
        f"A label on a row of its own is read as the '{staged.names[column]}' of the rows below it. "
        f"To read it as a record, {setting(f'fill_down: {{{staged.names[0]}: false}}')}."
    )
    return [Remark(text)]


def _from_first_rows(
    staged: StagedTable, sample: list[tuple[str | None, ...]], given: dict[int, bool | None]
) -> None:
    """Labels in the leftmost columns, each on the first of its rows."""
    # A running number may come first. An optional column often follows an id, so that proves less.
    start = int([row[0] for row in sample] == [str(n + 1) for n in range(len(sample))])
    full = next((n for n in range(start, len(staged.names)) if all(row[n] for row in sample)), 0)
    for column in range(start, full):
        name, words = staged.names[column], name_words(staged.names[column])
        if given[column] is not None:
            continue
        labels = [cell for row in sample if (cell := row[column])]
        is_figure = all(kind_of(cell) == "number" for cell in labels)
        if not sample[0][column] or len(labels) > len(sample) * 0.7 or _REMARK_NAME.search(words):
            return
        if is_figure and not (CODE_NAME.search(words) or _PERIOD_NAME.search(words)):
            return
        if column > start and any(row[column - 1] and not row[column] for row in sample):
            return
        part = staged.part_sql
        groups, distinct, followed, repeats_within, repeats = staged.connection.execute(
            "SELECT count(*), count(DISTINCT label), count(*) FILTER (size > 1), sum(size - kinds), "
            f"sum(size) - (SELECT count(DISTINCT c{full}) FROM {staged.table}) FROM "
            f"(SELECT ({part}, max(c{column})) AS label, count(*) AS size, count(DISTINCT c{full}) AS kinds FROM "
            f"(SELECT *, count(c{column}) OVER (ORDER BY rowid) AS run FROM {staged.table}) "
            f"GROUP BY run{', part' * (part == 'part')})"
        ).fetchall()[0]
        if (
            groups < 2
            or (column == start and distinct < groups * 0.9)
            or (start and followed < max(3, groups))
        ):
            return
        # Items that recur under different labels, but never under one, show that the labels group them.
        is_proven = column > start or staged.had_subtotals or (repeats > 0 and not repeats_within)
        if is_proven or (not start and followed >= max(3, groups * 0.85)):
            _fill(staged, column, f"c{column}")
            continue
        question = f"Do the empty cells of '{name}' repeat the label above them?"
        choices = setting(f"fill_down: {{{name}: true}}", f"fill_down: {{{name}: false}}")
        options = (option("fill_down", field=name), option("keep_gaps", field=name))
        staged.problems[column] = Remark(
            f"{question} To say, {choices}.", ambiguity=Ambiguity(question, options)
        )
        return


def _copy_down(staged: StagedTable, column: int, label: str, into: str) -> None:
    table = staged.table
    window = f"PARTITION BY {staged.part_sql} ORDER BY rowid"
    staged.connection.execute(
        f"UPDATE {table} SET c{column} = above.label FROM (SELECT rowid AS id, last_value({label} IGNORE NULLS) "
        f"OVER ({window}) AS label FROM {table}) AS above WHERE {table}.rowid = above.id AND {into}"
    )


def _fill(staged: StagedTable, column: int, label: str) -> None:
    name = staged.names[column]
    _copy_down(staged, column, label, f"c{column} IS NULL")
    if label == f"c{column}":
        text = f"An empty cell of '{name}' repeats the label above it. If it does not, "
        staged.column_notes[column].append(Remark(f"{text}{setting(f'fill_down: {{{name}: false}}')}."))
