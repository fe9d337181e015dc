"""The Gradio page: its parts, and what each event does to them."""

from collections.abc import Callable, Iterator
from importlib.resources import files
from typing import Any

import gradio as gr

from askproof import AskproofError
from askproof.interfaces.web import views
from askproof.interfaces.web.conversations import Conversation
from askproof.interfaces.web.door import guest_of
from askproof.interfaces.web.visitors import Visitor, Visitors

MAX_WAITING_EVENTS = 500

Updates = Iterator[dict[Any, Any]]


def asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


class Page:
    """No component takes or gives a file, and none keeps state on the server."""

    def __init__(self, visitors: Visitors) -> None:
        self._visitors = visitors
        with gr.Blocks(title="askproof", analytics_enabled=False, fill_width=True) as self.blocks:
            with gr.Column(elem_id="app"):
                self._side, self._thread, self._progress, self._sheet, self._notice = (
                    gr.HTML(elem_id=name, js_on_load=None, apply_default_css=False)
                    for name in ("side", "thread", "progress", "sheet", "notice")
                )
                self._notice.value = views.notice("Opening the data…")
                actions = gr.HTML(elem_id="actions", js_on_load=asset("page.js"))
                with gr.Row(elem_id="composer"):
                    self._box = gr.Textbox(
                        label="Question",
                        show_label=False,
                        placeholder="Ask about your data",
                        max_lines=6,
                        autofocus=True,
                        elem_id="question",
                    )
                    is_sql = gr.Checkbox(label="SQL", container=False, elem_id="is-sql")
                    button = gr.Button("Ask", variant="primary", elem_id="ask")
                # Kept by the page, so that each tab asks within the conversation that it shows.
                self._shown = gr.Textbox(visible=False)
            parts = [self._side, self._thread, self._progress, self._sheet, self._notice]
            common: dict[str, Any] = {
                "outputs": [*parts, self._box, self._shown],
                "show_progress": "hidden",
                "api_visibility": "undocumented",
                "concurrency_limit": None,
                "trigger_mode": "multiple",
            }
            self.blocks.load(self._load, **common)
            gr.on([self._box.submit, button.click], self._ask, [self._box, is_sql, self._shown], **common)
            actions.submit(self._act, [self._shown], **common)
        self.blocks.queue(max_size=MAX_WAITING_EVENTS)

    def _load(self, request: gr.Request) -> Updates:
        def survey(visitor: Visitor) -> Conversation:
            visitor.served.survey()
            return visitor.latest

        yield from self._after(request, survey)

    def _ask(self, text: str | None, is_sql: bool, shown: str, request: gr.Request) -> Updates:
        def ask(visitor: Visitor) -> Conversation:
            conversation = _conversation(visitor, shown)
            visitor.ask(conversation, question, is_sql=bool(is_sql))
            return conversation

        question = (text or "").strip()
        yield from self._after(request, ask, {self._box: ""}) if question else [{self._box: ""}]

    def _act(self, shown: str, event: gr.EventData, request: gr.Request) -> Updates:
        action, value, text = (str(event._data.get(key) or "") for key in ("action", "value", "text"))
        sheet = {self._sheet: ""}
        if action == "uploaded":
            yield {self._notice: views.notice("Reading your files…")}

        def act(visitor: Visitor) -> Conversation:
            conversation = _conversation(visitor, shown)
            if action == "browse":
                sheet[self._sheet] = views.source(conversation.dataset, value)
            return _perform(visitor, conversation, action, value, text) or conversation

        yield from self._after(request, act, sheet)

    def _after(
        self,
        request: gr.Request,
        change: Callable[[Visitor], Conversation],
        also: dict[Any, str] | None = None,
    ) -> Updates:
        """Makes a change, then shows each step until the visitor's question is answered."""
        try:
            visitor = self._visitors.of(guest_of(request.request))  # type: ignore[arg-type]
            conversation = change(visitor)
            first = {self._notice: "", **(also or {})}
            for is_busy in visitor.follow():
                update = {self._progress: views.progress(conversation), **first}
                if first or not is_busy:
                    update[self._side] = views.side(visitor, conversation)
                    update[self._thread] = views.thread(visitor, conversation)
                    update[self._shown] = str(conversation.number)
                first = {}
                yield update
        except AskproofError as error:
            yield {self._notice: views.notice(error.message)}


def _conversation(visitor: Visitor, shown: str) -> Conversation:
    conversation = visitor.conversation(shown)
    if conversation is None:
        raise AskproofError("This conversation is no longer here. Reload the page.", code="result_not_found")
    return conversation


def _perform(
    visitor: Visitor, shown: Conversation, action: str, value: str, text: str
) -> Conversation | None:
    """Does what a button asks, and gives the conversation to show if it is another."""
    match action:
        case "ask":
            visitor.ask(shown, value)
        case "approve" | "reject":
            visitor.decide(value, approved=action == "approve")
        case "approve-all":
            visitor.decide(value, approved="conversation")
        case "replay":
            visitor.replay(value)
        case "save":
            visitor.save(value, text.strip())
        case "forget":
            shown.dataset.analyst.own_questions.remove(value)
        case "open":
            visitor.latest, turn = visitor.find(value)
            turn.is_unfolded = True
            return visitor.latest
        case "begin":
            return visitor.begin(
                visitor.uploaded if value == "uploads" and visitor.uploaded else visitor.served
            )
        case "uploaded" | "remove":
            return visitor.open_uploads(without=value)
    return None
