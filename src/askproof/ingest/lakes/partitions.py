"""The columns that folders such as `year=2024` stand for."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date, datetime
from typing import Any
from urllib.parse import unquote

from askproof.spec.errors import SourceError
from askproof.spec.values import Type

Partitions = dict[str, list[str | None]]

_NULL = "__HIVE_DEFAULT_PARTITION__"
# Two digits may be padded, as a month is. A longer number with a leading zero is a code.
_TYPES: tuple[tuple[str, Type, Callable[[str], Any]], ...] = (
    (r"0?[0-9]|-?[1-9][0-9]{0,17}", "integer", int),
    (r"true|false", "boolean", "true".__eq__),
    (r"\d{4}-\d\d-\d\d", "date", date.fromisoformat),
    (r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d(\.\d{1,6})?", "timestamp", datetime.fromisoformat),
)


def partitions_of(table: str, paths: Sequence[str]) -> Partitions:
    """Each column's text for each file. The paths are relative to the table's folder."""
    folders = list(map(_folders, paths))
    for path, found in zip(paths, folders, strict=True):
        if found is None or list(found) != list(folders[0] or ()):
            raise SourceError(
                f"{table} is not partitioned in one way: it has {paths[0]} and {path}. "
                "Move the stray file, or connect the folders one by one."
            )
    return {key: [found[key] for found in folders if found] for key in folders[0] or ()}


def _folders(path: str) -> dict[str, str | None] | None:
    parts = [one.partition("=") for one in path.split("/")[:-1]]
    if not all(sign for _, sign, _ in parts):
        return None
    return {unquote(key): None if value == _NULL else unquote(value) for key, _, value in parts}


def typed(texts: list[str | None]) -> tuple[Type, list[Any]]:
    for pattern, kind, parse in _TYPES:
        if any(texts) and all(one is None or re.fullmatch(pattern, one) for one in texts):
            with suppress(ValueError):
                return kind, [None if one is None else parse(one) for one in texts]
    return "text", texts
