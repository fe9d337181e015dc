"""Quotes names, text and paths for DuckDB's SQL."""

from collections.abc import Iterable
from pathlib import Path
from secrets import token_hex


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def literal(text: str) -> str:
    return "'" + text.replace("'", "''").replace("\0", "' || chr(0) || '") + "'"


def literals(texts: Iterable[str]) -> str:
    return ", ".join(map(literal, texts))


def private_name() -> str:
    return f"askproof_{token_hex(8)}"


def exact_path(path: Path, scratch: Path) -> str:
    """A path that DuckDB will not expand as a glob: a symlink if need be, since escaped paths are denied."""
    if not set("*?[") & set(str(path)):
        return str(path)
    link = scratch / private_name()
    link.symlink_to(path.resolve())
    return str(link)
