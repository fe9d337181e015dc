"""Pending approvals. Claiming one removes it, so it is good once, whichever process asks."""

import secrets
import time

from askproof.store.store import Store

LIFETIME_SECONDS = 24 * 3600
MAX_PENDING = 1_000


class ApprovalStore:
    def __init__(self, store: Store, scope: str) -> None:
        self._store = store
        self._scope = scope

    def put(self, body: str) -> str:
        """Stores an approval and returns its random id. Past `MAX_PENDING`, the scope's oldest expire early."""
        approval_id, now = "ap_" + secrets.token_hex(10), time.time()
        with self._store.connection("IMMEDIATE") as connection:
            connection.execute(
                "DELETE FROM approvals WHERE expires <= ? OR rowid IN "
                "(SELECT rowid FROM approvals WHERE scope = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                (now, self._scope, MAX_PENDING - 1),
            )
            connection.execute(
                "INSERT INTO approvals VALUES (?, ?, ?, ?)",
                (self._scope, approval_id, now + LIFETIME_SECONDS, body),
            )
        return approval_id

    def pending(self) -> list[tuple[str, str]]:
        """The ids and bodies of pending approvals, oldest first."""
        with self._store.connection() as connection:
            return connection.execute(
                "SELECT id, body FROM approvals WHERE scope = ? AND expires > ? ORDER BY rowid",
                (self._scope, time.time()),
            ).fetchall()

    def claim(self, approval_id: str) -> str | None:
        key = (self._scope, approval_id)
        with self._store.connection("IMMEDIATE") as connection:
            found = connection.execute(
                "SELECT body FROM approvals WHERE scope = ? AND id = ? AND expires > ?", (*key, time.time())
            ).fetchall()
            connection.execute("DELETE FROM approvals WHERE scope = ? AND id = ?", key)
        return str(found[0][0]) if found else None
