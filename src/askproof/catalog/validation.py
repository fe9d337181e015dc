"""Turns a pydantic validation error into a message for whoever wrote the request or the file."""

import re
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ValidationError

from askproof.catalog.names import nearest


@dataclass(frozen=True, slots=True)
class ValidationProblem:
    path: tuple[str | int, ...]
    message: str
    nearest_matches: list[str]


def explain_invalid(error: ValidationError, model: type[BaseModel], document: Any) -> ValidationProblem:
    # A union reports each of its branches. The one that got deepest is the one that was meant.
    located = [
        (_path(document, detail["loc"], detail["type"] == "missing"), detail) for detail in error.errors()
    ]
    path, detail = max(located, key=lambda one: (len(one[0]), one[1]["type"] == "extra_forbidden"))
    where = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path).lstrip(".")
    if detail["type"] == "extra_forbidden":
        keys = [key for key in _keys(model) if key != path[-1]]
        return ValidationProblem(path, f"'{where}' is not a known key.", nearest(str(path[-1]), keys, 3))
    if detail["type"] == "missing":
        return ValidationProblem(path, f"'{where}' is missing.", [])
    choices = re.findall(r"'([^']*)'", detail["msg"]) if detail["type"] == "literal_error" else []
    complaint = detail["msg"].replace("Input should", "should").replace("valid tuple", "list")
    complaint = re.sub(r"valid dictionary.*", "mapping of keys to values", complaint)
    close = nearest(str(detail["input"]), choices, 3) or choices
    return ValidationProblem(
        path, f"'{where or 'The top level'}' {complaint[0].lower()}{complaint[1:]}.", close
    )


def _path(document: Any, location: tuple[str | int, ...], missing: bool) -> tuple[str | int, ...]:
    """The location without the branch names that pydantic puts in it."""
    path = []
    for part in location[:-1] if missing else location:
        in_list = isinstance(document, list | tuple) and isinstance(part, int) and part < len(document)
        if in_list or (isinstance(document, dict) and part in document):
            path.append(part)
            document = document[part]
    return (*path, location[-1]) if missing else tuple(path)


def _keys(model: type[BaseModel]) -> list[str]:
    schema = model.model_json_schema()
    parts = (schema, *schema.get("$defs", {}).values())
    return sorted({key for part in parts for key in part.get("properties", ())})
