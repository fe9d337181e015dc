"""The URLs of database servers, and the form of one that is safe to show."""

import re
from urllib.parse import unquote

_SCHEME = re.compile(r"(postgres(?:ql)?|mysql|mariadb|trino)(?:\+\w+)?://", re.I)
_KINDS = {"postgresql": "postgres", "mariadb": "mysql"}
_SECRET_KEY = re.compile(r"password|passwd|pwd|secret|token|credential|scram_\w+_key", re.I)


def server_kind(text: str) -> str | None:
    """The engine that a URL names: "postgres", "mysql" or "trino"."""
    found = _SCHEME.match(text)
    return found and _KINDS.get(found[1].lower(), found[1].lower())


def without_secrets(text: str) -> str:
    """A source as it may be printed or stored. A path is left as it is."""
    return _split(text)[0] if server_kind(text) else text


def scrubbed(message: str, url: str) -> str:
    """A driver's message without the secrets of a URL."""
    for secret in _split(url)[1]:
        for spelling in (secret, unquote(secret)):
            message = re.sub(rf"(?<![^\W_]){re.escape(spelling)}(?![^\W_])", "***", message)
    return message


def _split(url: str) -> tuple[str, list[str]]:
    scheme, _, rest = url.partition("://")
    login, _, rest = rest.rpartition("@")
    user, _, password = login.partition(":")
    place, _, query = rest.partition("?")
    secrets, kept = [password], []
    for setting in filter(None, query.split("&")):
        key, _, value = setting.partition("=")
        if _SECRET_KEY.search(unquote(key)):
            secrets.append(value)
        else:
            kept.append(setting)
    shown = f"{scheme}://{user}{'@' * bool(user)}{place}{'?' * bool(kept)}{'&'.join(kept)}"
    return shown, list(filter(None, secrets))
