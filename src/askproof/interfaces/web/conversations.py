"""A visitor's data, and the questions asked of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from askproof import Analyst, AskproofError, Outcome
from askproof.spec.outcome import SourceListing

SAMPLE_ROWS = 100

# For a laptop and for a phone.
_CHART_WIDTHS = (720, 310)


@dataclass(frozen=True)
class Picture:
    svgs: Sequence[str]
    notes: Sequence[str]
    heading: str = ""


@dataclass(eq=False)
class Dataset:
    """The server's sources, or a visitor's uploads."""

    analyst: Analyst
    is_uploaded: bool
    sources: Sequence[SourceListing] = ()
    suggestions: Sequence[str] = ()
    problem: str = ""

    def survey(self) -> None:
        listing = self.analyst.sources()
        self.sources = listing.sources or ()
        self.problem = listing.error.message if listing.error else ""
        self.suggestions = self.analyst.suggestions()

    def sample(self, source: SourceListing) -> Outcome:
        fields = [one.name for one in source.fields if not one.problem and one.type != "nested"]
        return self.analyst.run({"source_name": source.name, "fields": fields, "limit": SAMPLE_ROWS})


@dataclass(eq=False)
class Turn:
    """It has no `outcome` while it is being answered."""

    number: int
    question: str
    is_sql: bool = False
    steps: list[str] = field(default_factory=list)
    outcome: Outcome | None = None
    picture: Picture | None = None
    table: str = ""
    supporting_tables: Sequence[str] = ()
    second_table: str = ""
    replayed: Outcome | None = None
    saved_note: str = ""
    is_unfolded: bool = False

    def settle(self, outcome: Outcome) -> None:
        self.picture, self.table = _picture(outcome), outcome.to_html()
        self.supporting_tables = [Outcome(status="ok", **dict(one)).to_html() for one in outcome.supporting]
        if outcome.second_reading:
            self.second_table = Outcome(status="ok", **dict(outcome.second_reading)).to_html()
        self.outcome = without_rows(outcome) if outcome.truncated else outcome

    def whole(self, analyst: Analyst) -> Outcome:
        """An outcome that holds every row of this answer, as it was given."""
        outcome = self.outcome
        if outcome is None or outcome.receipt is None:
            raise AskproofError("This question has no answer to download.", code="no_result")
        if not outcome.truncated:
            return outcome
        if outcome.result_id and (stored := analyst.result(outcome.result_id)).status == "ok":
            return stored
        again = analyst.replay(outcome.receipt)
        if again.receipt is None or again.receipt.result_hash != outcome.receipt.result_hash:
            raise AskproofError("The data has changed since this answer. Ask again.", code="result_not_found")
        return again


class Conversation:
    def __init__(self, number: int, dataset: Dataset) -> None:
        self.number = number
        self.dataset = dataset
        self.turns: list[Turn] = []
        self.chat = dataset.analyst.chat()


def without_rows(outcome: Outcome) -> Outcome:
    """Its keys alone, so that a history does not hold the millions of rows behind each preview."""
    return Outcome(**dict(outcome))


def _picture(outcome: Outcome) -> Picture | None:
    try:
        charts = [outcome.chart(width) for width in _CHART_WIDTHS]
    except AskproofError:
        return None
    for chart in charts:
        # The page shows the answer above the chart, and the notes as text that wraps.
        del chart["title"]
        chart["background"] = "transparent"
    about = charts[0]["usermeta"]
    notes = [one for one in about["notes"] if one not in (outcome.answer or "")]
    try:
        return Picture(
            [chart.to_svg() for chart in charts], notes, "" if about["kind"] == "number" else about["shows"]
        )
    except AskproofError as error:
        return Picture((), [error.message])
