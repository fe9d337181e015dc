"""A file's format, and how to open it if it is compressed."""

from importlib import import_module
from io import TextIOWrapper
from pathlib import Path
from typing import IO, Literal

Format = Literal["delimited", "records", "workbook", "parquet"]

_FORMATS: dict[str, Format] = {
    **dict.fromkeys(("csv", "tsv", "txt"), "delimited"),
    **dict.fromkeys(("json", "jsonl", "ndjson"), "records"),
    **dict.fromkeys(("xlsx", "xlsm", "xls", "xlsb", "ods"), "workbook"),
    "parquet": "parquet",
}
SUFFIXES = frozenset(_FORMATS)
# The standard library's module for each suffix.
_COMPRESSION = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma"}


def plain_path(path: Path) -> Path:
    """`sales.csv` for `sales.csv.gz`. Only text formats are read compressed."""
    if not path.name.lower().endswith(tuple(_COMPRESSION)):
        return path
    inner = _FORMATS.get(Path(path.stem).suffix[1:].lower())
    return path.with_suffix("") if inner in ("delimited", "records") else path


def file_format(path: Path) -> Format:
    format_ = _FORMATS.get(plain_path(path).suffix[1:].lower(), "delimited")
    # Many programs export tab-separated text under the name of a workbook.
    return "delimited" if format_ == "workbook" and disguise(path) == "text" else format_


def disguise(path: Path) -> Literal["markup", "text"] | None:
    """What a file that is named like a workbook holds instead."""
    try:
        with path.open("rb") as file:
            start = file.read(4096)
    except OSError:
        return None
    text = start.decode("utf-16" if start[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")
    if "\0" in text or start.startswith((b"PK\x03\x04", b"\xd0\xcf")):
        return None
    if text.lstrip().startswith("<"):
        return "markup"
    return "text" if len(text.splitlines()) > 1 and set(text) & set("\t;,|") else None


def open_bytes(path: Path) -> IO[bytes]:
    if plain_path(path) == path:
        return path.open("rb")
    file: IO[bytes] = import_module(_COMPRESSION[path.suffix.lower()]).open(path, "rb")
    return file


def open_text(path: Path, encoding: str, errors: str = "strict") -> IO[str]:
    return TextIOWrapper(open_bytes(path), encoding, errors, newline="")
