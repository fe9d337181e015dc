"""Decides whether a reading is sure enough to be the answer."""

from collections.abc import Callable

from pydantic import ValidationError

from askproof.planners.builtin.describe import describe
from askproof.planners.builtin.reading import Reading
from askproof.planners.builtin.request import request_of
from askproof.planners.builtin.scoring import chances, goes_by_cost
from askproof.spec.analysis import AnalysisRequest
from askproof.spec.computation import ComputationRequest
from askproof.spec.errors import AskproofError, NeedsClarification, Rejected
from askproof.spec.probe import Probe
from askproof.spec.proposal import Request, with_facts
from askproof.spec.requests import QueryRequest
from askproof.text.tokens import has_han

_MOST_RIVALS = 6
# An answer needs a chance of being meant of at least 1 less this. A literal reading is doubted only for its rivals.
_MOST_DOUBT, _MOST_LITERAL_DOUBT = 0.05, 0.1
# That holds only where the readings together have this chance.
_LEAST_LITERAL_CHANCE = 1 / 3
# Between readings whose costs are within this, a score may settle the figure, but not names, rows or groups.
_TIE = 0.12
# Of a reading that goes by its cost alone.
_MOST_COST = 1.5
_MOST_COMPARED_ROWS = 2_000
_KINDS: dict[str, type[Request]] = {"analysis": AnalysisRequest, "computation": ComputationRequest}


class Decider:
    """`check` raises as the gate would."""

    def __init__(self, probe: Probe, check: Callable[[Request], object]) -> None:
        self._probe = probe
        self._check = check

    def certain(self, question: str, found: list[tuple[float, Reading]]) -> tuple[Reading | None, str]:
        """The reading to answer, if there is one; or else what the gate said against the best."""
        if not found:
            return None, ""
        exact = spelt_out(question, found)
        best = exact or found[0][1]
        try:
            request = typed_request(best)
            self._check(request)
        except (ValidationError, Rejected) as error:
            return None, getattr(error, "message", "")
        except AskproofError as error:
            # The gate's own question, about the data, is put to the user as it is.
            is_about_data = error.ambiguity is not None or not isinstance(error, NeedsClarification)
            return (best, "") if is_about_data else (None, error.message)
        return (best if exact or self._is_sure(question, request, found) else None), ""

    def _is_sure(self, question: str, request: Request, found: list[tuple[float, Reading]]) -> bool:
        """Whether the first reading, with those that give its result, is likely enough, and no name is in doubt."""
        if goes_by_cost(found):
            is_plain = found[0][0] <= _MOST_COST and len(found) <= _MOST_RIVALS
            return is_plain and not any(self._differs(found[0][1], request, one) for _, one in found[1:])
        (cost, best), each = found[0], chances([one for _, one in found])
        most = _MOST_DOUBT
        # What is said literally is doubted only for its rivals. So is Chinese, to which no weights are fitted.
        is_literal = best.is_literal and sum(each) >= _LEAST_LITERAL_CHANCE
        if is_literal or has_han(question) or describe(best).casefold() == question.casefold():
            each, most = [one / sum(each) for one in each], _MOST_LITERAL_DOUBT
        doubt = 1 - each[0]
        rivals = list(zip(found, each, strict=True))[1:]
        for at, ((other, rival), chance) in enumerate(rivals):
            is_tied = other <= cost + _TIE and (
                rival.names != best.names or _figures(rival) == _figures(best)
            )
            if is_tied or doubt > most:
                # Even if all the others were to agree, too much doubt might be left.
                is_lost = at >= _MOST_RIVALS or doubt - sum(each[at + 1 :]) > most
                if is_lost or ((differs := self._differs(best, request, rival)) and is_tied):
                    return False
                doubt -= chance * (not differs)
        return doubt <= most

    def _differs(self, best: Reading, request: Request, rival: Reading) -> bool:
        """A rival that the gate refuses is none. Nor is one that picks the same things by another figure."""
        try:
            self._check(other := typed_request(rival))
        except (ValidationError, Rejected):
            return False
        except AskproofError:
            return True
        columns = 1 if all(map(_asks_which, (best, rival))) else None
        rows = self.rows(request, columns)
        if rows is None or (others := self.rows(other, columns)) is None:
            return True
        # Groups by a name and by its code have the same figures.
        is_regrouped = len(rows) > 2 and bool(best.dimensions) and _figures(best) == _figures(rival)
        return rows != others and not (is_regrouped and _have_same_figures(rows, others))

    def rows(self, request: Request, columns: int | None = None) -> list[tuple[str, ...]] | None:
        """A result in a form that can be compared, if it is small and cheap enough."""
        if not isinstance(request, QueryRequest):
            return None
        try:
            rows = self._probe.query(
                request.model_copy(update={"limit": request.limit or _MOST_COMPARED_ROWS})
            ).rows
        except AskproofError:
            return None
        cells = (
            tuple(f"{float(cell):.12g}" if _is_number(cell) else str(cell) for cell in row[:columns])
            for row in rows
        )
        return sorted(cells) if len(rows) < _MOST_COMPARED_ROWS else None


def typed_request(reading: Reading) -> Request:
    request = request_of(reading)
    return with_facts(_KINDS.get(request.get("kind", ""), QueryRequest).model_validate(request))


def _asks_which(reading: Reading) -> bool:
    order = reading.order
    is_one = order is not None and order.count == 1 and not order.per and not reading.summary
    return is_one and len(reading.dimensions or reading.fields[1:]) == 1


def _have_same_figures(rows: list[tuple[str, ...]], others: list[tuple[str, ...]]) -> bool:
    """Figures that are nearly all alike prove nothing, since two other groupings might share them."""
    figures = sorted(row[-1] for row in rows)
    return len(set(figures)) > 2 and figures == sorted(row[-1] for row in others)


def _figures(reading: Reading) -> list[str]:
    return [one.words for one in reading.measures]


def spelt_out(question: str, found: list[tuple[float, Reading]]) -> Reading | None:
    """The one reading whose own sentence the question is, as an option's is. That leaves nothing to doubt."""
    same = [one for _, one in found if describe(one) == question]
    return same[0] if len(same) == 1 else None


def _is_number(cell: object) -> bool:
    return hasattr(cell, "__float__") and not isinstance(cell, bool)
