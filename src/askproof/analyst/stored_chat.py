"""A conversation whose caller stores it between questions, as a server's callers do."""

from typing import Literal

from pydantic import Field

from askproof.analyst.chat import Chat
from askproof.analyst.outcome import Outcome
from askproof.analyst.teaching.lessons import Lessons
from askproof.spec.base import Frozen
from askproof.spec.dialogue import Exchange

_MAX_PICKS = 200


class ChatState(Frozen):
    """All that a conversation remembers. It grants nothing: its requests and lessons pass the gate each time."""

    version: Literal[1] = 1
    history: tuple[Exchange, ...] = ()
    waiting: Exchange | None = None
    first: str = ""
    picks: dict[str, str] = Field(default_factory=dict)
    lessons: Lessons = ()


class StoredChat(Chat):
    """Made by `Analyst.restore_chat`. What it is taught stays in its `state`, and is written nowhere."""

    @property
    def state(self) -> ChatState:
        return ChatState(
            history=tuple(self._history),
            waiting=self._waiting,
            first=self._first,
            picks=dict(list(self._picks.items())[-_MAX_PICKS:]),
            lessons=self._lessons,
        )

    @state.setter
    def state(self, state: ChatState) -> None:
        self.lessons = [one.to_dict() for one in state.lessons]
        self._history.clear()
        self._history.extend(state.history)
        self._waiting, self._first, self._picks = state.waiting, state.first, dict(state.picks)

    @property
    def granted(self) -> set[str]:
        """The tables approved for this conversation. They are no part of `state`, which a caller could forge."""
        return self._granted

    def add(self, question: str, outcome: Outcome) -> None:
        """Takes in an answer that was got another way, so that the next question may follow from it."""
        self._begin(question, outcome)

    def add_chosen(self, title: str, outcome: Outcome, question: str | None) -> None:
        """Takes in the answer to a query that was not asked in words. `question` would give that query.

        The built-in planner follows up from earlier words alone, so with no such question it starts afresh.
        """
        if not self._has_model:
            self._history.clear()
            self._waiting = None
        if question or self._has_model:
            self._begin(question or title, outcome)

    def _write(self, lessons: Lessons) -> Outcome:
        return Outcome(status="ok", answer=f"From now on I am {'; '.join(one.clause for one in lessons)}.")

    def _remember(self) -> Outcome:
        if self._lessons:
            return self._write(self._lessons)
        return Outcome(status="ok", answer="Your picks hold for this conversation.")
