"""A conversation: follow-ups, and replies to a clarifying question."""

from collections import deque
from collections.abc import Sequence
from typing import Protocol

from askproof.analyst.context import OnStep
from askproof.analyst.outcome import Outcome
from askproof.analyst.turn import question_text
from askproof.catalog.names import fold
from askproof.spec.dialogue import Exchange
from askproof.text.words import words

_REMEMBERED = 8
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_POLITE = frozenset({"the", "one", "option", "please", "i", "mean", "meant"})


class _Ask(Protocol):
    def __call__(self, question: str, *, history: Sequence[Exchange], on_step: OnStep | None) -> Outcome: ...


class Chat:
    """Made by `Analyst.chat`. It belongs to one person, and lasts as long as this object."""

    def __init__(self, ask: _Ask) -> None:
        self._ask = ask
        self._history: deque[Exchange] = deque(maxlen=_REMEMBERED)

    def ask(self, question: str, *, on_step: OnStep | None = None) -> Outcome:
        """Takes a question, a follow-up, or a reply: a candidate, its number, or words of it."""
        if self._history and isinstance(question, str):
            question = _chosen(question, self._history[-1]) or question
        outcome = self._ask(question, history=tuple(self._history), on_step=on_step)
        self._remember(question, outcome)
        return outcome

    def _remember(self, question: str, outcome: Outcome) -> None:
        if outcome.status in ("ok", "needs_approval"):
            answer = None if outcome.trust == "unverified" else outcome.answer
            self._history.append(Exchange(question_text(question), outcome.request, answer))
        elif outcome.status == "needs_clarification":
            offered = tuple(outcome.candidates)
            self._history.append(Exchange(question_text(question), None, None, outcome.question, offered))


def _chosen(reply: str, last: Exchange) -> str | None:
    """The one candidate that a reply picks."""
    if exact := [one for one in last.candidates if fold(one) == fold(reply)]:
        return exact[0]
    said = set(words(reply[:500])) - _POLITE
    for number, (candidate, ordinal) in enumerate(zip(last.candidates, _ORDINALS, strict=False), 1):
        if said in ({str(number)}, {ordinal}):
            return candidate
    if not said - set(words(last.question)):
        return None
    named = [
        one
        for one in last.candidates
        if said <= set(words(one)) or (not reply.isascii() and fold(reply) in fold(one))
    ]
    return named[0] if len(named) == 1 else None
