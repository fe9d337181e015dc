"""From the names that a user gives to endpoints. A vendor's key is used only for a model named as that vendor's."""

import os
import re
from dataclasses import replace
from importlib.util import find_spec
from urllib.parse import parse_qs, urlsplit

from askproof.analyst.llm.vendors import VENDORS
from askproof.spec.errors import ConfigError, missing_extra
from askproof.spec.models import Endpoint, Models, Vendor

GATEWAY = "https://ai-gateway.vercel.sh"
TYPESAFE = "https://api.typesafe.ai"

_GATEWAY_KEY = "AI_GATEWAY_API_KEY"
_TYPESAFE_KEY = "TYPESAFE_API_KEY"
_SHORT_NAMES = {"qwen": "alibaba/qwen3.8-omni-flash"}
_HOSTED_REPLY_TOKENS = 16_384  # Thinking counts too.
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
    _check_name("model", model, model_url)
    _check_name("reviewer", reviewer, reviewer_url)
    _check_name("cross-check", second, cross_check_url)
    _check_limits(limits)
    planner = None if model is None else _chat(model, model_url, "model")
    judge = None if reviewer is None else _reviewer(reviewer, reviewer_url)
    checker = _chat(second, cross_check_url, "cross-check") if second else planner if cross_check else None
    if cross_check and checker is None:
        raise ConfigError("A cross-check needs a model: name one with --model or --cross-check-model.")
    if planner and judge and _family(planner) == _family(judge):
        raise ConfigError(f"{judge.name} cannot review its own work. Name another model as the reviewer.")
    for endpoint in filter(None, (planner, judge, checker)):
        _require(*["typesafe_sdk"] if endpoint.protocol == "systemone" else ["pydantic_ai", "openai"])
    return replace(limits, planner=planner, reviewer=judge, checker=checker)


def _require(*libraries: str, extra: str = "llm") -> None:
    # `find_spec` raises for a module whose package is missing.
    if not all(find_spec(one.partition(".")[0]) and find_spec(one) for one in libraries):
        raise missing_extra(extra)


def _check_name(role: str, name: str | None, url: str | None) -> None:
    if name is None and url is not None:
        option = "--cross-check-model" if role == "cross-check" else f"--{role}"
        raise ConfigError(f"A {role} URL needs the model's name as well ({option}).")
    if name is not None and not (isinstance(name, str) and name.strip() and name.isprintable()):
        raise ConfigError(f"The {role} must be a name.")


def _check_limits(limits: Models) -> None:
    numbers = (limits.pass_at, limits.flag_at, limits.review_timeout, limits.model_timeout)
    if not all(isinstance(one, int | float) for one in numbers):
        raise ConfigError("`pass_at`, `flag_at` and the timeouts must be numbers.")
    if not 0 <= limits.pass_at < limits.flag_at <= 1:
        raise ConfigError("`pass_at` must be below `flag_at`, and both between 0 and 1.")
    if not (0 < limits.review_timeout <= 3_600 and 0 < limits.model_timeout <= 3_600):
        raise ConfigError("`review_timeout` and `model_timeout` must be above 0 and at most 3,600 seconds.")


def _family(endpoint: Endpoint) -> str:
    """One model goes by `vendor/name-4.7` on a gateway, `name-4-7` at its vendor and `name:latest` on Ollama."""
    name = endpoint.name.casefold().rpartition("/")[2].removesuffix(":latest")
    if endpoint.vendor == "bedrock":
        name = re.sub(r"^([a-z-]+\.)+|-v\d(:\d)?$", "", name)
    return name.replace(".", "-")


def _own_key_variable(role: str) -> str:
    return f"ASKPROOF_{role.upper().replace('-', '_')}_API_KEY"


def _chat(name: str, url: str | None, role: str) -> Endpoint:
    prefix, colon, rest = name.partition(":")
    if colon and prefix in VENDORS:
        return _at_vendor(prefix, rest, url, role)
    if url is not None:
        variable = _own_key_variable(role)
        return Endpoint(name, _with_v1(_checked(url, role)), _key(variable), variable)
    name = _SHORT_NAMES.get(name, name)
    if "/" not in name:
        raise ConfigError(
            f"'{name}' needs its vendor, as in openai:{name} ({', '.join(VENDORS)}), or the address of its "
            f"server (--{role}-url). A Vercel AI Gateway id, vendor/model, needs neither."
        )
    key = _needed_key(name, _GATEWAY_KEY)
    return Endpoint(name, f"{GATEWAY}/v1", key, _GATEWAY_KEY, "chat", _HOSTED_REPLY_TOKENS, "gateway")


def _with_v1(url: str) -> str:
    """Ollama and llama.cpp print their address without the /v1."""
    base = url.removesuffix("/chat/completions").removesuffix("/responses")
    return base if urlsplit(base).path else f"{base}/v1"


def _at_vendor(vendor: Vendor, name: str, url: str | None, role: str) -> Endpoint:
    info = VENDORS[vendor]
    if not name.strip():
        raise ConfigError(f"Name the {role} after '{vendor}:'.")
    variables = (*[_own_key_variable(role)] * (url is not None), *info.keys)
    variable = next(filter(_key, variables), info.keys[0])
    if vendor == "bedrock" and not _key(variable):
        variable = "AWS_ACCESS_KEY_ID or the AWS profile"
    key = _needed_key(f"{vendor}:{name}", variable) if info.needs_key else _key(variable)
    _require(info.library, extra=info.extra)
    region = _region() if vendor == "bedrock" else None
    usual = info.url and info.url.format(region=region)
    url = url or next(filter(None, map(os.environ.get, info.url_variables)), usual)
    if url is None:
        raise ConfigError(f"{vendor}:{name} needs its address in {info.url_variables[0]}, or --{role}-url.")
    version = None
    if vendor == "azure":
        url, version = _azure_address(url, role)
    elif vendor in ("openai", "ollama"):
        url = _with_v1(_checked(url, role))
    else:
        # These clients add the API's version themselves.
        url = _checked(url, role)
        url = url if vendor == "openrouter" else url.removesuffix("/v1").removesuffix("/v1beta")
    endpoint = Endpoint(name, url, key, variable, vendor=vendor, api_version=version, region=region)
    if vendor == "openai":
        endpoint = replace(endpoint, protocol="responses")
    # Ollama's and some of Bedrock's models refuse a larger limit.
    return (
        endpoint if vendor in ("ollama", "bedrock") else replace(endpoint, reply_tokens=_HOSTED_REPLY_TOKENS)
    )


def _azure_address(url: str, role: str) -> tuple[str, str | None]:
    """Takes the resource's address, or the whole URL that Azure's portal shows. With no version, it is the v1 API."""
    address, _, query = url.partition("?")
    parts = urlsplit(_checked(address, role))
    before, _, path = parts.path.partition("/openai")
    resource = parts._replace(path=before).geturl()
    version = next(iter(parse_qs(query).get("api-version", ())), os.environ.get("OPENAI_API_VERSION"))
    return (resource, version) if version and not path.startswith("/v1") else (f"{resource}/openai/v1", None)


def _region() -> str:
    import botocore.session

    try:
        region = os.environ.get("AWS_REGION") or botocore.session.get_session().get_config_variable("region")
    except botocore.exceptions.BotoCoreError as error:
        raise ConfigError(f"The AWS settings cannot be read: {error}") from None
    if not region or not re.fullmatch(r"[a-z0-9-]+", region):
        raise ConfigError("Bedrock needs a region, such as us-east-1, in AWS_REGION or in the AWS profile.")
    return str(region)


def _reviewer(name: str, url: str | None) -> Endpoint:
    if name.startswith((_CHAT_PREFIX, *(f"{vendor}:" for vendor in VENDORS))):
        return _chat(name.removeprefix(_CHAT_PREFIX), url, "reviewer")
    if url is None:
        return _jev(name) if _JEV.fullmatch(name) else _chat(name, None, "reviewer")
    base = _checked(url, "reviewer")
    if base.endswith("/chat/completions"):
        return _chat(name, url, "reviewer")
    variable = _own_key_variable("reviewer")
    base = base.removesuffix("/systemone").removesuffix("/v1")
    return Endpoint(name, base, _key(variable), variable, "systemone")


def _jev(name: str) -> Endpoint:
    if "/" not in name and (key := _key(_TYPESAFE_KEY)):
        return Endpoint("jev-latest" if name == "jev" else name, TYPESAFE, key, _TYPESAFE_KEY, "systemone")
    if "/" not in name and not _key(_GATEWAY_KEY):
        raise ConfigError(f"{name} needs a key in {_TYPESAFE_KEY} or {_GATEWAY_KEY}.", code="missing_key")
    routed = f"typesafe-ai/{name.rpartition('/')[2].removesuffix('-latest')}"
    return Endpoint(routed, f"{GATEWAY}/typesafe", _needed_key(name, _GATEWAY_KEY), _GATEWAY_KEY, "systemone")


def _key(variable: str) -> str | None:
    key = os.environ.get(variable, "").strip()
    if not re.fullmatch(r"[!-~]*", key):
        raise ConfigError(f"{variable} holds a space or a character that no key has.")
    return key or None


def _needed_key(name: str, variable: str) -> str:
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
    if parts.query.startswith("api-version="):
        raise ConfigError(f"This is an Azure URL, so name the {role} azure:DEPLOYMENT.")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise ConfigError(
            f"The {role} URL cannot hold a password or a query. Put a key in {_own_key_variable(role)}."
        )
    return parts.geturl().rstrip("/")
