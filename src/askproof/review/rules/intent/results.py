"""What a result shows to be wrong with its query."""

from collections.abc import Iterator

from askproof.review.rules.cue import Cue
from askproof.spec import plans
from askproof.spec.values import Result

_EXPECTS_NONE = Cue(r"^\W*(?:is|are|was|were|do|does|did|has|have)|if any|whether", "是否|有没有|吗")
_DISTINCT = Cue(r"distinct\w*|unique|different", "不同|不重复")


def is_blank(result: Result) -> bool:
    return len(result.rows) <= 1 and all(cell is None for row in result.rows for cell in row)


def blank_sql_result(question: str, result: Result) -> Iterator[str]:
    if is_blank(result) and not _EXPECTS_NONE.search(question):
        found = "only nulls" if result.rows else "no rows"
        yield f"The query found {found}, though the question expects some. A filter or a join may be wrong."


def contradictions(plan: plans.QueryPlan) -> Iterator[str]:
    """The gate has matched a typed plan's values and joins, so only this makes its empty result suspect."""
    for both in plans.walk(plan):
        if not isinstance(both, plans.Predicate) or both.op != "and":
            continue
        wanted: dict[plans.Column, set[plans.Expr]] = {}
        for test in both.operands:
            if isinstance(test, plans.Predicate) and test.op in ("eq", "in"):
                column, *values = test.operands
                if isinstance(column, plans.Column) and all(
                    isinstance(one, plans.Constant) for one in values
                ):
                    wanted[column] = wanted.get(column, set(values)) & set(values)
        for column in (one for one, values in wanted.items() if not values):
            yield f"No row can pass: {column.source}.{column.name} is required to have two values at once."


def repeated_rows(question: str, result: Result) -> Iterator[str]:
    if (word := _DISTINCT.search(question)) and len(set(map(repr, result.rows))) < len(result.rows):
        yield f"The question says '{word[0]}', but the result repeats rows."
