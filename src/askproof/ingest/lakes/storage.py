"""Where a table's files are: on this machine, or in S3. Paths are written with forward slashes."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from askproof.spec.errors import AskproofError, SourceError

_CONNECT_SECONDS = 5
_SILENT_SECONDS = 30
_LOST = re.compile(
    r"AWS Error (NETWORK_CONNECTION|SLOW_DOWN|SERVICE_UN|INTERNAL_F|REQUEST_TIMEOUT|.*status 5\d\d)"
)


class StoredFile(NamedTuple):
    """`path` is relative to the folder that was listed."""

    path: str
    size: int
    modified_ns: int


def is_hidden(name: str) -> bool:
    """Spark and Hive keep markers and unfinished work under such names. `_key=value` is a partition."""
    return name.startswith(".") or (name.startswith("_") and "=" not in name)


def lost_store(error: Exception) -> AskproofError | None:
    """Our error for a failure to reach S3, also where DuckDB has quoted it."""
    if not (found := _LOST.search(str(error))):
        return None
    message = f"S3 could not be reached, or was lost on the way. It said: {found[0]}"
    message += str(error)[found.end() :].partition("\n")[0][:200]
    return AskproofError(message, code="connection_lost", retryable=True)


class Storage(ABC):
    @property
    @abstractmethod
    def filesystem(self) -> Any: ...

    @abstractmethod
    def shown(self, path: str) -> str: ...

    @abstractmethod
    def children(self, folder: str) -> tuple[list[str], list[str]]:
        """The names of its folders and of its files. Both are empty if there is no such folder."""

    @abstractmethod
    def files(self, folder: str, *, hidden: bool = False) -> tuple[StoredFile, ...]:
        """All the files under a folder, in order."""

    @contextmanager
    def reading(self, path: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            reason = f"It said: {str(error.strerror or error).splitlines()[0][:300]}"
            raise lost_store(error) or SourceError(f"Cannot read {self.shown(path)}. {reason}") from None

    def copy(self, path: str, target: os.PathLike[str]) -> None:
        from pyarrow import fs

        os.makedirs(os.path.dirname(target), exist_ok=True)  # noqa: PTH103, PTH120
        with self.reading(path):
            fs.copy_files(
                path,
                os.fspath(target),
                source_filesystem=self.filesystem,
                destination_filesystem=fs.LocalFileSystem(),
                chunk_size=2**24,
            )


@dataclass(frozen=True)
class LocalStorage(Storage):
    """Lists with the standard library, so that a plain folder never waits for pyarrow's import."""

    @property
    def filesystem(self) -> Any:
        from pyarrow import fs

        return fs.LocalFileSystem()

    def shown(self, path: str) -> str:
        return path

    def children(self, folder: str) -> tuple[list[str], list[str]]:
        try:
            entries = sorted((one.name, one.is_dir()) for one in os.scandir(folder))
        except OSError:
            entries = []
        return [name for name, is_dir in entries if is_dir], [name for name, is_dir in entries if not is_dir]

    def files(self, folder: str, *, hidden: bool = False) -> tuple[StoredFile, ...]:
        found, pending = [], [folder]
        with self.reading(folder):
            while pending:
                for entry in os.scandir(pending.pop()):
                    if is_hidden(entry.name) and not hidden:
                        continue
                    if entry.is_dir():
                        pending.append(entry.path)
                        continue
                    status, path = entry.stat(), entry.path[len(folder) + 1 :].replace(os.sep, "/")
                    found.append(StoredFile(path, status.st_size, status.st_mtime_ns))
        return tuple(sorted(found))


@dataclass(frozen=True)
class S3Storage(Storage):
    """Paths start with the bucket. Credentials come from where AWS's own tools look for them."""

    bucket: str

    @property
    def endpoint(self) -> str | None:
        return os.environ.get("AWS_ENDPOINT_URL_S3") or os.environ.get("AWS_ENDPOINT_URL")

    @property
    def filesystem(self) -> Any:
        settings = tuple(sorted(one for one in os.environ.items() if one[0].startswith("AWS_")))
        with self.reading(self.bucket):
            return _s3(self.bucket, self.endpoint, settings)

    def shown(self, path: str) -> str:
        return f"s3://{path}"

    def _list(self, folder: str, *, recursive: bool) -> list[Any]:
        from pyarrow import fs

        with self.reading(folder):
            return list(self.filesystem.get_file_info(fs.FileSelector(folder, True, recursive)))

    def children(self, folder: str) -> tuple[list[str], list[str]]:
        entries = sorted((one.base_name, one.is_file) for one in self._list(folder, recursive=False))
        return [name for name, is_file in entries if not is_file], [
            name for name, is_file in entries if is_file
        ]

    def files(self, folder: str, *, hidden: bool = False) -> tuple[StoredFile, ...]:
        listed = (one for one in self._list(folder, recursive=True) if one.is_file)
        found = (StoredFile(one.path[len(folder) + 1 :], one.size, one.mtime_ns) for one in listed)
        return tuple(sorted(one for one in found if hidden or not any(map(is_hidden, one.path.split("/")))))

    def file(self, path: str) -> StoredFile | None:
        with self.reading(path):
            found = self.filesystem.get_file_info(path)
        return StoredFile(path, found.size, found.mtime_ns) if found.is_file else None


@cache
def _s3(bucket: str, endpoint: str | None, settings: tuple[tuple[str, str], ...]) -> Any:
    """`settings` are in the key so that changed credentials get a new client."""
    from pyarrow import fs

    named = os.environ.get("AWS_REGION") or os.environ.get("AWS_DEFAULT_REGION")
    return fs.S3FileSystem(
        endpoint_override=endpoint,
        region=named if endpoint else fs.resolve_s3_region(bucket),
        connect_timeout=_CONNECT_SECONDS,
        request_timeout=_SILENT_SECONDS,
    )
