"""One visitor's files, in a folder that no route serves."""

import re
import shutil
import tempfile
import zipfile
from collections.abc import AsyncIterator, Iterable
from pathlib import Path

from askproof.spec.errors import SourceError

# None of these can name another file, as a view in a DuckDB file or an askproof.yaml can.
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".xlsb", ".ods")
_DATABASES = (".sqlite", ".sqlite3", ".db", ".db3")
SUFFIXES = (".csv", ".tsv", ".txt", ".parquet", *_WORKBOOKS, *_DATABASES)
MAX_FILES = 20
MAX_UNPACKED_TIMES = 10

_MAX_NAME_BYTES = 150
_SQLITE = b"SQLite format 3\0"


class Uploads:
    """A file is `staged` when it has arrived, and `kept` once the visitor's data has been opened with it."""

    def __init__(self, root: Path, max_bytes: int) -> None:
        self.max_bytes = max_bytes
        self.kept: dict[str, Path] = {}
        self._staged: dict[str, Path] = {}
        self._root = root
        self._arriving = False

    async def receive(self, given_name: str, chunks: AsyncIterator[bytes]) -> None:
        name = _safe_name(given_name)
        others = [path for other, path in (self.kept | self._staged).items() if other != name]
        if self._arriving:
            raise SourceError("Another file is still arriving. Try again when it has.")
        if len(others) >= MAX_FILES:
            raise SourceError(f"You can have {MAX_FILES} files at a time. Remove one first.")
        room = self.max_bytes - sum(path.stat().st_size for path in others)
        path = Path(tempfile.mkdtemp(dir=self._root)) / name
        self._arriving = True
        try:
            with path.open("wb") as file:
                async for chunk in chunks:
                    if file.tell() + len(chunk) > room:
                        message = (
                            f"{name} is too large: your files may have {self.max_bytes / 1e6:g} MB in all."
                        )
                        raise SourceError(message, code="request_too_large")
                    file.write(chunk)
            self._check(path)
        except BaseException:
            discard([path])
            raise
        finally:
            self._arriving = False
        discard([self._staged[name]] if name in self._staged else [])
        self._staged[name] = path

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

    def take_staged(self) -> dict[str, Path]:
        staged, self._staged = self._staged, {}
        return staged

    def keep(self, files: dict[str, Path]) -> None:
        dropped, self.kept = set(self.kept.values()) - set(files.values()), files
        discard(dropped)

    def without_folders(self, message: str) -> str:
        return re.sub(re.escape(str(self._root)) + r"[/\\]\w+[/\\]", "", message)


def discard(paths: Iterable[Path]) -> None:
    for path in paths:
        shutil.rmtree(path.parent, ignore_errors=True)


def _safe_name(given: str) -> str:
    """The last part of a name, with nothing that a path, a glob or a URL would read."""
    stem, dot, ending = re.split(r"[/\\]", given)[-1].rpartition(".")
    suffix = dot + ending.lower()
    if suffix not in SUFFIXES:
        raise SourceError("Only CSV, Excel, Parquet and SQLite files can be uploaded.")
    plain = "".join(one if one.isprintable() and one not in '<>:"|?*[]{}~$%' else "_" for one in stem)
    return (plain.encode()[:_MAX_NAME_BYTES].decode(errors="ignore").strip(". ") or "upload") + suffix
