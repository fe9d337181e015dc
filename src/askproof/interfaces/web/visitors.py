"""Each visitor's own analyst, uploads and history, and what a visitor can do."""

import itertools
import logging
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from askproof import Analyst, AskproofError, Outcome
from askproof.analyst.context import Decision
from askproof.interfaces.web.conversations import Conversation, Dataset, Turn, without_rows
from askproof.interfaces.web.uploads import Uploads, discard

MAX_VISITORS = 200
MAX_TURNS = 200
IDLE_SECONDS = 12 * 3600

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Login:
    """Who has been let in, with the analyst that holds their policy. With no `name`, nobody had to log in."""

    name: str | None
    analyst: Analyst
    can_approve: bool = True


@dataclass(frozen=True)
class Guest:
    key: str
    login: Login


@dataclass(frozen=True)
class Settings:
    """With a `publisher`, saved questions go to its askproof.yaml and serve everyone."""

    data_name: str
    folder: Path
    max_upload_bytes: int
    publisher: Analyst | None = None


class Visitor:
    def __init__(self, guest: Guest, settings: Settings) -> None:
        self.login, self.settings = guest.login, settings
        self.served = Dataset(guest.login.analyst.narrowed(caller=f"web:{guest.key}"), is_uploaded=False)
        self.uploaded: Dataset | None = None
        self.uploads = Uploads(settings.folder, settings.max_upload_bytes)
        self.conversations: list[Conversation] = []
        self.seen = time.monotonic()
        self.is_busy = False
        self._changed = threading.Condition()
        self._changes = 0
        # A button on a page from before a restart must not come to mean another query.
        self._numbers = itertools.count(secrets.randbelow(10**12))
        self.latest = self.begin(self.served)
        # These were stored before the server last started.
        for approval in self.served.analyst.approvals():
            waiting = Outcome(status="needs_approval", approval=approval)
            self._add(self.latest, "An earlier query").settle(waiting)

    def begin(self, dataset: Dataset) -> Conversation:
        unused = (one for one in self.conversations if one.dataset is dataset and not one.turns)
        if (conversation := next(unused, None)) is None:
            conversation = Conversation(next(self._numbers), dataset)
            self.conversations = [*self.conversations, conversation]
        self.latest = conversation
        return conversation

    def conversation(self, number: str) -> Conversation | None:
        return next((one for one in self.conversations if str(one.number) == number), None)

    def find(self, number: str) -> tuple[Conversation, Turn]:
        for conversation in self.conversations:
            for turn in conversation.turns:
                if str(turn.number) == number:
                    return conversation, turn
        raise AskproofError("That answer is no longer here. Reload the page.", code="result_not_found")

    def ask(self, conversation: Conversation, text: str, *, is_sql: bool = False) -> None:
        self._claim()
        turn = self._add(conversation, text, is_sql=is_sql)

        def step(name: str) -> None:
            turn.steps.append(name)
            self._announce()

        def answer() -> Outcome:
            if not is_sql:
                return conversation.chat.ask(text, on_step=step)
            step("run")
            return conversation.chat.run({"kind": "sql", "sql": text})

        self._answer(turn, answer)

    def decide(self, number: str, *, approved: Decision) -> None:
        conversation, turn = self.find(number)
        approval = turn.outcome and turn.outcome.approval
        if not approval:
            raise AskproofError("That query is no longer waiting.", code="approval_not_found")
        if approved and not self.login.can_approve:
            raise AskproofError("Your login may not approve queries.", code="not_allowed")
        self._claim()
        turn.outcome, turn.steps = None, ["run"] * bool(approved)
        self._answer(turn, lambda: conversation.chat.resume(approval.id, approved))

    def replay(self, number: str) -> None:
        conversation, turn = self.find(number)
        self._claim()
        try:
            again = conversation.dataset.analyst.replay(turn.outcome and turn.outcome.receipt)
            turn.replayed = without_rows(again)
            if again.approval or (again.replay and not again.replay.matches):
                self._add(conversation, f"Replay of: {turn.question}").settle(again)
        finally:
            self._release()

    def save(self, number: str, question: str) -> None:
        conversation, turn = self.find(number)
        dataset, publisher = conversation.dataset, self.settings.publisher
        if turn.outcome is None or turn.outcome.status != "ok" or turn.outcome.request is None:
            raise AskproofError("Only a question that was answered can be saved.", code="no_result")
        if publisher is None or dataset.is_uploaded:
            dataset.analyst.own_questions.add(question, turn.outcome.request)
            turn.saved_note = f"Saved for you alone. “{question}” now always runs this query."
        elif error := publisher.save_question(question, turn.outcome.request).error:
            raise AskproofError(error.message, code=error.code)
        else:
            turn.saved_note = f"Saved for everyone. “{question}” now always runs this query."

    def open_uploads(self, without: str = "") -> Conversation:
        """Opens the files that are kept with those that have just arrived. If that fails, nothing changes."""
        self._claim()
        staged = self.uploads.take_staged()
        files = {name: path for name, path in (self.uploads.kept | staged).items() if name != without}
        try:
            self._open(files)
        except AskproofError as error:
            message = self.uploads.without_folders(error.message)
            if error.code == "duplicate_source":
                message = f"{message.rpartition('. Give ')[0]}. Rename one, or remove the other first."
            raise AskproofError(message, code=error.code) from None
        finally:
            discard(set(staged.values()) - set(self.uploads.kept.values()))
            self._release()
        return self.begin(self.uploaded or self.served)

    def _open(self, files: dict[str, Path]) -> None:
        before = self.uploaded
        after = Dataset(self.served.analyst.beside(*files.values()), is_uploaded=True) if files else None
        if after is not None:
            after.survey()
        if before is not None:
            earlier = [one for one in self.conversations if one.dataset is before]
            if after is None:
                self.conversations = [one for one in self.conversations if one not in earlier]
            else:
                for question, request in before.analyst.own_questions.items():
                    after.analyst.own_questions.add(question, request)
                for conversation in earlier:
                    conversation.dataset, conversation.chat = after, after.analyst.chat()
            before.analyst.close()
        self.uploaded = after
        self.uploads.keep(files)

    def follow(self) -> Iterator[bool]:
        """Whether a question is being answered: now, and after each change until none is."""
        while True:
            with self._changed:
                seen, is_busy = self._changes, self.is_busy
            yield is_busy
            if not is_busy:
                return
            with self._changed:
                self._changed.wait_for(lambda: self._changes != seen, timeout=1)  # noqa: B023

    def close(self) -> None:
        if self.uploaded is not None:
            self.uploaded.analyst.close()
        discard([*self.uploads.kept.values(), *self.uploads.take_staged().values()])

    def _add(self, conversation: Conversation, question: str, *, is_sql: bool = False) -> Turn:
        turn = Turn(next(self._numbers), question, is_sql)
        conversation.turns = [*conversation.turns, turn]
        self.latest = conversation
        if sum(len(one.turns) for one in self.conversations) > MAX_TURNS:
            oldest = min(
                (one for one in self.conversations if one.turns), key=lambda one: one.turns[0].number
            )
            oldest.turns = oldest.turns[1:]
            self.conversations = [one for one in self.conversations if one.turns or one is not oldest]
        return turn

    def _answer(self, turn: Turn, answer: Callable[[], Outcome]) -> None:
        """In a thread of its own, so that a reload loses nothing."""

        def work() -> None:
            try:
                turn.settle(answer())
            except Exception:
                _log.exception("A question could not be answered.")
                broken = AskproofError("Something broke in askproof. The server's log has the details.")
                turn.outcome = Outcome.of_error(broken)
            finally:
                self._release()

        threading.Thread(target=work, daemon=True).start()

    def _claim(self) -> None:
        with self._changed:
            if self.is_busy:
                raise AskproofError("Your last request is still running. Wait for it first.", code="busy")
            self.is_busy = True

    def _release(self) -> None:
        with self._changed:
            self.is_busy = False
            self._announce()

    def _announce(self) -> None:
        with self._changed:
            self._changes += 1
            self._changed.notify_all()


class Visitors:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._known: dict[str, Visitor] = {}
        self._lock = threading.Lock()

    def of(self, guest: Guest) -> Visitor:
        with self._lock:
            if guest.key not in self._known:
                self._make_room()
                self._known[guest.key] = Visitor(guest, self._settings)
            visitor = self._known[guest.key]
            visitor.seen = time.monotonic()
            return visitor

    def _make_room(self) -> None:
        if len(self._known) < MAX_VISITORS:
            return
        key, idlest = min(self._known.items(), key=lambda pair: pair[1].seen)
        if time.monotonic() - idlest.seen < IDLE_SECONDS:
            raise AskproofError(
                f"This server has {MAX_VISITORS} visitors already. Try again later.", code="busy"
            )
        self._known.pop(key).close()

    def close(self) -> None:
        with self._lock:
            while self._known:
                self._known.popitem()[1].close()
