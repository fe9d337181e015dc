"""Keeps the server's own affairs out of replies that cross the network. They go to its log instead."""

import logging
import re
from typing import Any

_logger = logging.getLogger("askproof")

# These speak of files, addresses and definitions as they are before any caller's policy narrows them.
OPERATOR_CODES = frozenset({"invalid_config", "source_not_found", "duplicate_source", "store_error"})
_PLACE = re.compile(r"""(?:^|[\s"'(=])(?:/[^\s/]|[A-Za-z]:[\\/]|\\\\)|://""")
_NOT_STORED = "Nothing was stored, so ids cannot be looked up later."
_WITHHELD = "The server's log has the cause."


def discreet(reply: dict[str, Any]) -> dict[str, Any]:
    """Only what is said of a fault is looked at. Cells, and the caller's own words, are never touched."""
    reply = dict(reply)
    error = reply["error"] if reply["status"] == "error" else None
    if error and (error["code"] in OPERATOR_CODES or _PLACE.search(error["message"])):
        message = _withhold(error["message"], "The server cannot use a source, a setting or a service.")
        reply["error"] = error | {"message": message, "nearest_matches": []}
    if reply.get("assumptions"):
        reply["assumptions"] = [
            _withhold(one, _NOT_STORED) if one.startswith(_NOT_STORED) else one
            for one in reply["assumptions"]
        ]
    if reply.get("sources"):
        reply["sources"] = [
            one | {"problem": _withhold(one["problem"], "This source cannot be read.")}
            if _PLACE.search(one.get("problem") or "")
            else one
            for one in reply["sources"]
        ]
    return reply


def _withhold(text: str, instead: str) -> str:
    _logger.warning("%s", text)
    return f"{instead} {_WITHHELD}"
