"""Where the data is: what users name, expanded to files, and stamps that tell when those change."""

import glob
import os
import re
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Literal
from urllib.parse import unquote, urlsplit

from askproof.catalog.names import nearest
from askproof.ingest.formats import SUFFIXES, plain_path
from askproof.ingest.lakes import LakeTable, data_files, refuse_versioned, table_at, tables_in
from askproof.ingest.lakes.partitions import Partitions, partitions_of
from askproof.ingest.lakes.storage import LocalStorage, StoredFile, is_hidden
from askproof.spec.errors import SourceError
from askproof.spec.urls import server_kind, without_secrets

Format = Literal["file", "sqlite", "duckdb"]
_DATABASES: dict[str, Format] = {
    **dict.fromkeys(("sqlite", "sqlite3", "db", "db3", "s3db"), "sqlite"),
    **dict.fromkeys(("duckdb", "ddb"), "duckdb"),
}
_ARCHIVES = frozenset({"zip", "zst", "7z", "rar", "lz4", "gz", "bz2", "xz"})
# File times move in ticks. A file is stamped only once its tick has passed, so any later write shows.
_TICK_NS = 12_000_000
_LIKE_A_LOGIN = re.compile(r"(password|pwd) *=|://|..:.*@", re.I)
_KINDS = "Name a file, a folder, or a postgresql://, mysql://, trino:// or s3:// URL."
_LOCAL = LocalStorage()
# A glob is expanded again for each request, and taking its paths apart costs more than listing them.
_MAX_PATHS_KEPT = 4_096
_path = lru_cache(maxsize=_MAX_PATHS_KEPT)(Path)

Stamp = tuple[tuple[int, int, int, int] | None, ...]


@dataclass(frozen=True, slots=True)
class Location:
    """A file, folder or glob as an absolute path, and the name that the user gave its source, if any."""

    path: str
    name: str | None = None


@dataclass(frozen=True, slots=True)
class ServerLocation:
    """A database on a server. `url` may hold a password; `shown` never does."""

    kind: str
    shown: str
    url: str = field(repr=False, compare=False)


@dataclass(frozen=True, slots=True)
class StoreLocation(ServerLocation):
    """A file, folder or glob in S3."""

    name: str | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class MemoryTable:
    name: str
    data: object


@dataclass(frozen=True, slots=True)
class FileSet:
    """One file, or the like files of a glob."""

    name: str
    paths: tuple[Path, ...]
    named: bool
    partitions: Partitions = field(default_factory=dict, compare=False)


def locate(
    target: str | os.PathLike[str], name: str | None = None, base: Path | None = None
) -> Location | ServerLocation:
    text = os.fspath(target)
    if kind := server_kind(text):
        # Read another way, part of the password would be taken for the host, and quoted in an error.
        if re.search(r"://.*[@/?#].*@|[\x00-\x1f]", text, re.S):
            raise SourceError(
                "In a URL, write @ / ? # within a user, password or setting as %40 %2F %3F %23."
            )
        return ServerLocation(kind, without_secrets(text), text)
    if store := re.match(r"s3a?://(.*?)/*$", text, re.I | re.S):
        if not re.fullmatch(r"[\w.-]+(/[^?\x00-\x1f]*)?", store[1]):
            raise SourceError(
                "Write an S3 source as s3://bucket/path, with no login or settings. "
                "Those come from AWS's usual variables and files, such as AWS_ENDPOINT_URL."
            )
        return StoreLocation("s3", f"s3://{store[1]}", text, name)
    if scheme := re.match(r"([a-zA-Z][\w+.-]+)://", text):
        if scheme[1] not in ("file", "sqlite", "duckdb"):
            # The rest of a URL may hold a password.
            raise SourceError(f"Cannot open a {scheme[1]}:// source. {_KINDS}")
        text = _path_in(text)
    elif _LIKE_A_LOGIN.search(text) and not glob.glob(text, root_dir=base):  # noqa: PTH207
        raise SourceError(
            f"A source looks like a connection string, and is no URL that can be opened. {_KINDS}"
        )
    if not text or "\0" in text:
        raise SourceError("A source needs a path.")
    return Location(os.path.normpath((base or Path.cwd()) / Path(text).expanduser()), name)


def _path_in(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme == "file":
        # It knows a system's own form, such as file:///C:/data on Windows. It is slow to import.
        from urllib.request import url2pathname

        host = "" if parts.netloc in ("", "localhost") else f"//{parts.netloc}"
        return url2pathname(host + parts.path)
    path = unquote(parts.path)
    # As in SQLAlchemy, sqlite:///shop.db is relative and sqlite:////data/shop.db is absolute.
    return path if Path(path).exists() else path[1:]


def lake_tables(location: Location) -> list[LakeTable]:
    """The table that a folder is or, if it holds no data file, the tables in it."""
    path = Path(location.path)
    if table := table_at(_LOCAL, path.as_posix()):
        return [] if table.kind == "folder" and text_parts(table) else [table]
    if any(map(is_data_name, _LOCAL.children(path.as_posix())[1])):
        return []
    return tables_in(_LOCAL, path.as_posix())


def text_parts(table: LakeTable) -> list[StoredFile]:
    """The files of a partitioned or Spark output folder of CSV or JSON. They are read as a glob's are."""
    text = SUFFIXES - {"parquet"}
    # One branch tells a Parquet table, which is spared another listing on each request.
    if any(one.endswith(".parquet") for one in _first_branch(table, table.root)):
        return []
    listed = table.listing()
    parts = data_files(listed) or [one for one in listed if one.size and one.path.startswith("part-")]
    return parts if all(_suffix(Path(one.path)) in text for one in parts) else []


def _first_branch(table: LakeTable, folder: str) -> list[str]:
    folders, files = table.storage.children(folder)
    below = next((one for one in folders if not is_hidden(one)), None)
    return files if below is None else _first_branch(table, f"{folder}/{below}")


def expand(location: Location) -> list[FileSet]:
    """The files of a location. Lake tables are not among them."""
    path = Path(location.path)
    if lake_tables(location):
        return []
    if table := table_at(_LOCAL, path.as_posix()):
        parts = [one.path for one in text_parts(table)]
        partitions = partitions_of(table.shown, parts)
        paths = tuple(path / one for one in parts)
        return [FileSet(location.name or table.name, paths, location.name is not None, partitions)]
    try:
        if path.is_file():
            return [FileSet(location.name or plain_path(path).stem, (path,), location.name is not None)]
        if path.is_dir():
            # A .txt file in a folder is more often a note than a table.
            files = _once([one for one in sorted(path.iterdir()) if _is_data(one) and _suffix(one) != "txt"])
            if not files:
                raise SourceError(f"The folder {path} holds no data file.")
            refuse_versioned(_LOCAL, [one.as_posix() for one in files])
            return [FileSet(plain_path(one).stem, (one,), False) for one in files]
    except OSError as error:
        raise SourceError(f"Cannot read {path}: {error.strerror}.") from None
    matched = [_path(one) for one in sorted(glob.glob(location.path, recursive=True))]  # noqa: PTH207
    data = [one for one in matched if _is_data(one)]
    for one in matched if len(data) < len(matched) else ():
        is_packed = _suffix(one) in _ARCHIVES and _suffix(Path(one.stem)) in SUFFIXES
        if is_packed and not one.with_suffix("").exists():
            raise SourceError(f"The pattern matches {one.name}. Unpack it, or narrow the pattern.")
    if files := _once(data):
        refuse_versioned(_LOCAL, [one.as_posix() for one in files if one.suffix == ".parquet"])
        name = re.sub(r"\[.*?\]|[*?]", "", plain_path(path).stem).strip("_-. ") or files[0].parent.name
        return [FileSet(location.name or name, tuple(files), location.name is not None)]
    neighbours = [one.name for one in path.parent.iterdir() if _is_data(one)] if path.parent.is_dir() else []
    raise SourceError(
        f"There is no file {path}.", code="source_not_found", nearest_matches=nearest(path.name, neighbours)
    )


def format_of(files: FileSet) -> Format:
    path = files.paths[0]
    suffix = _suffix(path)
    if suffix in SUFFIXES:
        return "file"
    if suffix not in _DATABASES:
        known = ", ".join(sorted((*SUFFIXES, *_DATABASES)))
        raise SourceError(
            f"Cannot tell what kind of file {path.name} is. Its name should end in one of: {known}."
        )
    if len(files.paths) > 1:
        raise SourceError(f"A glob cannot join databases; name {path.name} and the others one by one.")
    return _DATABASES[suffix]


def stamp(paths: Sequence[str]) -> Stamp:
    return tuple(map(_stamp, paths))


def settled_stamp(paths: Sequence[str]) -> Stamp:
    taken = stamp(paths)
    age = time.time_ns() - max((one[2] for one in taken if one), default=0)
    if 0 <= age < _TICK_NS:
        time.sleep((_TICK_NS - age) / 1e9)
    return taken


def _stamp(path: str) -> tuple[int, int, int, int] | None:
    try:
        status = os.stat(path)  # noqa: PTH116 - a Path costs more than the call, on every query
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino


@lru_cache(maxsize=_MAX_PATHS_KEPT)
def _suffix(path: Path) -> str:
    return plain_path(path).suffix[1:].lower()


def _once(files: list[Path]) -> list[Path]:
    """Without a compressed copy of a file that is there too."""
    present = set(map(str, files))
    return [one for one in files if (plain := plain_path(one)) is one or str(plain) not in present]


def is_data_name(name: str) -> bool:
    """Whether a file of this name is one of a folder's sources."""
    suffix = _suffix(Path(name))
    return (
        (suffix in SUFFIXES or suffix in _DATABASES) and suffix != "txt" and not name.startswith((".", "~$"))
    )


def _is_data(path: Path) -> bool:
    known = (suffix := _suffix(path)) in SUFFIXES or suffix in _DATABASES
    return known and not path.name.startswith((".", "~$")) and path.is_file()
