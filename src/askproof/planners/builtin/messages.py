"""What the planner says when it does not answer."""

from askproof.planners.builtin.reading import Reading
from askproof.planners.builtin.scan.senses import Scan
from askproof.planners.builtin.schema import Schema
from askproof.planners.builtin.search import GUESS
from askproof.text.tokens import has_han

_MOST_FIELDS = 12
_MOST_SOURCES = 3
_OFFER = "Did you mean one of these?"


def question_back(schema: Schema, scan: Scan, found: list[tuple[float, Reading]], reason: str) -> str:
    """Says what stands in the way: words that the data does not hold, a reason, or a choice."""
    unknown = scan.runs_of(scan.unknown)
    best = found[0][1] if found else None
    unused = scan.runs_of(best.dropped) if best else []
    if has_han(scan.question):
        problem = (
            f"数据中找不到{'、'.join(f'“{one}”' for one in unknown or unused)}。" if unknown or unused else ""
        )
        return f"{problem}你是想问下面哪一个？"
    if unknown:
        return f"I found nothing for {_quoted(unknown)} in this data. {_holdings(schema, scan)} {_OFFER}"
    if best and best.obstacle:
        return f"{best.obstacle} {_OFFER}"
    # A reading that uses every word may score lower for its obstacle, which is then the better thing to say.
    if unused and (whole := next((one for _, one in found if not one.dropped), None)) and whole.obstacle:
        return f"{whole.obstacle} {_OFFER}"
    if reason and (best is None or unused or reason[0].isupper()):
        cause = reason if reason[0].isupper() else f"I cannot answer that as it stands: {reason}."
        return f"{cause} {_OFFER}"
    if unused:
        return f"I could not work {_quoted(unused)} into the query. {_OFFER}"
    if best is None:
        return f"I could not read that question. {_OFFER}"
    if found[0][0] < GUESS and not any(cost < GUESS for cost, _ in found[1:]):
        return f"I am not sure that I read that rightly. {_OFFER}"
    problem = (
        "can be read in more than one way" if found[0][0] < GUESS else "does not say all that a query needs"
    )
    return f"That {problem}. Which do you mean?"


def _quoted(runs: list[str]) -> str:
    return " and ".join(f"'{one}'" for one in runs)


def _holdings(schema: Schema, scan: Scan) -> str:
    sources = list(dict.fromkeys([*scan.named, *schema.main_tables]))
    said = []
    for source in sources[:_MOST_SOURCES]:
        names = schema.catalog.field_names(source)
        more = f" and {len(names) - _MOST_FIELDS} more" if len(names) > _MOST_FIELDS else ""
        said.append(f"{source} has {', '.join(names[:_MOST_FIELDS])}{more}")
    others = (
        f"; there are {len(sources) - _MOST_SOURCES} more tables" if len(sources) > _MOST_SOURCES + 1 else ""
    )
    return f"The table {'; '.join(said)}{others}."
