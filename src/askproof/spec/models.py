"""Which models may be called, where, and what they may see."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True, slots=True)
class Endpoint:
    """One model on one server. `name` is the id that the server knows it by."""

    name: str
    url: str
    key: str | None = field(repr=False)
    key_variable: str
    protocol: Literal["chat", "systemone"] = "chat"
    # Some servers refuse a limit that is larger than their context.
    reply_tokens: int = 4_096


@dataclass(frozen=True, slots=True)
class Models:
    """The planner and the reviewer. No `planner` means the built-in one; `schema_only` sends no cells."""

    planner: Endpoint | None = None
    reviewer: Endpoint | None = None
    schema_only: bool = False
    flag_at: float = 0.7
    pass_at: float = 0.3
    review_timeout: float = 10
    model_timeout: float = 120
