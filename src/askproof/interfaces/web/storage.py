"""The web app's own SQLite file. Every row belongs to one visitor, and every read names that visitor."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from askproof import AskproofError
from askproof.interfaces.web.records import Conversation, Profile, Turn

FORMAT_VERSION = 1
MAX_TURNS = 1_000

_SCHEMA = """
    CREATE TABLE IF NOT EXISTS visitors (key TEXT PRIMARY KEY, seen REAL NOT NULL, body TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS conversations (
        id TEXT, visitor TEXT REFERENCES visitors ON DELETE CASCADE, data TEXT NOT NULL, title TEXT NOT NULL,
        used REAL, body TEXT NOT NULL, PRIMARY KEY (visitor, id));
    CREATE TABLE IF NOT EXISTS turns (
        number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT UNIQUE, visitor TEXT NOT NULL, conversation TEXT NOT NULL,
        waiting INTEGER, body TEXT NOT NULL,
        FOREIGN KEY (visitor, conversation) REFERENCES conversations ON DELETE CASCADE);
    CREATE INDEX IF NOT EXISTS turns_of_visitor ON turns (visitor, waiting);
    CREATE INDEX IF NOT EXISTS turns_of_conversation ON turns (visitor, conversation, waiting);
    CREATE TABLE IF NOT EXISTS sessions (digest BLOB PRIMARY KEY, seal BLOB NOT NULL, expires REAL NOT NULL);
"""


class Storage:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = threading.RLock()
        with self._errors():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            (path := folder / "web.sqlite").touch(mode=0o600)
            self._database = sqlite3.connect(path, timeout=15, isolation_level=None, check_same_thread=False)
            version = self.sql("PRAGMA user_version")[0][0]
            if version > FORMAT_VERSION:
                raise AskproofError(f"{path} was written by a newer askproof.", code="store_error")
            if version < FORMAT_VERSION:
                self._database.executescript(
                    f"BEGIN; {_SCHEMA} PRAGMA user_version = {FORMAT_VERSION}; COMMIT"
                )
            self._database.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.IntegrityError:
            raise gone("conversation") from None
        except (sqlite3.Error, OSError) as error:
            raise AskproofError(f"Your work cannot be stored: {error}.", code="store_error") from None

    def sql(self, statement: str, *values: Any) -> list[Any]:
        with self._lock, self._errors():
            return self._database.execute(statement, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._lock, self._errors(), self._database:
            self._database.execute("BEGIN IMMEDIATE")
            yield

    def close(self) -> None:
        with self._lock:
            self._database.close()


def gone(what: str) -> AskproofError:
    return AskproofError(f"That {what} is no longer here.", code="result_not_found")


class Shelf:
    """One visitor's part of the storage."""

    def __init__(self, storage: Storage, visitor: str) -> None:
        self._storage, self._sql, self._visitor = storage, storage.sql, visitor

    def touch(self) -> None:
        self._sql("UPDATE visitors SET seen = ? WHERE key = ?", time.time(), self._visitor)

    def profile(self) -> Profile:
        found = self._sql("SELECT body FROM visitors WHERE key = ?", self._visitor)
        return Profile.model_validate_json(found[0][0]) if found else Profile()

    @contextmanager
    def editing(self) -> Iterator[Profile]:
        with self._storage.transaction():
            profile = self.profile()
            yield profile
            self._sql(
                "INSERT INTO visitors VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body",
                *(self._visitor, time.time(), profile.model_dump_json()),
            )

    def history(self, *data: str) -> list[tuple[str, str, bool]]:
        """The id and title of each conversation about these data, latest first, and whether a query waits in it."""
        rows = self._sql(
            "SELECT id, title, (SELECT max(waiting) FROM turns WHERE (visitor, conversation) = (c.visitor, c.id)), "
            "data FROM conversations AS c WHERE visitor = ? ORDER BY used DESC",
            self._visitor,
        )
        return [(one[0], one[1], bool(one[2])) for one in rows if one[3] in data]

    def conversation(self, conversation_id: str) -> Conversation | None:
        found = self._sql(
            "SELECT body FROM conversations WHERE visitor = ? AND id = ?", self._visitor, conversation_id
        )
        return Conversation.model_validate_json(found[0][0]) if found else None

    def update_conversation(self, conversation: Conversation) -> None:
        self._sql(
            "UPDATE conversations SET body = ?, used = ? WHERE visitor = ? AND id = ?",
            *(conversation.model_dump_json(), time.time(), self._visitor, conversation.id),
        )

    def delete_conversation(self, conversation_id: str) -> None:
        self._sql("DELETE FROM conversations WHERE visitor = ? AND id = ?", self._visitor, conversation_id)

    def add_turn(self, conversation: Conversation, turn: Turn) -> None:
        """Past `MAX_TURNS`, the visitor's oldest go."""
        with self._storage.transaction():
            self._sql("INSERT OR IGNORE INTO visitors VALUES (?, ?, '{}')", self._visitor, time.time())
            self._sql(
                "INSERT INTO conversations VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET used = excluded.used",
                *(conversation.id, self._visitor, conversation.data, conversation.title, time.time()),
                conversation.model_dump_json(),
            )
            self._sql(
                "INSERT INTO turns VALUES (NULL, ?, ?, ?, ?, ?)",
                *(turn.id, self._visitor, conversation.id, turn.is_waiting, turn.model_dump_json()),
            )
            oldest = (
                "SELECT id, conversation FROM turns WHERE visitor = ? ORDER BY number DESC LIMIT -1 OFFSET ?"
            )
            for turn_id, conversation_id in self._sql(oldest, self._visitor, MAX_TURNS):
                self._sql("DELETE FROM turns WHERE id = ?", turn_id)
                if not self.turn_ids(conversation_id):
                    self.delete_conversation(conversation_id)

    def update_turn(self, turn: Turn) -> None:
        self._sql(
            "UPDATE turns SET body = ?, waiting = ? WHERE visitor = ? AND id = ?",
            *(turn.model_dump_json(), turn.is_waiting, self._visitor, turn.id),
        )

    def turn(self, turn_id: str) -> Turn | None:
        found = self._sql("SELECT body FROM turns WHERE visitor = ? AND id = ?", self._visitor, turn_id)
        return Turn.model_validate_json(found[0][0]) if found else None

    def turn_ids(self, conversation_id: str) -> list[str]:
        statement = "SELECT id FROM turns WHERE visitor = ? AND conversation = ? ORDER BY number"
        return [one for (one,) in self._sql(statement, self._visitor, conversation_id)]

    def waiting(self) -> list[Turn]:
        found = self._sql(
            "SELECT body FROM turns WHERE visitor = ? AND waiting ORDER BY number", self._visitor
        )
        return [Turn.model_validate_json(body) for (body,) in found]

    def erase(self) -> None:
        self._sql("DELETE FROM visitors WHERE key = ?", self._visitor)
