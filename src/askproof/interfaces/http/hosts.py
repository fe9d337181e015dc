"""The address that a server binds, and the other host names and web pages that may reach it."""

import ipaddress
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from askproof import ConfigError

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class HostPolicy:
    host: str = LOOPBACK
    allowed_hosts: tuple[str, ...] = ()
    allowed_origins: tuple[str, ...] = ()

    def check(self, *, has_tokens: bool) -> None:
        for name in self.allowed_hosts:
            if not _host_name(name) or re.search(r"[/*\s]", name):
                raise ConfigError(f"'{name}' is not a host name. Write it like data.example.com")
        for origin in self.allowed_origins:
            if not re.fullmatch(r"[a-z][a-z0-9+.-]*://[^/*\sA-Z]+", origin):
                message = f"'{origin}' is not an origin. Write it as browsers do: https://app.example.com"
                raise ConfigError(message)
        if not has_tokens and (self.allowed_hosts or not is_loopback(self.host)):
            address = self.allowed_hosts[0] if is_loopback(self.host) else self.host
            message = f"Other machines could reach a server at '{address}', so it needs --tokens FILE."
            raise ConfigError(message, code="tokens_required")

    def allows_host(self, header: str) -> bool:
        name = _host_name(header)
        if is_loopback(name) or name in map(_host_name, self.allowed_hosts):
            return True
        # A server on a network goes by names that it cannot know, and there the token is the check.
        return not is_loopback(self.host) and not self.allowed_hosts


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _host_name(header: str) -> str:
    try:
        return urlsplit(f"//{header}").hostname or ""
    except ValueError:
        return ""
