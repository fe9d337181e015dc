"""The offline planner: a parser over the catalog's names, synonyms and stored values.

A question passes through these stages, each in the module of its name:
tokens, linking, senses, settling, idioms, grammar, binding, shaping, building.
It must account for every word. What it cannot place makes it ask back or decline.
"""

from collections.abc import Callable, Iterable
from datetime import date
from functools import cached_property
from itertools import islice

from askproof.catalog.catalog import Catalog
from askproof.catalog.names import nearest
from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.building import build
from askproof.planners.builtin.follow_ups import follow, is_follow_up
from askproof.planners.builtin.grammar import read
from askproof.planners.builtin.layout import Layout
from askproof.planners.builtin.lexicon import Lexicon, stems
from askproof.planners.builtin.linking import Linker
from askproof.planners.builtin.settling import settle
from askproof.planners.builtin.stored import Stored
from askproof.planners.builtin.terms import Choice, Term, Unplaced, neighbour
from askproof.spec.computation import ComputationRequest
from askproof.spec.errors import AskproofError, NeedsClarification, SourceError
from askproof.spec.probe import Probe
from askproof.spec.proposal import Proposal
from askproof.spec.requests import QueryRequest
from askproof.text.tokens import has_han, normalize, tokenize

MAX_TOKENS = 120
_MAX_CHARACTERS = 2000
_MAX_CANDIDATES = 6
_MAX_COLUMNS_LISTED = 5


class BuiltinPlanner:
    """Keeps its indexes, so make a new one when the data changes. `check` raises as the gate would."""

    def __init__(
        self, catalog: Catalog, probe: Probe, check: Callable[[QueryRequest | ComputationRequest], object]
    ) -> None:
        self._check = check
        self._catalog = catalog
        self._probe = probe

    @cached_property
    def _layout(self) -> Layout:
        return Layout(self._catalog, self._probe, Lexicon(self._catalog))

    @cached_property
    def _stored(self) -> Stored:
        return Stored(self._layout)

    def propose(self, question: str, today: date, previous: QueryRequest | None = None) -> Proposal:
        """Raises `NeedsClarification` to ask back or decline. Each candidate is a whole question."""
        question = normalize(question[: _MAX_CHARACTERS + 1])
        try:
            return self._plan(question, today, previous)
        except Choice as choice:
            candidates = self._spelt_out(question, choice, today, previous)
            raise NeedsClarification(choice.question, islice(candidates, _MAX_CANDIDATES)) from None
        except Unplaced as unplaced:
            # What is missing may lie in a source that cannot be read; only its owner can put that right.
            raise self._unreadable(question) or NeedsClarification(_declined(question, unplaced)) from None

    def _unreadable(self, question: str) -> SourceError | None:
        catalog, said = self._catalog, set(stems(question))
        broken = [one for one in catalog.sources if one not in catalog.readable_sources]
        named = [one for one in broken if said.issuperset(stems(one))]
        return next(
            map(catalog.failure, named or [one for one in broken if catalog.kind(one) != "view"]), None
        )

    def suggest(self, today: date, limit: int) -> list[str]:
        """Questions that can be answered from the data at hand."""
        from askproof.planners.builtin.suggestions import drafts

        found: dict[str, None] = {}
        for question in drafts(self._layout):
            if len(found) >= limit:
                break
            try:
                self._check(self._plan(question, today, None).request)
            except (Choice, Unplaced, AskproofError):
                continue
            found[question] = None
        return list(found)

    def _plan(self, question: str, today: date, previous: QueryRequest | None) -> Proposal:
        if len(question) > _MAX_CHARACTERS or len(tokenize(question)) > MAX_TOKENS:
            raise Unplaced(reason=f"it is longer than {MAX_TOKENS} words")
        context = [self._catalog.source(previous.source_name)] if previous and previous.source_name else []
        linker = Linker(self._layout, self._stored, question, today, context)
        terms = settle(linker.link(), self._layout.lexicon)
        if unknown := [term for term in terms if term.role == "unknown"]:
            raise self._values_instead(unknown, terms, linker.values.searched) or Unplaced(*unknown)
        if not terms:
            raise Unplaced(reason="it names nothing in the data")
        if word := next((term for term in terms if term.role == "computation"), None):
            from askproof.planners.builtin.computations import computation

            if present := [term for term in terms if term.role == "present"]:
                raise Unplaced(*present)

            computed, binder = computation(
                word, terms, lambda rest: Binder(self._layout, self._stored, read(rest), today, ())
            )
            return Proposal(computed, (*linker.notes, *binder.notes))
        reading = read(terms)
        if previous and is_follow_up(reading) and "present" not in reading.marks:
            binder = Binder(self._layout, self._stored, reading, today, context)
            request = follow(binder, previous)
            binder.note("This is read as a change to the question before it.")
        else:
            binder = Binder(self._layout, self._stored, reading, today, ())
            request = build(binder)
        return Proposal(request, (*linker.notes, *binder.notes))

    def _values_instead(
        self, unknown: list[Term], terms: list[Term], searched: tuple[str, ...]
    ) -> Choice | None:
        """Where one unknown word stands as a value would, asks back with the values that the data holds."""
        at = terms.index(unknown[0])
        beside = [one for one in terms[max(at - 1, 0) : at + 2] if one.role == "name"]
        named = {target.column for one in beside for target in one.targets}
        before, after = neighbour(terms, at - 1), neighbour(terms, at + 1)
        is_noun = after.role in ("stop", "in", "by") or unknown[0].text[0].isupper()
        if len(unknown) > 1 or before.role not in ("in", "of", "name") or not is_noun:
            return None
        columns = list(self._stored.categories(searched))
        columns = [one for one in columns if one[0] in named] or (
            columns[:_MAX_COLUMNS_LISTED] if before.role == "in" and after.role != "in" else []
        )
        if not columns:
            return None
        held = "; ".join(f"{column}: {', '.join(values)}" for column, values in columns)
        question = (
            f"I could not place '{unknown[0].text}'. The data holds {held}. `--model` takes harder questions."
        )
        values = [value for _, values in columns for value in values]
        close = nearest(unknown[0].text, values)[:1]
        offered = next((some for _, some in columns if close and close[0] in some), values)
        return Choice(question, unknown[0].start, unknown[0].end, (f'"{value}"' for value in offered))

    def _spelt_out(
        self, question: str, choice: Choice, today: date, previous: QueryRequest | None, depth: int = 2
    ) -> Iterable[str]:
        """The rewordings that can be answered as they stand."""
        for wording in choice.wordings[:_MAX_CANDIDATES]:
            reworded = question[: choice.start] + wording + question[choice.end :]
            try:
                self._check(self._plan(reworded, today, previous).request)
            except Choice as further:
                if depth > 1:
                    yield from islice(self._spelt_out(reworded, further, today, previous, depth - 1), 2)
            except (Unplaced, AskproofError):
                continue
            else:
                yield reworded


def _declined(question: str, unplaced: Unplaced) -> str:
    words = _runs(question, unplaced.terms)
    if has_han(question):
        problem = f"无法理解问题中的{'、'.join(f'“{one}”' for one in words)}" if words else "无法理解这个问题"
        return f"{problem}。请改用数据中的名称（见 `askproof sources`），或用 --model 处理更难的问题。"
    problem = f"I could not place {', '.join(map(repr, words))}" if words else "I could not read the question"
    cause = f": {unplaced.reason}" if unplaced.reason else " in this data"
    return f"{problem}{cause}. Try the names that `askproof sources` lists; `--model` takes harder questions."


def _runs(question: str, terms: Iterable[Term]) -> list[str]:
    """The text of the terms, with neighbours joined."""
    spans: list[tuple[int, int]] = []
    for term in sorted(terms, key=lambda one: one.start):
        if spans and term.start <= spans[-1][1] + 1:
            spans[-1] = (spans[-1][0], max(term.end, spans[-1][1]))
        else:
            spans.append((term.start, term.end))
    return [question[start:end] for start, end in spans if end > start]
