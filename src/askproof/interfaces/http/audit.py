"""The audit log: one JSON line for each call and each refusal."""

import json
import os
import threading
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from askproof import AskproofError
from askproof.interfaces.http.callers import ServerCall

FORMAT_VERSION = 1
MAX_INPUT_CHARS = 20_000


class AuditLog:
    """Appends to the log. The file is opened for each line, so it can be rotated while the server runs."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.Lock()
        self._append(b"")

    def record(self, call: ServerCall, outcome: dict[str, Any]) -> None:
        """Says what was asked and how it ended. It holds no cell of a result, and no secret."""
        text = json.dumps(call.given)
        cut = len(text) > MAX_INPUT_CHARS
        entry = {
            "version": FORMAT_VERSION,
            "time": datetime.now(UTC).isoformat(timespec="milliseconds"),
            "tenant": call.tenant,
            "token": call.caller and call.caller.name,
            "client": call.client,
            "action": call.action,
            **({"input_start": text[:MAX_INPUT_CHARS]} if cut else {"input": _strict_json(text)}),
            "status": outcome["status"],
            "code": (outcome.get("error") or {}).get("code"),
            "total_rows": outcome.get("total_rows"),
            "receipt": (outcome.get("receipt") or {}).get("id"),
            "approval": (outcome.get("approval") or {}).get("id"),
        }
        self._append(json.dumps(entry).encode() + b"\n")

    def _append(self, line: bytes) -> None:
        try:
            with self._lock:
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                with open(self.path, "ab", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
                    file.write(line)
        except OSError as error:
            message = f"Cannot write the audit log ({error.strerror}), and nothing is answered unrecorded."
            raise AskproofError(message, code="audit_failed", retryable=True) from None


def _strict_json(text: str) -> Any:
    """Parses JSON with NaN as text. An MCP client can send NaN, which is not valid in the log."""
    return json.loads(text, parse_constant=str)
