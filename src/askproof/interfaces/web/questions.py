"""What a visitor can do in a conversation: ask, run, approve and replay."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from askproof import AskproofError, Outcome
from askproof.analyst.context import Decision
from askproof.analyst.stored_chat import StoredChat
from askproof.analyst.teaching.lessons import with_lessons
from askproof.interfaces.tools.tool import unexpected_failure
from askproof.interfaces.web.datasets import Dataset
from askproof.interfaces.web.records import Conversation, Turn
from askproof.interfaces.web.storage import gone
from askproof.interfaces.web.visitors import Visitor
from askproof.present.charts.columns import typed_request
from askproof.spec.errors import Rejected

MAX_OVERVIEWS = 3
_TITLE_LETTERS = 120

Answer = Callable[[Dataset, StoredChat], Outcome]


@dataclass(frozen=True)
class Questions:
    """`audit` records an outcome, and gives the one to show. `on_waiting` tells the visitor's approvers."""

    visitor: Visitor
    audit: Callable[[Outcome], Outcome]
    on_waiting: Callable[[], None]

    def ask(self, conversation: Conversation, text: str) -> Turn:
        turn = Turn(conversation=conversation.id, kind="question", question=text)

        def answer(dataset: Dataset, chat: StoredChat) -> Outcome:
            turn.stands_alone = not chat.state.history and not chat.state.waiting
            return chat.ask(text, on_step=lambda name: self.visitor.worker.step(turn.id, name))

        return self._add(conversation, turn, answer)

    def run(self, conversation: Conversation, turn: Turn) -> Turn:
        return self._add(conversation, turn, partial(self._run, turn))

    def _run(self, turn: Turn, dataset: Dataset, chat: StoredChat) -> Outcome:
        self.visitor.worker.step(turn.id, "run")
        outcome = chat.run(turn.request)
        if turn.kind == "chosen" and outcome.status == "ok":
            typed = typed_request(outcome)
            chat.add_chosen(
                turn.question, outcome, dataset.analyst.explorer.question_for(typed) if typed else None
            )
        return outcome

    def renew_overviews(self, conversation: Conversation) -> None:
        """Works them out again where they stand, once the data is read another way."""
        shelf = self.visitor.shelf
        for turn in filter(None, map(shelf.turn, shelf.turn_ids(conversation.id)[:MAX_OVERVIEWS])):
            if turn.kind == "overview" and turn.id not in self.visitor.worker.steps:
                turn.outcome = None
                self._submit(conversation, turn, partial(self._run, turn), partial(shelf.update_turn, turn))

    def again(self, turn_id: str) -> Turn:
        """Runs an answer's query on the data as it is now, or asks a question that got no answer once more."""
        conversation, old = self.visitor.find(turn_id)
        request = old.outcome.request if old.outcome and old.outcome.receipt else old.request
        if not request and old.kind == "question":
            return self.ask(conversation, old.question)
        kind = "chosen" if old.kind in ("question", "replay") else old.kind
        turn = Turn(conversation=conversation.id, kind=kind, question=old.question, request=request)
        return self.run(conversation, turn)

    def decide(self, turn_id: str, *, approved: Decision, by: str = "") -> None:
        """`by` names the colleague who decided. A second decision changes nothing."""
        with self.visitor.lock:
            conversation, turn = self.visitor.find(turn_id)
            approval = turn.outcome and turn.outcome.approval
            if not approval:
                return

            def answer(dataset: Dataset, chat: StoredChat) -> Outcome:
                self.visitor.worker.step(turn.id, "run")
                outcome = chat.resume(approval.id, approved)
                if turn.kind == "question" and outcome.status == "ok":
                    chat.add(turn.question, outcome)
                return outcome

            turn.outcome, turn.remark = None, by and f"{'Approved' if approved else 'Rejected'} by {by}."
            self._submit(conversation, turn, answer, lambda: self.visitor.shelf.update_turn(turn))

    def replay(self, turn_id: str) -> None:
        conversation, turn = self.visitor.find(turn_id)
        if turn.outcome is None or turn.outcome.receipt is None:
            raise Rejected("This question has no answer to replay.", code="no_result")
        dataset = self.visitor.dataset(conversation.data)
        again = self.audit(dataset.untaught.replay(turn.outcome.receipt))
        if again.replay is None and not again.approval:
            raise Rejected(f"Not replayed. {again.error.message if again.error else again.question}")
        turn.replayed = again.replay
        self.visitor.shelf.update_turn(turn)
        if not (again.replay and again.replay.matches):
            shown = Turn(conversation=conversation.id, kind="replay", question=f"Replay of: {turn.question}")
            shown.settle(again)
            shown.hashes = dataset.hashes_behind(again)
            self.visitor.shelf.add_turn(conversation, shown)

    def adopt_approvals(self) -> None:
        """Shows the waiting queries that are in no conversation, such as those that release 0.1.0 stored."""
        with self.visitor.lock:
            if self.visitor.worker.is_busy:
                return
            known = {one.outcome.approval for one in self.visitor.shelf.waiting() if one.outcome}
            conversation = Conversation(data=self.visitor.served.scope, title="Earlier queries")
            for approval in self.visitor.served.approvals():
                if approval not in known:
                    turn = Turn(conversation=conversation.id, kind="sql", question=approval.sql)
                    turn.settle(Outcome(status="needs_approval", approval=approval))
                    self.visitor.shelf.add_turn(conversation, turn)

    def delete(self, conversation: Conversation) -> None:
        for turn in self.visitor.shelf.waiting():
            if turn.conversation == conversation.id and turn.outcome and turn.outcome.approval:
                self.visitor.dataset(conversation.data).untaught.resume(turn.outcome.approval.id, False)
        self.visitor.shelf.delete_conversation(conversation.id)
        self.on_waiting()

    def _add(self, conversation: Conversation, turn: Turn, answer: Answer) -> Turn:
        """The same thing asked again while it runs, as by a double click, is asked once."""
        shelf = self.visitor.shelf
        with self.visitor.lock:
            for running in filter(None, map(shelf.turn, list(self.visitor.worker.steps))):
                same = (running.conversation, running.kind, running.question)
                if running.outcome is None and same == (conversation.id, turn.kind, turn.question):
                    return running
            conversation.title = conversation.title or turn.question[:_TITLE_LETTERS]
            self._submit(conversation, turn, answer, lambda: shelf.add_turn(conversation, turn))
        return turn

    def _submit(
        self, conversation: Conversation, turn: Turn, answer: Answer, store: Callable[[], None]
    ) -> None:
        def work() -> None:
            try:
                outcome = self._answer(conversation.id, turn, answer)
            except AskproofError as error:
                outcome = self.visitor.served.redact(Outcome.of_error(error))
            except Exception:
                outcome = Outcome.of_error(unexpected_failure())
            # A question that the server's end cut short is shown as interrupted, and can be asked again.
            if outcome.error is None or outcome.error.code != "closed":
                turn.settle(self.audit(outcome))
                with suppress(AskproofError):
                    self.visitor.shelf.update_turn(turn)
            self.on_waiting()

        self.visitor.worker.submit(turn.id, store, work)

    def _answer(self, conversation_id: str, turn: Turn, answer: Answer) -> Outcome:
        shelf = self.visitor.shelf
        conversation = shelf.conversation(conversation_id)
        if conversation is None:
            raise gone("conversation")
        dataset = self.visitor.dataset(conversation.data)
        if dataset.is_uploaded and not shelf.profile().files:
            raise Rejected("You have no files here now. Upload one first.")
        chat = dataset.untaught.restore_chat(
            conversation.chat.model_copy(update={"lessons": dataset.lessons})
        )
        chat.granted.update(conversation.granted)
        outcome = answer(dataset, chat)
        conversation.granted = chat.granted
        turn.hashes, state = dataset.hashes_behind(outcome), chat.state
        # Lessons are about the data, so they hold in the visitor's other conversations too.
        if learnt := [one for one in state.lessons if one not in dataset.lessons]:
            with shelf.editing() as profile:
                profile.lessons[dataset.key] = with_lessons(profile.lessons.get(dataset.key, ()), learnt)
        conversation.chat = state.model_copy(update={"lessons": ()})
        shelf.update_conversation(conversation)
        return outcome
