"""What the result of a statement shows to be wrong with it."""

import re
from collections.abc import Iterator

from sqlglot import exp

from askproof.catalog.catalog import Catalog, Field
from askproof.catalog.names import looks_like_key
from askproof.review.rules.intent.question import ParsedQuestion
from askproof.review.rules.sql.statement import Statement
from askproof.spec.notes import tie_note
from askproof.spec.values import Result
from askproof.sql.nodes import aggregate_of, aggregates, first_select, is_windowed
from askproof.text.patterns import Cue
from askproof.text.words import stems

_EXPECTS_NONE = Cue(r"^\W*(?:is|are|was|were|do|does|did|has|have)|if any|whether", "是否|有没有|吗")
_DISTINCT = Cue(r"distinct\w*|unique|different", "不同|不重复")
_SOME = Cue(
    r"\w+est|top|bottom|most|least|best|worst|first|last|recent\w*|few|some|any|one|sample|examples?|main\w*",
    "[最前后几]",
)
_BY_GROUP = Cue(
    r"each|every|per|by|different|all|across|among|respective\w*|group\w*|\w+ly|wise", "[每各按分]"
)
_KEY = Cue(r"ids?|identifiers?|codes?|keys?|numbers?|no", "编号|代码")
_HOW_MANY = Cue("how many|count")
_SAMPLE = 50
_WANTED = (
    r"(?:^|\b(?:the|and|their|its|list|show|give|find|return|all)\s+|,\s*)"
    r"(?:\w+\s+)?{}s?\b(?=\s*(?:of|and|for|,|[.?]|$))"
)


def blank(question: ParsedQuestion, result: Result) -> Iterator[str]:
    empty = len(result.rows) <= 1 and all(cell is None for row in result.rows for cell in row)
    if empty and not _EXPECTS_NONE.search(question.text):
        found = "only nulls" if result.rows else "no rows"
        yield f"The query found {found}, though the question expects some. A filter or a join may be wrong."


def repeated_rows(question: ParsedQuestion, result: Result) -> Iterator[str]:
    if (word := _DISTINCT.search(question.text)) and len(set(map(repr, result.rows))) < len(result.rows):
        yield f"The question says '{word[0]}', but the result repeats rows."


def unasked_limit(statement: Statement, question: ParsedQuestion, result: Result) -> Iterator[str]:
    limit, size = statement.tree.args.get("limit"), len(result.rows)
    if (
        not isinstance(limit, exp.Limit)
        or (size < 2 and statement.tree.args.get("order"))
        or not limit.expression.is_int
        or limit.expression.to_py() != size
    ):
        return
    if _SOME.search(question.text) or any(one.value == size for one in question.numbers) or not size:
        return
    if len(statement.run(statement.tree.limit(size + 1))) > size:
        yield f"LIMIT {size} cuts the result short, which the question does not ask for."


def tie_at_cut(statement: Statement, result: Result) -> Iterator[str]:
    """It is of no matter where the result shows nothing but what it is sorted by."""
    select, size = statement.tree, len(result.rows)
    limit, order, offset = (select.args.get(part) for part in ("limit", "order", "offset"))
    if not (isinstance(select, exp.Select) and isinstance(limit, exp.Limit) and order and size):
        return
    if limit.expression != exp.convert(size) or (offset and not offset.expression.is_int):
        return
    keys, shown = (
        [statement.resolve(one.this) for one in order.expressions],
        list(map(statement.resolve, select.expressions)),
    )
    if all(one in keys for one in shown) or (
        select.args.get("distinct") and not all(one in shown for one in keys)
    ):
        return
    added = (statement.inline_aliases(key).as_(f"askproof_key_{at}") for at, key in enumerate(keys))
    last = size - 1 + (int(offset.expression.name) if offset else 0)
    rows = statement.run(select.select(*added).limit(2).offset(last))
    if len(rows) == 2 and rows[0][-len(keys) :] == rows[1][-len(keys) :]:
        yield tie_note(size).text


def wrong_groups(statement: Statement, question: ParsedQuestion, result: Result) -> Iterator[str]:
    select = statement.tree
    if not isinstance(select, exp.Select) or len(result.rows) < 2 or not statement.group_keys(select):
        return
    totals = [[one for one in aggregates(item) if not is_windowed(one)] for item in select.expressions]
    if all(totals):
        yield "The query gives a figure for each group, but does not show which group it is."
    ends = [item.unalias() for item, found in zip(select.expressions, totals, strict=True) if found]
    alone = len(ends) == 1 and aggregate_of(ends[0]) in ("min", "max") and not select.args.get("having")
    if alone and not select.args.get("limit") and not _BY_GROUP.search(question.text):
        yield f"The question asks for one {statement.text(ends[0])}, but the query gives one for each group."


def missing_columns(statement: Statement, question: ParsedQuestion, result: Result) -> Iterator[str]:
    select = first_select(statement.tree)
    shown = (
        list(filter(None, map(statement.field, select.expressions))) if select and not select.is_star else []
    )
    if not shown or not result.rows:
        return
    text, catalog = question.unquoted.lower(), statement.catalog
    keys = [one for one in shown if _is_key(one, catalog)]
    if not keys and re.search(_WANTED.format("id"), text):
        yield "The question asks for an id, but the query shows none."
    cells = (cell for row in result.rows[:_SAMPLE] for cell in row)
    if any(isinstance(cell, str) and re.search(r"[^\W\d]", cell) for cell in cells):
        return
    if any("name" in one.name.lower() for one in statement.tree.find_all(exp.Column)):
        return
    if re.search(_WANTED.format("name"), text):
        yield "The question asks for a name, but the query shows none."
    elif not _KEY.search(text) and not _HOW_MANY.search(text):
        for field in shown:
            if noun := _stands_for(field, question):
                yield f"The question asks which {noun}, but the query shows only its key, {field}."


def _is_key(field: Field, catalog: Catalog) -> bool:
    linked = [name for link in catalog.parents(field.source) for name in link.child_fields]
    known = field.name in (*linked, *catalog.primary_key(field.source))
    return known or looks_like_key(field.name) or bool(re.search("(?i)id|code|num|no$", field.name))


def _stands_for(field: Field, question: ParsedQuestion) -> str | None:
    """The thing that the question asks for, if this field points at it and it has a name to go by."""
    catalog, words = question.catalog, " ".join(question.stems)
    for source in catalog.sources:
        noun = "".join(stems(source)[-1:])
        asked = re.search(rf"\b(?:which|what|(?:find|list|show) all) {re.escape(noun)}\b", words)
        if asked and source != field.source and noun in stems(field.name):
            labels = (
                one for one in catalog.field_names(source) if "name" in one.lower() or stems(one) == (noun,)
            )
            if any(catalog.field(source, one).type == "text" for one in labels):
                return noun
    return None
