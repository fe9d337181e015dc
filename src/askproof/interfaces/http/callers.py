"""Who may call a server: the tokens file, and the analyst that each token gets."""

import hashlib
import hmac
import os
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, StrictBool, ValidationError

from askproof import Analyst, AskproofError, ConfigError
from askproof.spec.base import Frozen

MIN_SECRET_CHARS = 16


@dataclass(frozen=True)
class Caller:
    """The holder of a token. Callers of one `tenant` share an analyst, its results and its approvals."""

    name: str
    tenant: str
    analyst: Analyst
    can_approve: bool


@dataclass(frozen=True)
class ServerCall:
    """One thing asked of a server. It has no `caller` if no valid token came with it."""

    caller: Caller | None
    client: str | None
    action: str
    given: Any

    @property
    def tenant(self) -> str | None:
        return self.caller.tenant if self.caller else None


class _Token(Frozen):
    secret: str | None = None
    secret_env: str | None = None
    can_approve: StrictBool = False


class _Tenant(Frozen):
    policy: dict[str, Any] = Field(default_factory=dict)
    tokens: dict[str, _Token] = Field(min_length=1)


class _TokensFile(Frozen):
    version: Literal[1] = 1
    tenants: dict[str, _Tenant] = Field(min_length=1)


class Callers:
    """Finds callers by token. With no tokens file, the one caller is the local user, who may approve."""

    def __init__(self, analyst: Analyst, tokens_file: Path | None = None) -> None:
        self.owner = analyst
        self.local = None if tokens_file else Caller("local", "local", analyst, can_approve=True)
        self._by_digest: dict[bytes, Caller] = {}
        if tokens_file is None:
            return
        for tenant, definition in _read(tokens_file).tenants.items():
            try:
                self._admit(analyst, tenant, definition)
            except AskproofError as error:
                message = f"{tokens_file}, tenant '{tenant}': {error.message}"
                raise ConfigError(message, nearest_matches=error.nearest_matches) from None

    def _admit(self, analyst: Analyst, tenant: str, definition: _Tenant) -> None:
        narrowed = analyst.narrowed(definition.policy, caller=tenant)
        for name, token in definition.tokens.items():
            digest = _digest(_secret(name, token))
            if digest in self._by_digest:
                raise ConfigError(f"'{name}' has the same secret as '{self._by_digest[digest].name}'.")
            self._by_digest[digest] = Caller(name, tenant, narrowed, token.can_approve)

    def identify(self, authorization: str) -> Caller | None:
        """The caller behind an Authorization header."""
        scheme, _, secret = authorization.partition(" ")
        return self.local or (self._by_digest.get(_digest(secret)) if scheme.lower() == "bearer" else None)

    def log_in(self, name: str, secret: str) -> Caller | None:
        caller = self._by_digest.get(_digest(secret))
        return caller if caller and caller.name == name else None

    def by_seal(self, seal: bytes, key: bytes) -> Caller | None:
        """The caller whose token `seal` made this of. A session keeps one, so it ends when the secret changes."""
        return next(
            (one for one in self._by_digest.values() if hmac.compare_digest(self.seal(one, key), seal)), None
        )

    def seal(self, caller: Caller, key: bytes) -> bytes:
        digest = next(digest for digest, one in self._by_digest.items() if one is caller)
        return hmac.digest(key, digest, "sha256")

    def of_tenant(self, tenant: str) -> list[Caller]:
        return [one for one in self._by_digest.values() if one.tenant == tenant]


def _digest(secret: str) -> bytes:
    """Hashes a secret for lookup, so that timing reveals nothing about it."""
    return hashlib.sha256(secret.strip().encode()).digest()


def _read(path: Path) -> _TokensFile:
    try:
        return _TokensFile.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except OSError as error:
        raise ConfigError(f"Cannot read {path}: {error.strerror}.") from None
    except ValidationError as error:
        # The error's own text would quote the input, which may be a secret.
        first = error.errors()[-1]
        raise ConfigError(f"{path}, '{'.'.join(map(str, first['loc']))}': {first['msg']}.") from None
    except ValueError as error:
        raise ConfigError(f"{path} is not TOML in UTF-8: {error}.") from None


def _secret(name: str, token: _Token) -> str:
    if (token.secret is None) == (token.secret_env is None):
        raise ConfigError(f"'{name}' needs one of `secret` and `secret_env`.")
    secret = os.environ.get(token.secret_env) if token.secret_env else token.secret
    if secret is None:
        raise ConfigError(f"The environment variable {token.secret_env}, the secret of '{name}', is not set.")
    if not re.fullmatch(rf"[!-~]{{{MIN_SECRET_CHARS},}}", secret.strip()):
        raise ConfigError(
            f"The secret of '{name}' needs {MIN_SECRET_CHARS} or more ASCII characters, with no spaces."
        )
    return secret
