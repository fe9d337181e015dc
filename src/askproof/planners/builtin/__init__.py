"""The built-in planner. It generates the readings that the catalog allows, scores them, and decides.

    scan -> link -> grammar (constructions) -> interpret -> account -> signs -> score -> request

A reading that accounts for every word, and whose score leaves little doubt, is the answer (decision.py). Otherwise the
best readings are offered, each as a sentence that asks for exactly it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from functools import cached_property, lru_cache, partial
from itertools import islice

from askproof.catalog.catalog import Catalog
from askproof.planners.builtin.account import account
from askproof.planners.builtin.decision import Decider, spelt_out, typed_request
from askproof.planners.builtin.describe import describe
from askproof.planners.builtin.follow_ups.earlier import nearby
from askproof.planners.builtin.link import asks_of_periods
from askproof.planners.builtin.messages import question_back
from askproof.planners.builtin.reader import Reader
from askproof.planners.builtin.reading import Reading
from askproof.planners.builtin.request import request_key
from askproof.planners.builtin.schema import Schema
from askproof.planners.builtin.suggest import category_names, completions, drafts
from askproof.planners.builtin.values import Values
from askproof.planners.builtin.vocabulary import stems
from askproof.spec.errors import NeedsClarification, SourceError
from askproof.spec.probe import Probe
from askproof.spec.proposal import Proposal, Request
from askproof.text.tokens import normalize, tokenize

MAX_TOKENS = 120
MAX_OPTIONS = 4
_MAX_CHARACTERS = 2000
_MOST_TRIED = 16
_MOST_ROWS_RUN = 100_000


class BuiltinPlanner:
    """Keeps its indexes, so make a new one when the data changes. `check` raises as the gate would."""

    def __init__(self, catalog: Catalog, probe: Probe, check: Callable[[Request], object]) -> None:
        self._catalog = catalog
        self._probe = probe
        self._decider = Decider(probe, check)
        self._decided = lru_cache(maxsize=256)(self.decide)
        self._answered = lru_cache(maxsize=256)(self._last_reading)

    @cached_property
    def _schema(self) -> Schema:
        return Schema(self._catalog, self._probe)

    @cached_property
    def _values(self) -> Values:
        return Values(self._schema)

    @cached_property
    def _stored(self) -> Values:
        return Values(Schema(self._catalog, self._probe, as_stored=True))

    def propose(self, question: str, today: date, earlier: Sequence[str] = ()) -> Proposal:
        """`earlier` are the questions answered before it. Asks back with whole questions as the options."""
        question = normalize(question[: _MAX_CHARACTERS + 1])
        if len(question) > _MAX_CHARACTERS or len(tokenize(question)) > MAX_TOKENS:
            raise NeedsClarification(
                f"That question is longer than {MAX_TOKENS} words. Ask one thing at a time."
            )
        decided = self._decided(question, today, tuple(earlier))
        if isinstance(decided, Proposal):
            return decided
        raise NeedsClarification(*decided)

    def decide(
        self, question: str, today: date, earlier: tuple[str, ...] = ()
    ) -> Proposal | tuple[str, list[str]]:
        """The proposal, or a question back with its options. `propose` remembers these."""
        reader = self.reader(question, today, earlier)
        found = reader.readings()[0]
        reading, refusal = self._decider.certain(question, found)
        if reading is not None:
            return Proposal(
                typed_request(reading), reading.notes, tuple(account(reader.scan, reading)), reading.chart
            )
        if unreadable := self._unreadable(question, found):
            raise unreadable
        found, reason = reader.readings(widely=True)
        sentences = (describe(one) for _, one in found)
        tried = islice(_once(sentences), _MOST_TRIED)
        options = list(islice(self._answerable(tried, today, by_result=True), MAX_OPTIONS))
        if reader.previous and (not options or (reader.scan.unknown and len(options) == 1)):
            near = _once([*options, *nearby(self._schema, reader.previous)])
            options = list(islice(self._answerable(near, today), MAX_OPTIONS))
        elif reader.scan.unknown and len(options) == 1 and found and not found[0][1].dimensions:
            # The word may be a value, and a breakdown shows which ones there are.
            wider = (
                f"{options[0]} by {one}"
                for one in islice(category_names(self._schema, found[0][1].source), 3)
            )
            options = list(self._answerable([options[0], *wider], today))
        options = options or self.suggest(today, MAX_OPTIONS)
        return question_back(self._schema, reader.scan, found, refusal or reason), options

    def reader(self, question: str, today: date, earlier: tuple[str, ...] = ()) -> Reader:
        is_stored = self._schema.stored_only and not asks_of_periods(self._schema, [*earlier[-1:], question])
        values = self._stored if is_stored else self._values
        return Reader(values.schema, values, question, today, partial(self._answered, earlier, today))

    def _last_reading(self, questions: tuple[str, ...], today: date) -> Reading | None:
        if not questions:
            return None
        found = self.reader(question := normalize(questions[-1]), today, questions[:-1]).readings()[0]
        return spelt_out(question, found) or next((one for _, one in found), None)

    def _answerable(self, questions: Iterable[str], today: date, *, by_result: bool = False) -> Iterator[str]:
        """Those that can be answered as they stand, each request once; or, on small data, each result once."""
        seen = set()
        for question in questions:
            reading = self._decider.certain(question, self.reader(question, today).readings()[0])[0]
            if reading is None:
                continue
            is_run = by_result and self._schema.rows(reading.source) <= _MOST_ROWS_RUN
            rows = self._decider.rows(typed_request(reading)) if is_run else None
            if (key := str(rows) if rows else request_key(reading)) not in seen:
                seen.add(key)
                yield question

    def _unreadable(self, question: str, found: list[tuple[float, Reading]]) -> SourceError | None:
        """What is missing may lie in a source that cannot be read. Only its owner can put that right."""
        catalog, said = self._catalog, set(stems(question))
        broken = [one for one in catalog.sources if one not in catalog.readable_sources]
        named = [one for one in broken if said.issuperset(stems(one))]
        is_missing = not found
        others = [one for one in broken if is_missing and catalog.kind(one) != "view"]
        return next(map(catalog.failure, named or others), None)

    def suggest(self, today: date, limit: int) -> list[str]:
        """Questions that can be answered from the data at hand."""
        return list(islice(self._answerable(_once(drafts(self._schema)), today), limit))

    def complete(self, text: str, today: date, limit: int) -> list[str]:
        """Whole questions that a half-typed one may become, each of which can be answered."""
        text = text[:_MAX_CHARACTERS]
        if not text.strip():
            return self.suggest(today, limit)
        tried = islice(_once(completions(self._schema, self._values, text)), 8 * limit)
        return list(islice(self._answerable(tried, today), limit))


def _once(texts: Iterable[str]) -> Iterator[str]:
    seen = set()
    for text in texts:
        if text not in seen:
            seen.add(text)
            yield text
