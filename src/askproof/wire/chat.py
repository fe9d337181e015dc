"""One request to an OpenAI-compatible chat server, through pydantic-ai."""

import json
import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

import httpx2
from openai.types.chat import ChatCompletion
from pydantic_ai import exceptions
from pydantic_ai.direct import model_request
from pydantic_ai.messages import ModelMessage, ModelRequest, ModelResponse, SystemPromptPart, UserPromptPart
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.models.openai import LenientChatCompletion, OpenAIChatModel
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.profiles.openai import OpenAIModelProfile
from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider
from pydantic_ai.settings import ModelSettings
from pydantic_ai.tools import ToolDefinition
from pydantic_core import from_json

from askproof.spec.errors import ModelError
from askproof.spec.models import Endpoint
from askproof.spec.outcome import Usage
from askproof.wire.calls import call, malformed, refused, unreachable

_FENCED = re.compile(r"```(?:json)?(.*)```", re.DOTALL)


class ToolsRefused(ModelError):
    """The server does not let this model call tools."""


class _Lenient(OpenAIChatModel):
    """Accepts replies from compatible servers that omit unused keys or give tool arguments as an object."""

    def validate_completion(self, response: ChatCompletion) -> LenientChatCompletion:
        # Half of a surrogate pair could be neither stored nor sent back.
        text = json.dumps(response.model_dump(warnings=False), ensure_ascii=False)
        payload = json.loads(text.encode(errors="replace"))
        payload |= {"id": "", "object": "chat.completion", "model": self.model_name}
        if usage := payload.get("usage"):
            usage |= {
                key: usage.get(key) or 0 for key in ("prompt_tokens", "completion_tokens", "total_tokens")
            }
        for index, choice in enumerate(payload["choices"]):
            choice["index"], choice["message"]["role"] = index, "assistant"
            for made in choice["message"].get("tool_calls") or ():
                made |= {"id": made.get("id") or "", "type": "function"}
                if not isinstance(arguments := made["function"].get("arguments"), str):
                    made["function"]["arguments"] = json.dumps(arguments or {})
        return LenientChatCompletion.model_validate(payload)


def complete(
    endpoint: Endpoint,
    instructions: str,
    messages: Sequence[ModelMessage],
    seconds: float,
    *,
    tools: Sequence[ToolDefinition] = (),
    schema: dict[str, Any] | None = None,
    vary: bool = False,
) -> ModelResponse:
    """Requests one complete reply: text or calls of `tools`, or JSON text that follows `schema`."""
    parameters = ModelRequestParameters(function_tools=list(tools))
    settings = ModelSettings(max_tokens=endpoint.reply_tokens)
    if schema is not None:
        shape = OutputObjectDefinition(schema, name="reply", strict=False)
        parameters = ModelRequestParameters(output_mode="native", output_object=shape)
        settings["temperature"] = 0.7 if vary else 0
    sent = [ModelRequest([SystemPromptPart(instructions)]), *messages]

    async def request(http: httpx2.AsyncClient) -> ModelResponse:
        model = _model(endpoint, http)
        return await model_request(
            model, sent, model_settings=settings, model_request_parameters=parameters, instrument=False
        )

    try:
        response = call(endpoint, seconds, request)
    except exceptions.ModelHTTPError as error:
        failure = refused(endpoint, error.status_code, error.body)
        about_tools = re.search(r"\btool|function.call", str(error.body), re.IGNORECASE)
        if tools and about_tools and error.status_code in (400, 404, 422, 500, 501):
            raise ToolsRefused(failure.message) from None
        raise failure from None
    except (exceptions.ModelConnectionError, httpx2.HTTPError):
        raise unreachable(endpoint) from None
    except (RuntimeError, ValueError, TypeError, AttributeError, LookupError):
        # Besides raising its own errors, the client reads a reply's fields before it has checked that they are there.
        raise malformed(endpoint) from None
    if response.finish_reason == "length":
        raise ModelError(f"{endpoint.name}'s reply was cut off at its token limit.", code="token_limit")
    if response.finish_reason == "content_filter":
        raise ModelError(f"{endpoint.name} refused to reply.")
    return response


def _model(endpoint: Endpoint, http: httpx2.AsyncClient) -> OpenAIChatModel:
    profile = OpenAIModelProfile(
        # Schemas go as they are written, and are in the instructions already.
        json_schema_transformer=None,
        supports_json_schema_output=True,
        native_output_requires_schema_in_instructions=False,
        # Ollama ignores `max_completion_tokens`; OpenAI's newer models refuse `max_tokens`.
        openai_chat_supports_max_completion_tokens=urlsplit(endpoint.url).hostname == "api.openai.com",
    )
    provider = OpenAICompatibleProvider("askproof", base_url=endpoint.url, http_client=http, profile=profile)
    provider.client.max_retries = 1
    return _Lenient(endpoint.name, provider=provider)


def from_user(text: str) -> ModelRequest:
    return ModelRequest([UserPromptPart(text)])


def usage_of(response: ModelResponse) -> Usage:
    used = response.usage
    return Usage(requests=1, input_tokens=used.input_tokens, output_tokens=used.output_tokens)


def json_object(text: str) -> dict[str, Any] | None:
    """Parses a text that is one JSON object, bare or in a code fence. None if it is anything else."""
    fenced = _FENCED.fullmatch(text.strip())
    try:
        found = from_json(fenced[1] if fenced else text, allow_inf_nan=False)
    except ValueError:
        return None
    return found if isinstance(found, dict) else None
