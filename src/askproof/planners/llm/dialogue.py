"""The conversation with a model about one question. It limits steps and tokens, and can be saved midway."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from pydantic import TypeAdapter
from pydantic_ai.messages import (
    ModelMessage,
    ModelMessagesTypeAdapter,
    ModelRequest,
    ModelResponse,
    TextPart,
    ToolReturnPart,
)

from askproof.planners.llm.prompts import Prompt
from askproof.spec.errors import ModelError
from askproof.spec.models import ModelServer
from askproof.spec.outcome import Usage
from askproof.wire.calls import malformed
from askproof.wire.chat import NeedsResponsesApi, ToolsRefused, complete, from_user, json_object, usage_of

MAX_REQUESTS = 16
MAX_CALLS = 32
MAX_TOKENS = 200_000
MAX_ANSWER_LETTERS = 8_000
_BYTES_PER_TOKEN = 4


@dataclass(frozen=True, slots=True)
class ToolCall:
    """A tool call. `arguments` is None if it was not a JSON object, and `id` if the call came as JSON text."""

    tool: str
    arguments: dict[str, Any] | None
    id: str | None = None


@dataclass
class _State:
    prompt: Prompt
    messages: list[ModelMessage]
    as_json: bool
    pending: list[ToolCall] = field(default_factory=list)
    requests: int = 0
    calls: int = 0
    tokens: int = 0


class Dialogue:
    """Call `next` for the model's tool call or final text, and `give` to return a call's result."""

    def __init__(self, server: ModelServer, state: _State) -> None:
        self._server = server
        self._state = state
        self.usage = Usage()

    @classmethod
    def start(
        cls, server: ModelServer, prompt: Prompt, earlier: Sequence[tuple[str, str]], question: str
    ) -> Self:
        """Begins a dialogue. `earlier` holds the conversation's previous questions and their answers."""
        messages: list[ModelMessage] = []
        for asked, said in earlier:
            messages += [from_user(asked), ModelResponse([TextPart(said)])]
        messages.append(from_user(prompt.question(question)))
        return cls(server, _State(prompt, messages, server.calls_tools is False))

    @classmethod
    def restore(cls, server: ModelServer, stored: str) -> Self:
        """Resumes a dialogue from the JSON that `stored` returned."""
        return cls(server, TypeAdapter(_State).validate_json(stored))

    @property
    def prompt(self) -> Prompt:
        return self._state.prompt

    @property
    def as_json(self) -> bool:
        """Whether the model replies in JSON text, as it cannot call tools."""
        return self._state.as_json

    @property
    def how_to_revise(self) -> str:
        if self.as_json:
            return "Correct it."
        return (
            "Correct it, citing each figure. If this is mistaken, call answer with your reason in `contest`."
        )

    def stored(self) -> str:
        """The dialogue's state as JSON."""
        return TypeAdapter(_State).dump_json(self._state).decode()

    def next(self, *, has_result: bool) -> ToolCall | str:
        """The pending tool call if there is one. Otherwise asks the model for its next call or its text."""
        state = self._state
        if not state.pending:
            response = self._request(has_result)
            state.messages.append(response)
            said = self._read(response)
            if isinstance(said, str):
                return said
            state.pending, state.calls = said, state.calls + len(said)
            if state.calls > MAX_CALLS:
                raise self._over(f"{MAX_CALLS} tool calls", "step_limit")
        return state.pending[0]

    def give(self, result: str) -> None:
        """Returns the result of the pending tool call to the model."""
        call = self._state.pending.pop(0)
        if call.id is None:
            self.tell(f"Result of {call.tool}:\n{result}")
        else:
            self._state.messages.append(ModelRequest([ToolReturnPart(call.tool, result, call.id)]))

    def close_calls(self) -> None:
        """Replies to the model's answer, and to any calls after it, as the protocol wants a reply to each."""
        for at in range(len(self._state.pending)):
            self.give("Not carried out: it came after the answer." if at else "Received.")

    def tell(self, text: str) -> None:
        """Adds a user message."""
        self._state.messages.append(from_user(text))

    def insist_on_a_query(self, question: str) -> None:
        """Asks again when the model answered without a query, in JSON mode if it has never called a tool."""
        if self._server.calls_tools or self._state.as_json or self._state.calls:
            self.tell(
                f"No query has run for the answer. Run one, without `explore`, or use ask_user. {question}"
            )
        else:
            self._state.messages.pop()
            self._state.as_json = True

    def _request(self, has_result: bool) -> ModelResponse:
        state, server, prompt = self._state, self._server, self._state.prompt
        # A server need not count tokens, so they are estimated as well.
        estimate = (
            len(ModelMessagesTypeAdapter.dump_json(state.messages)) + len(prompt.context)
        ) // _BYTES_PER_TOKEN
        if state.requests >= MAX_REQUESTS:
            raise self._over(f"{MAX_REQUESTS} replies", "step_limit")
        if state.tokens + estimate > MAX_TOKENS:
            raise self._over(f"{MAX_TOKENS:,} tokens", "token_limit")
        state.requests += 1
        if state.as_json:
            instructions, schema = prompt.json_instructions(), prompt.json_schema(has_result=has_result)
            # Asked at temperature 0, one model would only repeat its first derivation.
            response = complete(
                server.endpoint,
                instructions,
                state.messages,
                server.seconds,
                schema=schema,
                vary=prompt.rederives,
            )
        else:
            try:
                response = complete(
                    server.endpoint,
                    prompt.instructions(),
                    state.messages,
                    server.seconds,
                    tools=prompt.tools(),
                )
            except NeedsResponsesApi:
                server.endpoint = replace(server.endpoint, protocol="responses")
                return self._request(has_result)
            except ToolsRefused:
                if state.calls:
                    raise
                state.as_json = True
                return self._request(has_result)
        self.usage += usage_of(response)
        state.tokens += response.usage.total_tokens or estimate
        return response

    def _read(self, response: ModelResponse) -> list[ToolCall] | str:
        if response.tool_calls:
            self._server.calls_tools, self._state.as_json = True, False
            return [
                ToolCall(one.tool_name, _arguments(one.args), one.tool_call_id) for one in response.tool_calls
            ]
        text = (response.text or "").strip()
        written = json_object(text) or {}
        if call := _written_call(written):
            # A greeting needs no tool. Only a query that had to be drawn out as JSON shows that it has none.
            if self._state.as_json and self._server.calls_tools is None and call.tool.startswith("run_"):
                self._server.calls_tools = False
            return [call]
        if written or text == "{}":
            answer = written.get("answer", next(iter(written.values())) if len(written) == 1 else "")
            text = answer.strip() if isinstance(answer, str) else ""
        if len(text) > MAX_ANSWER_LETTERS:
            raise malformed(self._server.endpoint, f"it is longer than {MAX_ANSWER_LETTERS:,} characters")
        return text

    def _over(self, limit: str, code: str) -> ModelError:
        return ModelError(f"{self._server.endpoint.name} reached no answer within {limit}.", code=code)


def _arguments(given: object) -> dict[str, Any] | None:
    if isinstance(given, dict):
        return given
    return json_object(given) if given and isinstance(given, str) else None if given else {}


def _written_call(written: dict[str, Any]) -> ToolCall | None:
    """Parses a tool call written as JSON text: in our format, a chat template's, or as bare SQL."""
    name = written.get("tool") or ("arguments" in written and written.get("name"))
    if name and isinstance(name, str):
        rest = {key: value for key, value in written.items() if key != "tool"}
        return ToolCall(name, _arguments(written["arguments"]) if "arguments" in written else rest)
    return ToolCall("run_sql", {"sql": written["sql"]}) if written.get("sql") else None
