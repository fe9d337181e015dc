"""Rules about cells that hold lists of tags."""

from collections.abc import Iterator

from sqlglot import exp

from askproof.catalog.facts.tags import split
from askproof.catalog.names import fold
from askproof.review.rules.sql.facts.part import Part, SqlBreach


def tag_filters(part: Part) -> Iterator[SqlBreach]:
    for test in part.select.find_all(exp.EQ, exp.NEQ, exp.In):
        values = test.expressions if isinstance(test, exp.In) else [test.expression]
        subject = test.this
        while isinstance(subject, exp.Anonymous) and subject.name.lower() in ("lower", "upper", "trim"):
            subject = subject.expressions[0]
        field = part.statement.field(subject) if test.parent_select is part.select else None
        if field is None or not values or not all(one.is_string for one in values):
            continue
        if fact := part.facts.tags(field.source, field.name):
            wanted = {fold(one.name) for one in values}
            cells = (
                split(one, fact.separator, fact.marks)
                for one in part.facts.table(field.source).values(field.name)
            )
            if any(len(tags) > 1 and not wanted.isdisjoint(map(fold, tags)) for tags in cells):
                yield SqlBreach(
                    fact, f"{part.statement.text(test)} misses the rows that list other values too."
                )


def tag_groups(part: Part) -> Iterator[SqlBreach]:
    if part.select is not part.statement.tree or not part.calls or "combination" in part.question:
        return
    for key in part.keys:
        field = part.statement.field(key)
        fact = field and part.facts.tags(field.source, field.name)
        # Beside other keys, the list may only describe the row.
        if fact and len(part.keys) == 1:
            yield SqlBreach(fact, "The query makes a group of each whole list, and not of each value.")
