"""Builds the pydantic-ai model for an endpoint. Each vendor's library is imported only when it is named."""

import json
from collections.abc import Callable
from importlib import import_module

import httpx2
from openai.types.chat import ChatCompletion
from pydantic_ai.models import Model
from pydantic_ai.models.openai import LenientChatCompletion, OpenAIChatModel, OpenAIResponsesModel
from pydantic_ai.profiles.openai import OpenAIModelProfile
from pydantic_ai.providers.azure import AzureProvider
from pydantic_ai.providers.ollama import OllamaProvider
from pydantic_ai.providers.openai import OpenAIProvider
from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider
from pydantic_ai.providers.vercel import VercelProvider

from askproof.spec.models import Endpoint, Vendor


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


def load(endpoint: Endpoint) -> None:
    """Imports the vendor's library, which takes seconds that should not count against a timeout."""
    if endpoint.vendor in ("anthropic", "google", "bedrock", "openrouter"):
        import_module(f"pydantic_ai.models.{endpoint.vendor}")


def build_model(endpoint: Endpoint, http: httpx2.AsyncClient) -> Model:
    if endpoint.protocol == "responses" and endpoint.vendor != "azure":
        return _openai(endpoint, http)
    return _BUILDERS[endpoint.vendor](endpoint, http)


def _compatible(endpoint: Endpoint, http: httpx2.AsyncClient) -> Model:
    profile = OpenAIModelProfile(
        # Schemas go as they are written, and are in the instructions already.
        json_schema_transformer=None,
        supports_json_schema_output=True,
        native_output_requires_schema_in_instructions=False,
        # Ollama ignores `max_completion_tokens`.
        openai_chat_supports_max_completion_tokens=False,
    )
    provider = OpenAICompatibleProvider("askproof", base_url=endpoint.url, http_client=http, profile=profile)
    return _Lenient(endpoint.name, provider=provider)


def _gateway(endpoint: Endpoint, http: httpx2.AsyncClient) -> Model:
    provider = VercelProvider(api_key=endpoint.key or "", base_url=endpoint.url, http_client=http)
    return _Lenient(endpoint.name, provider=provider)


def _ollama(endpoint: Endpoint, http: httpx2.AsyncClient) -> Model:
    return _Lenient(endpoint.name, provider=OllamaProvider(endpoint.url, endpoint.key, http_client=http))


def _openai(endpoint: Endpoint, http: httpx2.AsyncClient) -> Model:
    provider = OpenAIProvider(endpoint.url, endpoint.key or "none", http_client=http)
    return OpenAIResponsesModel(endpoint.name, provider=provider)


def _azure(endpoint: Endpoint, http: httpx2.AsyncClient) -> Model:
    provider = AzureProvider(
        azure_endpoint=endpoint.url,
        api_version=endpoint.api_version,
        api_key=endpoint.key or "",
        http_client=http,
    )
    if endpoint.protocol == "responses":
        return OpenAIResponsesModel(endpoint.name, provider=provider)
    return OpenAIChatModel(endpoint.name, provider=provider)


def _openrouter(endpoint: Endpoint, http: httpx2.AsyncClient) -> Model:
    from pydantic_ai.models.openrouter import OpenRouterModel
    from pydantic_ai.providers.openrouter import OpenRouterProvider

    provider = OpenRouterProvider(api_key=endpoint.key or "", base_url=endpoint.url, http_client=http)
    return OpenRouterModel(endpoint.name, provider=provider)


def _anthropic(endpoint: Endpoint, http: httpx2.AsyncClient) -> Model:
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    provider = AnthropicProvider(api_key=endpoint.key, base_url=endpoint.url, http_client=http)
    return AnthropicModel(endpoint.name, provider=provider)


def _google(endpoint: Endpoint, http: httpx2.AsyncClient) -> Model:
    from pydantic_ai.models.google import GoogleModel
    from pydantic_ai.providers.google import GoogleProvider

    provider = GoogleProvider(api_key=endpoint.key or "", base_url=endpoint.url, http_client=http)
    return GoogleModel(endpoint.name, provider=provider)


def _bedrock(endpoint: Endpoint, http: httpx2.AsyncClient) -> Model:
    """boto3 has its own HTTP client, and finds the credentials if there is no Bedrock key."""
    from pydantic_ai.models.bedrock import BedrockConverseModel
    from pydantic_ai.providers.bedrock import BedrockProvider

    provider = BedrockProvider(
        api_key=endpoint.key,  # type: ignore[arg-type]
        base_url=endpoint.url,
        region_name=endpoint.region,
        aws_read_timeout=http.timeout.read,
    )
    return BedrockConverseModel(endpoint.name, provider=provider)


_BUILDERS: dict[Vendor | None, Callable[[Endpoint, httpx2.AsyncClient], Model]] = {
    None: _compatible,
    "gateway": _gateway,
    "openai": _openai,
    "azure": _azure,
    "anthropic": _anthropic,
    "google": _google,
    "bedrock": _bedrock,
    "openrouter": _openrouter,
    "ollama": _ollama,
}
