"""What the result of a statement shows to be wrong with it."""

from collections.abc import Iterator

from sqlglot import exp

from askproof.review.rules.findings import Choice
from askproof.review.rules.intent.question import ParsedQuestion
from askproof.review.rules.sql.statement import Statement
from askproof.spec.notes import tie_note
from askproof.spec.values import NUMERIC, TEMPORAL, Result
from askproof.sql.nodes import aggregate_of, aggregates, conditions, is_windowed
from askproof.text.patterns import Cue

_EXPECTS_NONE = Cue(r"^\W*(?:is|are|was|were|do|does|did|has|have)|if any|whether", "是否|有没有|吗")
_HOW_MUCH = Cue(r"^\W*how (?:many|much)")
_SEVERAL = Cue("and|or|vs|versus|to|than|since|over")
_EACH = Cue(r"(?:for|of|does|did) each")
_DISTINCT = Cue(r"distinct\w*|unique", "不同|不重复")
_SOME = Cue(
    r"\w+est|top|bottom|most|least|best|worst|first|last|recent\w*|few|some|any|one|sample|examples?|main\w*",
    "[最前后几]",
)
_BY_GROUP = Cue(
    r"each|every|per|by|different|all|across|among|respective\w*|group\w*|\w+ly|wise", "[每各按分]"
)


def blank(statement: Statement, question: ParsedQuestion, result: Result) -> Iterator[str]:
    """That no row passes plain filters, or is left by an exclusion, is an answer. Their values are checked apart."""
    empty = len(result.rows) <= 1 and all(cell is None for row in result.rows for cell in row)
    if not empty or _EXPECTS_NONE.search(question.text) or statement.tree.find(exp.Not, exp.Except, exp.Is):
        return
    tested = [
        one for select in statement.selects for test in conditions(select) for one in statement.fields(test)
    ]
    twice = any(tested.count(one) > 1 and one.type not in TEMPORAL for one in tested)
    if twice or len(statement.selects) > 1:
        found = "only nulls" if result.rows else "no rows"
        yield f"The query found {found}: its conditions or subqueries leave nothing in common."


def repeated_rows(question: ParsedQuestion, result: Result) -> Iterator[str]:
    if (word := _DISTINCT.search(question.text)) and len(set(map(repr, result.rows))) < len(result.rows):
        yield f"The question says '{word[0]}', but the result repeats rows."


def many_for_one(statement: Statement, question: ParsedQuestion, result: Result) -> Iterator[str]:
    """Bare numbers, one for each stored row, are no answer to "how many"."""
    is_bare = len(result.rows) > 1 and len(result.types) == 1 and result.types[0] in NUMERIC
    asks_one = _HOW_MUCH.search(question.text) and not any(
        cue.search(question.text) for cue in (_BY_GROUP, _SEVERAL)
    )
    if is_bare and asks_one and not any(aggregates(select) for select in statement.selects):
        yield "The question asks for one figure, but the query lists several and adds nothing up."


def unasked_limit(statement: Statement, question: ParsedQuestion, result: Result) -> Iterator[str]:
    limit, size = statement.tree.args.get("limit"), len(result.rows)
    each = _EACH.search(question.text)
    if (
        not isinstance(limit, exp.Limit)
        or (size < 2 and statement.tree.args.get("order") and not each)
        or not limit.expression.is_int
        or limit.expression.to_py() != size
    ):
        return
    if _SOME.search(question.text) or any(one.value == size for one in question.numbers) or not size:
        return
    if len(statement.run(statement.tree.limit(size + 1))) > size:
        if each and size == 1:
            yield f"The question says '{each[0]}', but the query keeps only one row, and there are more."
        else:
            yield Choice(f"The query keeps only the first {size:,} rows, and there are more.")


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
        yield Choice(f"The query gives {statement.text(ends[0])} for each group, not once over all rows.")
