"""Rules about cells that hold lists of tags."""

import re
from collections.abc import Iterator

from sqlglot import exp

from askproof.catalog.catalog import Field
from askproof.catalog.facts.tags import split
from askproof.catalog.names import fold
from askproof.review.rules.sql.facts.part import Part, SqlBreach
from askproof.sql.nodes import function_name

_BY_PLACE = re.compile(r"(?i)\b(start|begin|end|first|last|main|primary|only)")
_BY_LETTERS = re.compile(r"(?i)\b(contain|mention|match|word)")


def _subject(part: Part, test: exp.Expr) -> Field | None:
    subject = test.this
    while function_name(subject) in ("lower", "upper", "trim"):
        subject = subject.expressions[0]
    return part.statement.field(subject) if test.parent_select is part.select else None


def tag_filters(part: Part) -> Iterator[SqlBreach]:
    for test in part.select.find_all(exp.EQ, exp.NEQ, exp.In):
        values = test.expressions if isinstance(test, exp.In) else [test.expression]
        field = _subject(part, test)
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


def tag_patterns(part: Part) -> Iterator[SqlBreach]:
    """`LIKE '%Java%'` also finds JavaScript, and `LIKE 'Java%'` finds Java only where it stands first."""
    for test in part.select.find_all(exp.Like, exp.ILike):
        field = _subject(part, test) if test.expression.is_string else None
        fact = field and part.facts.tags(field.source, field.name)
        if not fact:
            continue
        pattern = test.expression.name
        tag, known = fold(pattern.strip("%")), set(map(fold, fact.values))
        # Several patterns may together cover each place in a list, or shut out the longer tags.
        texts = (one.name for one in part.select.find_all(exp.Literal) if one.name != pattern)
        if tag not in known or any(tag in fold(one) for one in texts):
            continue
        starts, ends = ("" if one == "%" else edge for one, edge in ((pattern[0], "^"), (pattern[-1], "$")))
        if (starts or ends) and _BY_PLACE.search(part.question):
            continue
        like = re.compile(starts + re.escape(tag) + ends)
        cells = part.facts.table(fact.source).values(fact.field)
        lists = {fold(one): {*map(fold, split(one, fact.separator, fact.marks))} for one in cells}
        said = part.statement.text(test)
        if any(tag in tags and not like.search(cell) for cell, tags in lists.items()):
            yield SqlBreach(fact, f"{said} misses the rows that list it in another place.")
        elif not _BY_LETTERS.search(part.question):
            found = (tags for cell, tags in lists.items() if tag not in tags and like.search(cell))
            others = {one for tags in found for one in tags if _is_another(tag, one, part.question)}
            if others:
                yield SqlBreach(fact, f"{said} also finds longer values that only contain it.")


def _is_another(tag: str, longer: str, question: str) -> bool:
    """ "Romantic Comedy" is a comedy, but "JavaScript" is not Java."""
    is_a_word = re.search(rf"(?<![\w+#]){re.escape(tag)}s?(?![\w+#])", longer)
    return tag in longer and not is_a_word and longer not in fold(question)


def tag_groups(part: Part) -> Iterator[SqlBreach]:
    if part.select is not part.statement.tree or not part.calls or "combination" in part.question:
        return
    for key in part.keys:
        field = part.statement.field(key)
        fact = field and part.facts.tags(field.source, field.name)
        # Beside other keys, the list may only describe the row.
        if fact and len(part.keys) == 1:
            yield SqlBreach(fact, "The query makes a group of each whole list, and not of each value.")
