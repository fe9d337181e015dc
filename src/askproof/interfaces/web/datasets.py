"""The server's data or a visitor's files, under what the visitor has taught."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from askproof import Analyst, AskproofError, Outcome
from askproof.analyst.teaching.lessons import Lessons, combined
from askproof.interfaces.web.records import UPLOADS, Turn
from askproof.spec.display import show_column
from askproof.spec.outcome import SourceListing
from askproof.spec.values import Result, from_json

_SAMPLE_ROWS = 100
_SAMPLE_VALUES = 4


@dataclass
class Dataset:
    """It lasts for one request. `taught` may hold lessons about a file that is gone, which `lessons` leaves out."""

    key: str
    name: str
    untaught: Analyst
    taught: Lessons
    is_own: bool

    @property
    def is_uploaded(self) -> bool:
        return self.key == UPLOADS

    @cached_property
    def lessons(self) -> Lessons:
        with suppress(AskproofError):
            self.untaught.taught(self.taught)
            return self.taught
        valid: Lessons = ()
        for lesson in self.taught:
            with suppress(AskproofError):
                self.untaught.taught((*valid, lesson))
                valid += (lesson,)
        return valid

    @cached_property
    def analyst(self) -> Analyst:
        return self.untaught.taught(self.lessons)

    @cached_property
    def listing(self) -> Outcome:
        listing = self.analyst.sources()
        return Outcome(status="ok") if listing.error and listing.error.code == "no_source" else listing

    @property
    def sources(self) -> Sequence[SourceListing]:
        return self.listing.sources or ()

    def source(self, name: str) -> SourceListing:
        listed = self.analyst.sources([name]).sources
        if not listed:
            raise AskproofError("That table is no longer here.", code="result_not_found")
        return listed[0]

    def examples(self, source: SourceListing) -> dict[str, list[str]]:
        fields = [one.name for one in source.fields if not one.problem and one.type != "nested"]
        sample = self.analyst.run({"source_name": source.name, "fields": fields, "limit": _SAMPLE_ROWS})
        if sample.approval:
            self.analyst.resume(sample.approval.id, False)
        values = {}
        for at, column in enumerate(sample.columns):
            cells = [row[at] for row in sample.rows if row[at] is not None]
            values[column.name] = [*dict.fromkeys(show_column(column.name, column.type, cells))][
                :_SAMPLE_VALUES
            ]
        return values

    def plainly(self, text: str) -> str:
        """Names as people say them: `products.category` is "products' category". Quoted values stay as they are."""
        pieces = re.split(r"('[^']*')", text)
        for source in self.sources:
            owner = source.name + ("’ " if source.name.endswith("s") else "’s ")
            pieces[::2] = [one.replace(f"{source.name}.", owner) for one in pieces[::2]]
        pieces[::2] = [one.replace("_", " ") for one in pieces[::2]]
        return "".join(pieces)

    def formula_of(self, metric: str) -> str:
        """The formula that the visitor gave a metric, if they did."""
        return str(combined(self.lessons).get("metrics", {}).get(metric, {}).get("expression", ""))

    def hashes_behind(self, outcome: Outcome) -> dict[str, str | None]:
        if outcome.receipt is None:
            return {}
        explorer = self.analyst.taught(outcome.lessons).explorer
        try:
            return explorer.content_hashes(explorer.sources_of(outcome.request))
        except AskproofError:
            return {}

    def has_changed(self, turn: Turn) -> bool:
        """Whether a file that an answer read is now another, or gone. A server's tables are not watched."""
        try:
            return bool(turn.hashes) and self.analyst.explorer.content_hashes(turn.hashes) != turn.hashes
        except AskproofError:
            return True

    def whole(self, turn: Turn, table: int = 0) -> Outcome:
        """One of an answer's tables with every row, as it was given."""
        outcome = table_of(turn, table)
        return outcome.holding(self._result(outcome), ())

    def drawable(self, turn: Turn) -> Outcome:
        """An analysis's chart may draw on its other tables too."""
        outcome = self.whole(turn)
        is_analysis = outcome.receipt is not None and outcome.receipt.kind == "analysis"
        others = range(1, len(outcome.supporting) + 1) if is_analysis else ()
        return outcome.with_tables([self._result(table_of(turn, at)) for at in others])

    def _result(self, outcome: Outcome) -> Result:
        names, types = tuple(one.name for one in outcome.columns), tuple(one.type for one in outcome.columns)
        if not outcome.truncated:
            return Result(names, types, [tuple(map(from_json, row, types)) for row in outcome.rows])
        if outcome.result_id and not (stored := self.analyst.result(outcome.result_id)).error:
            return Result(names, types, stored.whole_rows())
        again = self.analyst.replay(outcome.receipt)
        if (
            not (again.receipt and outcome.receipt)
            or again.receipt.result_hash != outcome.receipt.result_hash
        ):
            raise AskproofError("The data has changed since this answer. Ask again.", code="result_not_found")
        return Result(names, types, again.whole_rows())


def table_of(turn: Turn, table: int) -> Outcome:
    """Table 0 is the answer's own. Its supporting results follow, and last the cross-check's."""
    outcome = turn.outcome
    others = [*outcome.supporting, *filter(None, [outcome.second_reading])] if outcome else []
    if outcome is None or not outcome.columns or not 0 <= table <= len(others):
        raise AskproofError("This question has no such table.", code="result_not_found")
    if not table:
        return outcome.model_copy()
    return Outcome(
        status="ok", **{key: value for key, value in others[table - 1] if key in Outcome.model_fields}
    )
