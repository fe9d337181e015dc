"""A scripted OpenAI chat completions server."""

import json
from dataclasses import dataclass

from stand_ins.server import Hang, Http, StandIn, next_of


@dataclass
class Call:
    name: str
    arguments: object


def call(name, **arguments):
    return Call(name, arguments)


def sql(text):
    return call("run_sql", sql=text)


def query(**request):
    return call("run_query", request=request)


class ChatServer(StandIn):
    """Each step of the script is one reply, and the last repeats.

    A step is text, a tool call, a list of calls, `Http`, `Hang`, or a function from the request's body to one.
    """

    path = "/v1/chat/completions"

    def __init__(self, *script, name="stand-in-model", tokens=100):
        super().__init__()
        self.script = list(script)
        self.tokens = tokens
        self.options = {"model": name, "model_url": f"{self.address}/v1"}
        self.as_reviewer = {"reviewer": f"chat:{name}", "reviewer_url": f"{self.address}/v1"}

    @property
    def tool_results(self):
        """What the tools said, as of the last request."""
        return [one["content"] for one in self.requests[-1].body["messages"] if one["role"] == "tool"]

    def reply(self, body):
        if problem := _broken_rule(body):
            return Http(400, {"error": {"message": problem, "type": "invalid_request_error"}})
        step = next_of(self.script)
        step = step(body) if callable(step) else step
        if isinstance(step, Http | Hang):
            return step
        if isinstance(step, str):
            return self.completion({"content": step}, "stop")
        calls = [
            {
                "id": f"call_{len(self.requests)}_{at}",
                "type": "function",
                "function": {"name": one.name, "arguments": _text(one.arguments)},
            }
            for at, one in enumerate(step if isinstance(step, list) else [step])
        ]
        return self.completion({"content": None, "tool_calls": calls}, "tool_calls")

    def completion(self, message, finish_reason):
        choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": finish_reason}
        usage = {"prompt_tokens": self.tokens, "completion_tokens": 10, "total_tokens": self.tokens + 10}
        head = {"id": "chatcmpl-1", "object": "chat.completion", "created": 1, "model": self.options["model"]}
        return Http(200, {**head, "choices": [choice], "usage": usage})


def _text(arguments):
    return arguments if isinstance(arguments, str) else json.dumps(arguments)


def _broken_rule(body):
    """What real servers refuse."""
    messages = body["messages"]
    if body.get("tool_choice") not in (None, "auto", "none"):
        return "The tool_choice parameter does not support being set to required or object in thinking mode"
    if any(one["role"] == "system" for one in messages[1:]):
        return "System message must be at the beginning."
    called = [made["id"] for one in messages for made in one.get("tool_calls") or ()]
    if called != [one["tool_call_id"] for one in messages if one["role"] == "tool"]:
        return "An assistant message with calls must be followed by a message responding to each id."
    return None
