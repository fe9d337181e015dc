"""One visitor's files, in a folder that no route serves."""

import re
import shutil
import tempfile
import zipfile
from collections.abc import AsyncIterator, Mapping
from pathlib import Path

import anyio

from askproof.spec.errors import SourceError

# None of these can name another file, as a view in a DuckDB file or an askproof.yaml can.
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".xlsb", ".ods")
_DATABASES = (".sqlite", ".sqlite3", ".db", ".db3")
SUFFIXES = (".csv", ".tsv", ".txt", ".json", ".jsonl", ".ndjson", ".parquet", *_WORKBOOKS, *_DATABASES)
MAX_FILES = 20
MAX_UNPACKED_TIMES = 10

_MAX_NAME_BYTES = 150
_SQLITE = b"SQLite format 3\0"


class Uploads:
    """Each file has a folder of its own, so that one which replaces it disturbs no query that is running."""

    def __init__(self, root: Path, max_bytes: int) -> None:
        self.root, self.max_bytes = root, max_bytes
        self._arriving = anyio.Lock()

    def paths(self, files: Mapping[str, str]) -> list[Path]:
        return [self.root / folder / name for name, folder in files.items()]

    async def receive(self, given_name: str, chunks: AsyncIterator[bytes], kept: Mapping[str, str]) -> Path:
        name = _safe_name(given_name)
        room = self.room_for(name, kept)
        async with self._arriving:
            self.root.mkdir(mode=0o700, parents=True, exist_ok=True)
            path = Path(tempfile.mkdtemp(dir=self.root)) / name
            try:
                with path.open("wb") as file:
                    async for chunk in chunks:
                        if file.tell() + len(chunk) > room:
                            raise self.too_large(name)
                        file.write(chunk)
                self._check(path)
            except BaseException:
                self.discard(path.parent.name)
                raise
        return path

    def room_for(self, name: str, kept: Mapping[str, str]) -> int:
        others = self.paths({other: folder for other, folder in kept.items() if other != name})
        if len(others) >= MAX_FILES:
            raise SourceError(f"You can have {MAX_FILES} files at a time. Remove one first.")
        return self.max_bytes - sum(map(size_of, others))

    def too_large(self, name: str) -> SourceError:
        message = f"{name} is too large: your files may have {self.max_bytes / 1e6:g} MB in all."
        return SourceError(message, code="request_too_large")

    def _check(self, path: Path) -> None:
        with path.open("rb") as file:
            head = file.read(len(_SQLITE))
        if not head:
            raise SourceError(f"{path.name} is empty.")
        if path.suffix in _DATABASES and head != _SQLITE:
            raise SourceError(f"{path.name} is not a SQLite database.")
        if path.suffix in _WORKBOOKS and head.startswith(b"PK"):
            try:
                with zipfile.ZipFile(path) as workbook:
                    unpacked = sum(part.file_size for part in workbook.infolist())
            except (zipfile.BadZipFile, ValueError, NotImplementedError):
                raise SourceError(
                    f"{path.name} is damaged. Open it in a spreadsheet and save it again."
                ) from None
            if unpacked > MAX_UNPACKED_TIMES * self.max_bytes:
                message = (
                    f"{path.name} unpacks to more than {MAX_UNPACKED_TIMES * self.max_bytes / 1e6:g} MB."
                )
                raise SourceError(message, code="request_too_large")

    def discard(self, folder: str) -> None:
        shutil.rmtree(self.root / folder, ignore_errors=True)

    def without_folders(self, message: str) -> str:
        return re.sub(re.escape(str(self.root)) + r"[/\\]\w+[/\\]", "", message)


def size_of(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _safe_name(given: str) -> str:
    """The last part of a name, with nothing that a path, a glob or a URL would read."""
    stem, dot, ending = re.split(r"[/\\]", given)[-1].rpartition(".")
    suffix = dot + ending.lower()
    if suffix not in SUFFIXES:
        raise SourceError("Only CSV, Excel, JSON, Parquet and SQLite files can be uploaded.")
    plain = "".join(one if one.isprintable() and one not in '<>:"|?*[]{}~$%' else "_" for one in stem)
    return (plain.encode()[:_MAX_NAME_BYTES].decode(errors="ignore").strip(". ") or "upload") + suffix
