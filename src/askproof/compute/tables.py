"""Turns a computation's value into rows for the store and for export, and previews a large one."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from askproof.spec.values import Result, Type

_MAX_VALUES_IN_A_ROW = 50
_NOT_FINITE = frozenset({"NaN", "Infinity", "-Infinity"})
_TYPES: dict[frozenset[type], Type] = {
    frozenset({int}): "integer",
    frozenset({float}): "float",
    frozenset({int, float}): "float",
    frozenset({bool}): "boolean",
    frozenset(): "float",
}


def as_result(value: Any, size: int) -> Result:
    """Makes each list a column, and repeats single values beside it. A very wide value gets a row per cell."""
    if not isinstance(value, (list, dict)):
        kind, cells = _typed([value])
        return Result(("value",), (kind,), [(cells[0],)])
    if _is_wide(value, size):
        leaves = list(_leaves(value, ""))
        columns = {"position": [path for path, _ in leaves], "value": [cell for _, cell in leaves]}
    else:
        columns = _columns(value)
    types, lists = zip(*map(_typed, columns.values()), strict=True)
    return Result(tuple(columns), types, list(zip_longest(*lists)))


def preview(value: Any, size: int, rows: int) -> Any:
    """What the first `rows` rows of `as_result` hold, in the value's own shape."""
    if _is_wide(value, size):
        return _first_leaves(value, rows)[0]
    if isinstance(value, dict):
        return {key: item[:rows] if isinstance(item, list) else item for key, item in value.items()}
    return value[:rows]


def _height(value: Any) -> int:
    lists = value.values() if isinstance(value, dict) else [value]
    return max((len(item) if isinstance(item, list) else 1 for item in lists), default=1)


def _is_wide(value: Any, size: int) -> bool:
    return size > _MAX_VALUES_IN_A_ROW * max(1, _height(value))


def _columns(value: Any) -> dict[str, list[Any]]:
    if isinstance(value, dict) and value:
        height = _height(value)
        return {key: item if isinstance(item, list) else [item] * height for key, item in value.items()}
    if value and all(isinstance(row, list) and len(row) == len(value[0]) > 0 for row in value):
        return {f"column_{at}": list(cells) for at, cells in enumerate(zip(*value, strict=True))}
    return {"value": list(value)}


def _typed(cells: list[Any]) -> tuple[Type, list[Any]]:
    kinds = frozenset(map(type, cells)) - {type(None)}
    if kinds in _TYPES:
        return _TYPES[kinds], cells
    if kinds <= {int, float, str} and all(cell in _NOT_FINITE for cell in cells if isinstance(cell, str)):
        return "float", [None if cell is None else float(cell) for cell in cells]
    return "text" if kinds == {str} else "nested", cells


def _items(value: Any) -> Any:
    return value.items() if isinstance(value, dict) else enumerate(value)


def _leaves(value: Any, path: str) -> Iterator[tuple[str, Any]]:
    for key, item in _items(value):
        if isinstance(item, list | dict):
            yield from _leaves(item, f"{path}{key}.")
        else:
            yield f"{path}{key}", item


def _first_leaves(value: Any, room: int) -> tuple[Any, int]:
    if not isinstance(value, list | dict):
        return value, room - 1
    kept = {}
    for key, item in _items(value):
        if not room:
            break
        kept[key], room = _first_leaves(item, room)
    return kept if isinstance(value, dict) else list(kept.values()), room
