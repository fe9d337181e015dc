"""From the names that a user gives to endpoints. A vendor's key goes only to that vendor."""

import os
import re
from dataclasses import replace
from importlib.util import find_spec
from urllib.parse import urlsplit

from askproof.spec.errors import ConfigError, missing_extra
from askproof.spec.models import Endpoint, Models

GATEWAY = "https://ai-gateway.vercel.sh"
TYPESAFE = "https://api.typesafe.ai"

_GATEWAY_KEY = "AI_GATEWAY_API_KEY"
_TYPESAFE_KEY = "TYPESAFE_API_KEY"
_SHORT_NAMES = {"qwen": "alibaba/qwen3.8-omni-flash"}
_LIBRARIES = {"chat": ("pydantic_ai", "openai"), "systemone": ("typesafe_sdk",)}
_GATEWAY_REPLY_TOKENS = 16_384  # Thinking counts too.
_CHAT_PREFIX = "chat:"
_JEV = re.compile(r"(typesafe-ai/)?jev(-[\w.]+)?")


def choose_models(
    model: str | None,
    model_url: str | None,
    reviewer: str | None,
    reviewer_url: str | None,
    limits: Models,
    cross_check: bool | str = False,
    cross_check_url: str | None = None,
) -> Models:
    second = cross_check if isinstance(cross_check, str) else None
    named = (
        ("model", model, model_url),
        ("reviewer", reviewer, reviewer_url),
        ("cross-check-model", second, cross_check_url),
    )
    for role, name, url in named:
        if name is None and url is not None:
            raise ConfigError(f"A {role} URL needs the {role}'s name as well (--{role}).")
        if name is not None and not (isinstance(name, str) and name.strip() and name.isprintable()):
            raise ConfigError(f"The {role} must be a name.")
    _check_limits(limits)
    planner = None if model is None else _chat(model, model_url, "model")
    judge = None if reviewer is None else _reviewer(reviewer, reviewer_url)
    checker = _chat(second, cross_check_url, "cross-check") if second else planner if cross_check else None
    if cross_check and checker is None:
        raise ConfigError("A cross-check needs a model: name one with --model or --cross-check-model.")
    if planner and judge and _family(planner) == _family(judge):
        raise ConfigError(f"{judge.name} cannot review its own work. Name another model as the reviewer.")
    for endpoint in filter(None, (planner, judge, checker)):
        if not all(map(find_spec, _LIBRARIES[endpoint.protocol])):
            raise missing_extra("llm")
    return replace(limits, planner=planner, reviewer=judge, checker=checker)


def _check_limits(limits: Models) -> None:
    numbers = (limits.pass_at, limits.flag_at, limits.review_timeout, limits.model_timeout)
    if not all(isinstance(one, int | float) for one in numbers):
        raise ConfigError("`pass_at`, `flag_at` and the timeouts must be numbers.")
    if not 0 <= limits.pass_at < limits.flag_at <= 1:
        raise ConfigError("`pass_at` must be below `flag_at`, and both between 0 and 1.")
    if not (0 < limits.review_timeout <= 3_600 and 0 < limits.model_timeout <= 3_600):
        raise ConfigError("`review_timeout` and `model_timeout` must be above 0 and at most 3,600 seconds.")


def _family(endpoint: Endpoint) -> str:
    """The same model goes by `vendor/name` on a gateway and `name:latest` on Ollama."""
    return endpoint.name.casefold().rpartition("/")[2].removesuffix(":latest")


def _chat(name: str, url: str | None, role: str) -> Endpoint:
    if url is not None:
        base = _checked(url, role).removesuffix("/chat/completions")
        variable = f"ASKPROOF_{role.upper()}_API_KEY"
        # Ollama and llama.cpp print their address without the /v1.
        return Endpoint(name, base if urlsplit(base).path else f"{base}/v1", _key(variable), variable)
    name = _SHORT_NAMES.get(name, name)
    if "/" not in name:
        raise ConfigError(
            f"'{name}' needs the address of its server (--{role}-url). Without one, a {role} is "
            f"{'qwen' if role == 'model' else 'jev'} or a Vercel AI Gateway id such as vendor/model."
        )
    key = _needed_key(_GATEWAY_KEY, name)
    return Endpoint(name, f"{GATEWAY}/v1", key, _GATEWAY_KEY, reply_tokens=_GATEWAY_REPLY_TOKENS)


def _reviewer(name: str, url: str | None) -> Endpoint:
    if name.startswith(_CHAT_PREFIX):
        return _chat(name.removeprefix(_CHAT_PREFIX), url, "reviewer")
    if url is None:
        return _jev(name) if _JEV.fullmatch(name) else _chat(name, None, "reviewer")
    base = _checked(url, "reviewer")
    if base.endswith("/chat/completions"):
        return _chat(name, url, "reviewer")
    variable = "ASKPROOF_REVIEWER_API_KEY"
    base = base.removesuffix("/systemone").removesuffix("/v1")
    return Endpoint(name, base, _key(variable), variable, "systemone")


def _jev(name: str) -> Endpoint:
    if "/" not in name and (key := _key(_TYPESAFE_KEY)):
        return Endpoint("jev-latest" if name == "jev" else name, TYPESAFE, key, _TYPESAFE_KEY, "systemone")
    if "/" not in name and not _key(_GATEWAY_KEY):
        raise ConfigError(f"{name} needs a key in {_TYPESAFE_KEY} or {_GATEWAY_KEY}.", code="missing_key")
    routed = f"typesafe-ai/{name.rpartition('/')[2].removesuffix('-latest')}"
    return Endpoint(routed, f"{GATEWAY}/typesafe", _needed_key(_GATEWAY_KEY, name), _GATEWAY_KEY, "systemone")


def _key(variable: str) -> str | None:
    key = os.environ.get(variable, "").strip()
    if not re.fullmatch(r"[!-~]*", key):
        raise ConfigError(f"{variable} holds a space or a character that no key has.")
    return key or None


def _needed_key(variable: str, name: str) -> str:
    key = _key(variable)
    if key is None:
        raise ConfigError(f"{name} needs a key in {variable}.", code="missing_key")
    return key


def _checked(url: str, role: str) -> str:
    """The URL is never quoted in an error, as it may hold a secret."""
    try:
        parts = urlsplit(str(url).strip())
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound:
        raise ConfigError(f"The {role} URL must look like http://localhost:11434/v1.")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise ConfigError(
            f"The {role} URL cannot hold a password or a query. Put a key in ASKPROOF_{role.upper()}_API_KEY."
        )
    return parts.geturl().rstrip("/")
