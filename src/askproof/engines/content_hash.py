"""The hash of a source's content, taken in the background."""

import hashlib
import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path

from askproof.proof.hashes import digest_strings
from askproof.spec.errors import SourceError


class LazyHash:
    """A content hash, computed once, while the query that needs it runs."""

    def __init__(self, take: Callable[[], str]) -> None:
        self._take = take
        self._future: Future[str] = Future()
        self._unstarted = threading.Lock()

    def start(self) -> None:
        if self._unstarted.acquire(blocking=False):
            threading.Thread(target=self._run, name="askproof-hash", daemon=True).start()

    def _run(self) -> None:
        try:
            self._future.set_result(self._take())
        except Exception as error:
            self._future.set_exception(error)

    def result(self) -> str:
        self.start()
        return self._future.result()


def _hash_file(path: Path) -> str:
    """`hashlib.file_digest` clears a large buffer for each file, which tells in a glob of small ones."""
    digest = hashlib.sha256()
    with path.open("rb", buffering=0) as file:
        while piece := file.read(1 << 18):
            digest.update(piece)
    return digest.hexdigest()


def hash_files(paths: Sequence[Path]) -> str:
    logs = [Path(log) for path in paths if os.access(log := f"{path}.wal", os.F_OK)]
    hashes = []
    for path in (*paths, *logs):
        try:
            hashes.append(_hash_file(path))
        except OSError as error:
            raise SourceError(f"Cannot read {path.name}: {error.strerror}.") from None
    return hashes[0] if len(hashes) == 1 else digest_strings("files", hashes)
