"""One request to a chat model, through pydantic-ai."""

import re
from collections.abc import Sequence
from typing import Any, cast

import httpx2
from pydantic_ai import exceptions
from pydantic_ai.direct import model_request
from pydantic_ai.messages import ModelMessage, ModelRequest, ModelResponse, SystemPromptPart, UserPromptPart
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.settings import ModelSettings
from pydantic_ai.tools import ToolDefinition
from pydantic_core import from_json

from askproof.spec.errors import ModelError
from askproof.spec.models import Endpoint
from askproof.spec.outcome import Usage
from askproof.wire.calls import call, malformed, refused, unreachable
from askproof.wire.providers import build_model, load

_FENCED = re.compile(r"```(?:json)?(.*)```", re.DOTALL)
_ABOUT_TOOLS = re.compile(r"\btool|function.call", re.IGNORECASE)
_ABOUT_RESPONSES = re.compile(r"/responses\b|responses api", re.IGNORECASE)
# A vendor's provider knows what its models refuse. A server that is known only by its URL has to say so.
_DROPPED_IF_REFUSED = ("temperature", "max_tokens")


class ToolsRefused(ModelError):
    """The server does not let this model call tools."""


class NeedsResponsesApi(ModelError):
    """This model calls tools only through OpenAI's Responses API."""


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
    """Requests one complete reply: text or calls of `tools`, or JSON text that follows `schema`.

    JSON from a small model is best at temperature 0. With `vary`, it is sampled.
    """
    settings: dict[str, Any] = {"max_tokens": endpoint.reply_tokens}
    if endpoint.protocol == "responses":
        # By default, the Responses API keeps each request.
        settings["openai_store"] = False
    if schema is not None and endpoint.vendor in (None, "ollama"):
        settings["temperature"] = 0.7 if vary else 0
    sent = [ModelRequest([SystemPromptPart(instructions)]), *messages]

    async def request(http: httpx2.AsyncClient) -> ModelResponse:
        model = build_model(endpoint, http)
        while True:
            try:
                return await model_request(
                    model,
                    sent,
                    model_settings=cast(ModelSettings, settings),
                    model_request_parameters=_parameters(model, endpoint, tools, schema),
                    instrument=False,
                )
            except exceptions.ModelHTTPError as error:
                named = [one for one in _DROPPED_IF_REFUSED if one in settings and one in str(error.body)]
                if error.status_code != 400 or not named:
                    raise
                del settings[named[0]]

    load(endpoint)
    try:
        response = call(endpoint, seconds, request)
    except exceptions.ModelHTTPError as error:
        raise _refusal(endpoint, error, has_tools=bool(tools)) from None
    except (exceptions.ModelConnectionError, httpx2.HTTPError):
        raise unreachable(endpoint) from None
    except exceptions.UserError as error:
        raise ModelError(f"{endpoint.name} cannot be used: {error}") from None
    except ModelError:
        raise
    except Exception as error:
        if type(error).__module__ == "botocore.exceptions":
            raise ModelError(f"{endpoint.name} cannot be used: {str(error).rstrip('.')}.") from None
        # Besides raising its own errors, a client reads a reply's fields before it has checked that they are there.
        raise malformed(endpoint) from None
    if response.finish_reason == "length":
        raise ModelError(f"{endpoint.name}'s reply was cut off at its token limit.", code="token_limit")
    if response.finish_reason == "content_filter":
        raise ModelError(f"{endpoint.name} refused to reply.")
    return response


def _parameters(
    model: Model, endpoint: Endpoint, tools: Sequence[ToolDefinition], schema: dict[str, Any] | None
) -> ModelRequestParameters:
    if schema is None:
        return ModelRequestParameters(function_tools=list(tools))
    # Claude's own JSON output must be strict. Elsewhere that would rule out optional keys.
    strict = None if endpoint.vendor in ("anthropic", "bedrock") else False
    return ModelRequestParameters(
        output_mode="native" if model.profile.get("supports_json_schema_output") else "prompted",
        output_object=OutputObjectDefinition(schema, name="reply", strict=strict),
    )


def _refusal(endpoint: Endpoint, error: exceptions.ModelHTTPError, *, has_tools: bool) -> ModelError:
    failure, said = refused(endpoint, error.status_code, error.body), str(error.body)
    if not (has_tools and _ABOUT_TOOLS.search(said) and error.status_code in (400, 404, 422, 500, 501)):
        return failure
    if _ABOUT_RESPONSES.search(said) and endpoint.protocol == "chat":
        return NeedsResponsesApi(failure.message)
    return failure if endpoint.always_calls_tools else ToolsRefused(failure.message)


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
