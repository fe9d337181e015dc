"""What an answer is called away from its conversation, as when it is saved or pinned."""

from askproof.analyst.request_parts import in_words
from askproof.analyst.teaching.replies import leans_on_context
from askproof.interfaces.web.datasets import Dataset, table_of
from askproof.interfaces.web.records import Turn
from askproof.present.charts.columns import typed_request


def title_of(dataset: Dataset, turn: Turn) -> str:
    """Its question, if that stands alone; or else its query in words. Empty if it has neither."""
    outcome = table_of(turn, 0)
    asked = (outcome.receipt and outcome.receipt.question) or ""
    if asked and not leans_on_context(asked):
        if turn.stands_alone:
            return asked
        # Asking again costs little, unless a model would be called.
        if outcome.usage is None:
            alone = dataset.analyst.ask(asked)
            if alone.approval:
                dataset.analyst.resume(alone.approval.id, False)
            if alone.request == outcome.request:
                return asked
    request = typed_request(outcome)
    return dataset.plainly(in_words(request)) if request and turn.kind != "rows" else ""
