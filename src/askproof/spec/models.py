"""Which models may be called, where, and what they may see."""

from dataclasses import dataclass, field
from typing import Literal

Vendor = Literal["openai", "anthropic", "google", "azure", "bedrock", "openrouter", "ollama", "gateway"]


@dataclass(frozen=True, slots=True)
class Endpoint:
    """One model on one server. `name` is the id that the server knows it by.

    With no `vendor`, a chat server is an OpenAI-compatible one. `api_version` is Azure's, and `region` Bedrock's.
    """

    name: str
    url: str
    key: str | None = field(repr=False)
    key_variable: str
    protocol: Literal["chat", "responses", "systemone"] = "chat"
    # Some servers refuse a limit that is larger than their context.
    reply_tokens: int = 4_096
    vendor: Vendor | None = None
    api_version: str | None = None
    region: str | None = None

    @property
    def always_calls_tools(self) -> bool:
        return self.vendor in ("openai", "anthropic", "google")


@dataclass
class ModelServer:
    """A model's endpoint and timeout, and whether it has been seen to call tools."""

    endpoint: Endpoint
    seconds: float
    calls_tools: bool | None = None


@dataclass(frozen=True, slots=True)
class Models:
    """No `planner` means the built-in one. `checker` makes the cross-check. `schema_only` sends no cells."""

    planner: Endpoint | None = None
    reviewer: Endpoint | None = None
    checker: Endpoint | None = None
    schema_only: bool = False
    flag_at: float = 0.7
    pass_at: float = 0.3
    review_timeout: float = 10
    model_timeout: float = 120
    servers: dict[Endpoint, ModelServer] = field(default_factory=dict, compare=False, repr=False)

    def server(self, endpoint: Endpoint) -> ModelServer:
        """What is learned of a server is kept for later questions."""
        server = ModelServer(endpoint, self.model_timeout, endpoint.always_calls_tools or None)
        return self.servers.setdefault(endpoint, server)
