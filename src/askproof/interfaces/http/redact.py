"""Redacts the server's paths, addresses and accounts from network replies, and logs them instead."""

import logging
import re
from typing import Any

from askproof.spec.errors import SERVER_SAID
from askproof.spec.notes import NOT_STORED

_logger = logging.getLogger("askproof")

# Errors with these codes name files, addresses and definitions as they are before any caller's policy narrows them.
OPERATOR_CODES = frozenset(
    {"invalid_config", "source_not_found", "duplicate_source", "store_error", "connection_lost"}
)
# A path, a URL, or what a database or a model's host said of the server's account.
_PRIVATE = re.compile(r"""(?:^|[\s"'(=])(?:/[^\s/]|[A-Za-z]:[\\/]|\\\\)|://|""" + re.escape(SERVER_SAID))


def discreet(reply: dict[str, Any]) -> dict[str, Any]:
    """Edits a reply in place. It reads only messages about failures, never a cell."""
    error = reply["error"] if reply["status"] == "error" else None
    if error and (error["code"] in OPERATOR_CODES or _PRIVATE.search(error["message"])):
        message = _withheld(error["message"], "The server cannot use a source, a setting or a service.")
        error.update(message=message, nearest_matches=[])
    for at, assumption in enumerate(reply.get("assumptions", ())):
        if assumption.startswith(NOT_STORED):
            reply["assumptions"][at] = _withheld(assumption, NOT_STORED)
    for source in reply.get("sources") or ():
        if _PRIVATE.search(source.get("problem") or ""):
            source["problem"] = _withheld(source["problem"], "This source cannot be read.")
    for review in reply.get("reviews", ()):
        for at, finding in enumerate(review["findings"]):
            if review["verdict"] == "no_opinion" and _PRIVATE.search(finding):
                review["findings"][at] = instead = _withheld(finding, "The review failed.")
                if reply["trust_reason"]:
                    reply["trust_reason"] = reply["trust_reason"].replace(finding, instead)
    return reply


def _withheld(text: str, instead: str) -> str:
    _logger.warning("%s", text)
    return f"{instead} The server's log has the cause."
