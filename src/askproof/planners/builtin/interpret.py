"""From a question's terms to a reading: what is measured or listed, of which rows, in which groups."""

from askproof.planners.builtin import implied
from askproof.planners.builtin.aggregation import aggregation
from askproof.planners.builtin.customers import new_or_lapsed
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.finish import finished
from askproof.planners.builtin.listing import listing
from askproof.planners.builtin.outputs import figures, lists_rows, outputs_of
from askproof.planners.builtin.ranking import selection
from askproof.planners.builtin.reading import Reading
from askproof.planners.builtin.search import Unreadable
from askproof.planners.builtin.selection import noun_before
from askproof.planners.builtin.thresholds import is_of_groups


def interpret(draft: Draft) -> Reading:
    for step in implied.STEPS:
        step(draft)
    if len(draft.all("rank")) > 1:
        raise Unreadable("it holds two rankings")
    if lifecycle := new_or_lapsed(draft):
        return lifecycle
    rank = draft.first("rank")
    bounds = [one for one in draft.all("cond") if is_of_groups(draft, one, noun_before(draft, one))]
    if rank or bounds:
        reading = selection(draft, rank, bounds)
    elif lists_rows(draft):
        reading = listing(draft, outputs_of(draft), None)
    else:
        reading = aggregation(draft, figures(draft), [])
    return finished(draft, reading)
