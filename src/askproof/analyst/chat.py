"""A conversation: follow-ups, replies to a question back, and what the person teaches along the way."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol

from askproof.analyst.context import Decision, OnStep
from askproof.analyst.outcome import Outcome, never_raising
from askproof.analyst.teaching.lessons import Lesson, Lessons, as_yaml, parse_lessons, with_lessons
from askproof.analyst.teaching.replies import adds_to_question, chosen, declines
from askproof.analyst.teaching.statements import asks_to_remember, definition_in
from askproof.analyst.turn import question_text
from askproof.catalog.names import fold
from askproof.spec.dialogue import Exchange
from askproof.spec.errors import Rejected
from askproof.spec.notes import Note
from askproof.text.words import words

_REMEMBERED = 8


class _Analyst(Protocol):
    def ask(
        self, question: str, *, history: Sequence[Exchange], on_step: OnStep | None, granted: set[str]
    ) -> Outcome: ...

    def resume(self, approval_id: str, approved: Decision, *, granted: set[str]) -> Outcome: ...

    def run(self, request: object, *, granted: set[str]) -> Outcome: ...

    def taught(self, lessons: Lessons) -> "_Analyst": ...

    def define(self, word: str, meaning: str) -> Outcome: ...

    def remember(self, lessons: Lessons) -> Outcome: ...

    def save_question(self, question: str, request: object) -> Outcome: ...


class Chat:
    """Made by `Analyst.chat`. It belongs to one person, and lasts as long as this object."""

    def __init__(
        self, analyst: _Analyst, lessons: Iterable[Mapping[str, Any]] = (), *, has_model: bool
    ) -> None:
        self._analyst = analyst
        self._has_model = has_model
        self._history: deque[Exchange] = deque(maxlen=_REMEMBERED)
        # The question back that is open, and the question as it was first asked.
        self._waiting: Exchange | None = None
        self._first = ""
        self._lessons: Lessons = ()
        self._written: list[Lesson] = []
        # The planner's options are whole questions. These are the ones picked, by the question first asked.
        self._picks: dict[str, str] = {}
        self._last_pick: tuple[str, Outcome] | None = None
        self._granted: set[str] = set()
        self.lessons = lessons

    @property
    def lessons(self) -> list[dict[str, Any]]:
        """What this conversation has been taught, as JSON data. Assign to it to edit or forget some."""
        return [one.to_dict() for one in self._lessons]

    @lessons.setter
    def lessons(self, given: Iterable[Mapping[str, Any]]) -> None:
        lessons = with_lessons((), parse_lessons(given))
        self._analyst.taught(lessons)
        self._lessons = lessons

    def to_yaml(self) -> str:
        """The lessons as the text of an askproof.yaml."""
        return as_yaml(self._lessons)

    @never_raising
    def ask(self, question: str, *, on_step: OnStep | None = None) -> Outcome:
        """Takes a question, a follow-up, a reply to a question back, "X means Y" or "remember that"."""
        text, waiting = question_text(question), self._waiting
        picked = chosen(text, waiting) if waiting else None
        if asks_to_remember(text):
            return self._remember()
        if definition := definition_in(picked or text):
            return self._define(*definition, on_step)
        if picked:
            return self._pick(picked, on_step)
        if waiting and not self._has_model:
            if declines(text):
                self._waiting = None
                return Outcome(status="ok", answer="Nothing was assumed. Ask again in other words.")
            if adds_to_question(text):
                longer = f"{waiting.question.rstrip('?.! ')} {text}"
                outcome = self._try(longer, on_step)
                if outcome.status == "ok" or outcome.candidates:
                    return self._begin(longer, outcome)
        text = self._picks.get(fold(text), text)
        return self._begin(text, self._try(text, on_step))

    def run(self, request: object) -> Outcome:
        """As `Analyst.run`, with what was taught and approved in this conversation."""
        return self._analyst.taught(self._lessons).run(request, granted=self._granted)

    def resume(self, approval_id: str, approved: Decision = True) -> Outcome:
        """As `Analyst.resume`. With "conversation", later SQL on the same tables does not wait in this one."""
        return self._analyst.resume(approval_id, approved, granted=self._granted)

    def _try(self, question: str, on_step: OnStep | None) -> Outcome:
        return self._analyst.taught(self._lessons).ask(
            question, history=tuple(self._history), on_step=on_step, granted=self._granted
        )

    def _begin(self, question: str, outcome: Outcome) -> Outcome:
        if outcome.error is None:
            self._first = _without_clauses(question, outcome)
        return self._record(question, outcome)

    def _record(self, question: str, outcome: Outcome) -> Outcome:
        """The history goes to models, so it holds no clause and no option of one: those may quote cells."""
        if outcome.error is not None:
            return outcome
        question, self._waiting, self._last_pick = _without_clauses(question, outcome), None, None
        self._lessons = with_lessons(self._lessons, outcome.lessons)
        if outcome.status == "needs_clarification":
            self._waiting = Exchange(question, None, None, outcome.question, tuple(outcome.candidates))
            if outcome.ambiguity is None:
                self._history.append(self._waiting)
        else:
            answer = None if outcome.trust == "unverified" else outcome.answer
            self._history.append(Exchange(question, outcome.request, answer))
        return outcome

    def _pick(self, candidate: str, on_step: OnStep | None) -> Outcome:
        is_follow_up = adds_to_question(self._first) and any(one.request for one in self._history)
        outcome = self._record(candidate, self._try(candidate, on_step))
        meant = _without_clauses(candidate, outcome)
        is_reworded = words(meant) != words(self._first)
        if outcome.receipt and is_reworded and not (is_follow_up or self._has_model):
            self._picks[fold(self._first)] = meant
            self._last_pick = self._first, outcome
        return outcome

    def _define(self, word: str, meaning: str, on_step: OnStep | None) -> Outcome:
        """If a question was waiting for this word, it is answered now."""
        defined = self._analyst.taught(self._lessons).define(word, meaning)
        if defined.candidates:
            self._waiting = Exchange(f"{word} means {meaning}", candidates=tuple(defined.candidates))
        if defined.status != "ok":
            return defined
        self._lessons = with_lessons(self._lessons, defined.lessons)
        written = self._write(defined.lessons)
        said = str(written.answer)
        if written.error:
            said = f"{defined.answer} That holds for this conversation only. {written.error.message}"
        was_waiting, self._waiting = self._waiting, None
        if was_waiting and set(words(word)) <= set(words(self._first)):
            return self._record(self._first, self._try(self._first, on_step)).with_notes(
                Note("storage", said)
            )
        return defined.model_copy(update={"answer": said})

    def _write(self, lessons: Lessons) -> Outcome:
        outcome = self._analyst.remember(lessons)
        if outcome.status == "ok":
            self._written += lessons
        return outcome

    def _remember(self) -> Outcome:
        new = tuple(one for one in self._lessons if one not in self._written)
        if not new and not self._last_pick:
            if self._written:
                return Outcome(status="ok", answer="All that you taught is in askproof.yaml already.")
            raise Rejected("There is nothing to remember yet. Pick an option, or say 'revenue means amount'.")
        written = self._write(new) if new else None
        if self._last_pick is None or (written and written.error):
            assert written is not None
            return written
        saved = self._analyst.save_question(*self._last_pick)
        return (
            saved.model_copy(update={"answer": f"{written.answer} {saved.answer}"})
            if written and saved.answer
            else saved
        )


def _without_clauses(question: str, outcome: Outcome) -> str:
    for lesson in outcome.lessons:
        question = question.replace(f", {lesson.clause}", "")
    return question
