"""Each visitor's own analysts, files and stored work."""

import shutil
import threading
import time
from collections import OrderedDict
from dataclasses import dataclass
from pathlib import Path

from askproof import Analyst, AskproofError
from askproof.interfaces.http.callers import Caller
from askproof.interfaces.web.datasets import Dataset
from askproof.interfaces.web.records import UPLOADS, Conversation, Turn
from askproof.interfaces.web.storage import Shelf, Storage, gone
from askproof.interfaces.web.uploads import Uploads
from askproof.interfaces.web.worker import Worker

MAX_OPEN_VISITORS = 200
KEPT_DAYS = 365


@dataclass(frozen=True)
class Settings:
    """With a `publisher`, saved questions go to its askproof.yaml and serve everyone."""

    data_name: str
    max_upload_bytes: int
    has_logins: bool
    publisher: Analyst | None = None


class Visitor:
    def __init__(self, key: str, caller: Caller, settings: Settings, storage: Storage) -> None:
        self.caller, self.settings = caller, settings
        self.served = caller.analyst.narrowed(caller=f"web:{key}")
        self.shelf = Shelf(storage, key)
        self.uploads = Uploads(storage.folder / key, settings.max_upload_bytes)
        self.worker = Worker()
        # Held while the visitor's files, or a turn that others may act on, are being changed.
        self.lock = threading.RLock()
        self._opened: tuple[dict[str, str], Analyst] | None = None

    def open(self, files: dict[str, str]) -> Analyst:
        """An analyst on these files. The one before is not closed: a query may still read it, and it frees itself."""
        opened = self._opened
        if opened is None or opened[0] != files:
            opened = self._opened = dict(files), self.served.beside(*self.uploads.paths(files))
        return opened[1]

    def dataset(self, key: str) -> Dataset:
        """The visitor's files for `UPLOADS`, and otherwise the server's data."""
        profile = self.shelf.profile()
        if key == UPLOADS:
            return Dataset(
                key, "your files", self.open(profile.files), profile.lessons.get(key, ()), is_own=True
            )
        key, name = self.served.scope, self.settings.data_name
        return Dataset(key, name, self.served, profile.lessons.get(key, ()), not self.settings.has_logins)

    def conversation(self, conversation_id: str) -> Conversation | None:
        """Answers that were given on other sources, or under another policy, are not shown."""
        found = self.shelf.conversation(conversation_id)
        return found if found and found.data in (UPLOADS, self.served.scope) else None

    def find(self, turn_id: str) -> tuple[Conversation, Turn]:
        turn = self.shelf.turn(turn_id)
        conversation = self.conversation(turn.conversation) if turn else None
        if turn is None or conversation is None:
            raise gone("answer")
        return conversation, turn

    def erase(self) -> None:
        """Deletes all that is stored for this visitor, but for the audit log."""
        if self.worker.is_busy:
            raise AskproofError("A question is still running. Wait for it first.", code="busy")
        with self.lock:
            self.open({}).erase()
            self.served.erase()
            self.shelf.erase()
            shutil.rmtree(self.uploads.root, ignore_errors=True)

    def close(self) -> None:
        if self._opened:
            self._opened[1].close()


class Visitors:
    """Those who came last are kept open. Any other is opened again from the storage."""

    def __init__(self, settings: Settings, folder: Path) -> None:
        self.settings, self.storage = settings, Storage(folder)
        self._open: OrderedDict[str, Visitor] = OrderedDict()
        self._lock = threading.Lock()
        away = "DELETE FROM visitors WHERE seen < ? RETURNING key"
        for (key,) in self.storage.sql(away, time.time() - KEPT_DAYS * 86_400):
            shutil.rmtree(folder / key, ignore_errors=True)

    def of(self, key: str, caller: Caller) -> Visitor:
        with self._lock:
            if key not in self._open:
                idle = [other for other, one in self._open.items() if not one.worker.is_busy]
                if len(self._open) >= MAX_OPEN_VISITORS and idle:
                    del self._open[idle[0]]
                self._open[key] = Visitor(key, caller, self.settings, self.storage)
            self._open.move_to_end(key)
            return self._open[key]

    def revision(self, key: str) -> int:
        """It changes whenever the visitor's page would."""
        visitor = self._open.get(key)
        return visitor.worker.revision if visitor else 0

    def close(self) -> None:
        for visitor in self._open.values():
            visitor.close()
        self.storage.close()
